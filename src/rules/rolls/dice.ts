import type { Ruleset } from "../ruleset";
import type { Die } from "../state/moment";

export interface Dice {
  count: number;
  faces: number;
  /** The number on the lowest face. */
  lowest: number;
}

export const DICE: Record<Ruleset["roll"]["dice"], Dice> = {
  d20: { count: 1, faces: 20, lowest: 1 },
  "2d5": { count: 2, faces: 6, lowest: 0 },
};

export function throwDice({ count, faces, lowest }: Dice, die: Die): number {
  let total = 0;
  for (let thrown = 0; thrown < count; thrown++) total += die(faces) - 1 + lowest;
  return total;
}

/** The total of every equally likely throw. */
export function everyThrow({ count, faces, lowest }: Dice): number[] {
  const numbers = Array.from({ length: faces }, (_, face) => face + lowest);
  let totals = [0];
  for (let thrown = 0; thrown < count; thrown++)
    totals = totals.flatMap((total) => numbers.map((number) => total + number));
  return totals;
}
