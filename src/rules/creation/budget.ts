/** What a character is made with: points for ratings, points for skills and spells, and a purse. */
import type { Rating } from "../ids";
import { LIMITS } from "../limits";
import { pointsForRatings, shownRatings, USUAL_RATING } from "../ratings";
import type { Ruleset } from "../ruleset";

/** Something that can be picked, some number of times. That number is a skill's bonus, or a quantity. */
export interface Ware {
  key: string;
  kind: "skill" | "spell" | "goods";
  /** Those of one, in coins and kilograms. */
  price: number;
  weight: number;
  /** How many come together, as arrows do. Null for what does not stack. */
  lot: number | null;
  /** How many the character has already. */
  held: number;
}

/** The character as it is before any choice. */
interface Start {
  ratings: Record<Rating, number>;
  coins: number;
  /** It was made once, and the GM lets it be made again. */
  reopened: boolean;
}

export interface Range {
  min: number;
  max: number;
}

export interface Budget {
  start: Start;
  wares: Ware[];
  /** For each rating that is shown. */
  ranges: Map<Rating, Range>;
  points: number;
  skillPoints: number;
  skillHighest: number;
  /** Null in a game that counts no coins. */
  purse: number | null;
  /** The rating that spells are cast with, unless it is hidden. */
  magic: Rating | null;
}

export const total = (figures: number[]): number => figures.reduce((sum, figure) => sum + figure, 0);

export const within = (value: number, { min, max }: Range): number => Math.min(max, Math.max(min, value));

/** One can do without a rating that serves only to cast spells. */
function isOnlyMagic(id: Rating, { roll, reads }: Ruleset): boolean {
  const { cast, ...others } = roll.ratings;
  return id === cast && ![...Object.values(others), ...Object.values(reads)].includes(id);
}

/**
 * What a new character holds is a gift, and comes on top. One that is made again may trade all that it has, and is
 * never left with less than that is worth: what it has earned in play is not lost.
 */
export function budgetOf(start: Start, wares: Ware[], rules: Ruleset): Budget {
  const { lowest, highest, skillPoints, skillHighest, purse } = rules.creation;
  const shown = shownRatings(rules);
  const had = (id: Rating): number[] => (start.reopened ? [start.ratings[id] ?? USUAL_RATING] : []);
  const ranges = new Map(
    shown.map((id) => [
      id,
      { min: Math.min(isOnlyMagic(id, rules) ? 0 : lowest, ...had(id)), max: Math.max(highest, ...had(id)) },
    ]),
  );
  const share = Math.max(pointsForRatings(rules), total(shown.flatMap(had)));
  const plus = (given: number, worth: number): number => (start.reopened ? Math.max(given, worth) : given + worth);
  const worth = start.coins + total(wares.map(({ held, price }) => held * price));
  return {
    start,
    wares,
    ranges,
    points: within(share, {
      min: total([...ranges.values()].map(({ min }) => min)),
      max: total([...ranges.values()].map(({ max }) => max)),
    }),
    skillPoints: plus(skillPoints, total(wares.map(({ kind, held }) => (kind === "goods" ? 0 : held)))),
    skillHighest,
    purse: rules.additions.belongings ? plus(purse, worth) : null,
    magic: ranges.has(rules.roll.ratings.cast) ? rules.roll.ratings.cast : null,
  };
}

/** How few and how many of a ware one may end with. */
export function countsOf({ kind, lot, held }: Ware, { start, skillHighest }: Budget): Range {
  const most = lot === null ? 1 : LIMITS.quantity;
  return { min: start.reopened ? 0 : held, max: kind === "skill" ? Math.max(skillHighest, held) : most };
}

/** The ratings nearest to those wished for that spend the points exactly. The highest wishes gain first and lose last, as do the first of equals. */
export function ratingsWithin(wishes: Record<Rating, number>, { ranges, points }: Budget): Record<Rating, number> {
  const rows = [...ranges].map(([id, range]) => {
    const wish = wishes[id] ?? USUAL_RATING;
    return { id, range, wish, value: within(wish, range) };
  });
  const gap = points - total(rows.map(({ value }) => value));
  const step = Math.sign(gap);
  for (let left = Math.abs(gap); left > 0; left--) {
    const [next] = (step < 0 ? rows.toReversed() : rows)
      .filter(({ value, range }) => within(value + step, range) === value + step)
      .sort(
        (a, b) =>
          // Someone with no magic gets some only if nothing else can take the point.
          Number(a.wish === 0) - Number(b.wish === 0) ||
          step * (a.value - a.wish - (b.value - b.wish) || b.wish - a.wish),
      );
    if (next) next.value += step;
  }
  return Object.fromEntries(rows.map(({ id, value }) => [id, value]));
}
