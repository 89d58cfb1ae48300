/** The editor's list of ratings, and what its buttons do. Like the body plans, the list is one value of the form. */
import type { RulesProblem } from "../../rules/file";
import { isOneOf, type Rating, RATINGS } from "../../rules/ids";
import { LIMITS } from "../../rules/limits";
import { RESERVED_IDS } from "../../rules/ratings";
import type { RatingEntry, Ruleset } from "../../rules/ruleset";
import type { Unreadable } from "../chat/syntax";
import { phrase, type Wording } from "../phrase";
import { lexicon, plain } from "../vocabulary";
import { freshId } from "./plan-drafts";
import { controlId } from "./settings";
import type { Values } from "./values";

export const ratingsIn = ({ ratings }: Values): RatingEntry[] => JSON.parse(String(ratings));
export const formerRatingsIn = ({ formerRatings }: Values): Ruleset["formerRatings"] =>
  JSON.parse(String(formerRatings));

/** As typed, which the rules in force may not know yet. */
export const ratingLabel = ({ id, name }: RatingEntry): Wording =>
  name.trim() || (isOneOf(RATINGS, id) ? phrase(`BLESSURES.Rating.${id}`) : id);

/** Writes what a control holds, by its name: `ratings.2.name` or `ratings.2.shown`. */
export function typeIntoRatings(ratings: RatingEntry[], path: string, text: string, checked: boolean): void {
  const [, index, field] = path.split(".");
  Object.assign(ratings[Number(index)] ?? {}, field === "shown" ? { hidden: !checked } : { name: text });
}

const SHIPPED = lexicon(RATINGS, (id) => `BLESSURES.Rating.${id}`);

const bearsName = ({ id, name }: RatingEntry, typed: string): boolean =>
  name.trim() ? plain(name) === plain(typed) : id === SHIPPED.get(plain(typed));

/** A file's check knows no language, so it cannot tell that a GM's name is that of a rating that ships. */
export const namesakesIn = (ratings: RatingEntry[]): RulesProblem[] =>
  ratings.flatMap(({ name }, index) =>
    ratings.some((other) => !other.name && other !== ratings[index] && bearsName(other, name))
      ? { field: `ratings.${index}.name`, key: "BLESSURES.RatingsEditor.taken", data: { name } }
      : [],
  );

/** The name of a rating that was removed brings it back, with the values that everyone had in it. */
export function withRating(values: Values, typed: string): Values | Unreadable {
  const [name, ratings] = [typed.trim(), ratingsIn(values)];
  const field = name || phrase("BLESSURES.RatingsEditor.new");
  const taken = new Set(ratings.map(({ id }) => id));
  const shipped = SHIPPED.get(plain(name));
  if (!name) return { fault: phrase("BLESSURES.RulesFile.nameless", { field }) };
  if (ratings.some((one) => bearsName(one, name))) return { fault: phrase("BLESSURES.RatingsEditor.taken", { name }) };
  const added =
    shipped && !taken.has(shipped)
      ? { id: shipped, name: "" }
      : { id: freshId(name, "rating", new Set([...taken, ...RATINGS, ...RESERVED_IDS])), name };
  return {
    ...values,
    ratings: JSON.stringify([...ratings, { ...added, hidden: false }]),
    formerRatings: JSON.stringify(formerRatingsIn(values).filter(({ id }) => id !== added.id)),
  };
}

/** Whatever read it reads `replacedBy` instead. */
export function withoutRating(values: Values, id: Rating, replacedBy: Rating): Values {
  const swap = <Value>(value: Value): Value | Rating => (value === id ? replacedBy : value);
  const former = formerRatingsIn(values).map((one) => ({ ...one, replacedBy: swap(one.replacedBy) }));
  const readers = Object.entries(values).filter(([path]) => /^(reads|roll\.ratings)\./.test(path));
  return {
    ...values,
    ...Object.fromEntries(readers.map(([path, value]) => [path, swap(value)])),
    ratings: JSON.stringify(ratingsIn(values).filter((one) => one.id !== id)),
    formerRatings: JSON.stringify([...former, { id, replacedBy }].slice(-LIMITS.marks)),
  };
}

export function ratingsView(values: Values) {
  const ratings = ratingsIn(values);
  return {
    mayAdd: ratings.length < LIMITS.ratings,
    mayRemove: ratings.length > 1,
    rows: ratings.map((rating, index) => ({
      ...rating,
      path: `ratings.${index}`,
      control: controlId(`ratings.${index}.name`),
      label: ratingLabel(rating),
      blank: ratingLabel({ ...rating, name: "" }),
    })),
  };
}
