/** What a player has chosen, counted against the budget. */
import type { Rating } from "../ids";
import { USUAL_RATING } from "../ratings";
import type { Ruleset } from "../ruleset";
import { type Budget, countsOf, type Range, total, type Ware, within } from "./budget";

export interface Choices {
  ratings: Record<Rating, number>;
  /** How many of each ware, by its key. One that is left out stays as it is held. */
  picks: Record<string, number>;
}

export const countOf = ({ key, held }: Ware, { picks }: Choices): number => picks[key] ?? held;

/** What is left, and below 0 what is overspent. */
export interface Tally {
  /** Those that are shown. */
  ratings: Record<Rating, number>;
  points: number;
  skillPoints: number;
  coins: number | null;
  /** Of the wares, in kilograms. */
  weight: number;
}

/** A spell costs one of the points for skills. */
export function tallyOf(choices: Choices, budget: Budget): Tally {
  const { wares, start, purse } = budget;
  const spent = (cost: (ware: Ware) => number): number =>
    total(wares.map((ware) => cost(ware) * countOf(ware, choices)));
  const ratings = Object.fromEntries(
    [...budget.ranges.keys()].map((id) => [id, choices.ratings[id] ?? start.ratings[id] ?? USUAL_RATING]),
  );
  return {
    ratings,
    points: budget.points - total(Object.values(ratings)),
    skillPoints: budget.skillPoints - spent(({ kind }) => (kind === "goods" ? 0 : 1)),
    coins: purse === null ? null : purse - spent(({ price }) => price),
    weight: spent(({ weight }) => weight),
  };
}

/** One may overspend for a while, to raise one rating before lowering another. */
export function stepRating(choices: Choices, id: Rating, by: number, budget: Budget): Choices["ratings"] {
  const [range, { ratings }] = [budget.ranges.get(id), tallyOf(choices, budget)];
  return range ? { ...ratings, [id]: within((ratings[id] ?? 0) + by, range) } : ratings;
}

export function stepPick(choices: Choices, key: string, lots: number, budget: Budget): Choices["picks"] {
  const ware = budget.wares.find((one) => one.key === key);
  if (!ware) return choices.picks;
  const count = within(countOf(ware, choices) + lots * (ware.lot ?? 1), countsOf(ware, budget));
  const { [key]: _former, ...others } = choices.picks;
  return count === ware.held ? others : { ...others, [key]: count };
}

/** In kilograms. The rating that bears loads counts even if it is hidden. */
export const carryOf = (ratings: Record<Rating, number>, { reads, creation }: Ruleset): number =>
  Math.max(0, creation.carryPerPoint * (ratings[reads.load] ?? USUAL_RATING));

export type Fault =
  | { type: "rating"; rating: Rating; min: number; max: number }
  | { type: "count"; key: string; min: number; max: number }
  | { type: "points" | "skillPoints" | "coins"; over: number }
  | { type: "noMagic"; rating: Rating };

const isOutside = (value: number, { min, max }: Range): boolean =>
  !Number.isInteger(value) || value < min || value > max;

/** Why a character cannot be made so. Points that are left unspent and a heavy load are the player's own affair. */
export function faultsOf(choices: Choices, budget: Budget): Fault[] {
  const { wares, magic } = budget;
  const tally = tallyOf(choices, budget);
  const faults: Fault[] = [];
  for (const [rating, range] of budget.ranges)
    if (isOutside(tally.ratings[rating] ?? NaN, range)) faults.push({ type: "rating", rating, ...range });
  for (const ware of wares) {
    const range = countsOf(ware, budget);
    if (isOutside(countOf(ware, choices), range)) faults.push({ type: "count", key: ware.key, ...range });
  }
  for (const type of ["points", "skillPoints", "coins"] as const) {
    const left = tally[type] ?? 0;
    if (left < 0) faults.push({ type, over: -left });
  }
  // Healing magic needs no roll, so it would otherwise cost nothing in ratings.
  const spells = wares.filter((ware) => ware.kind === "spell" && countOf(ware, choices) > countsOf(ware, budget).min);
  const hadNone = budget.start.reopened && magic !== null && budget.start.ratings[magic] === 0;
  if (magic !== null && tally.ratings[magic] === 0 && spells.some(({ held }) => !(hadNone && held > 0)))
    faults.push({ type: "noMagic", rating: magic });
  return faults;
}
