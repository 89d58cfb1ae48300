import { LIMITS } from "../rules/limits";

export interface Bounds {
  min: number;
  max: number;
  integer: boolean;
}

const MODIFIER: Bounds = { min: -LIMITS.modifier, max: LIMITS.modifier, integer: true };

/** The same for a dialog as for a macro. */
export const BOUNDS = {
  threshold: MODIFIER,
  bonus: MODIFIER,
  rating: MODIFIER,
  margin: { min: 0, max: LIMITS.margin, integer: true },
  quantity: { min: 1, max: LIMITS.coins, integer: true },
  coins: { min: -LIMITS.coins, max: LIMITS.coins, integer: true },
  metres: { min: 1, max: 1000, integer: false },
  hitPoints: { min: -LIMITS.hitPoints, max: LIMITS.hitPoints, integer: true },
  points: { min: 1, max: LIMITS.award, integer: true },
  count: { min: 0, max: LIMITS.combatants, integer: true },
  runs: { min: 1, max: LIMITS.runs, integer: true },
  rounds: { min: 1, max: LIMITS.rounds, integer: true },
  days: { min: 0.01, max: LIMITS.restDays, integer: false },
} satisfies Record<string, Bounds>;

export function isWithin(value: unknown, { min, max, integer }: Bounds): value is number {
  return typeof value === "number" && value >= min && value <= max && (!integer || Number.isInteger(value));
}
