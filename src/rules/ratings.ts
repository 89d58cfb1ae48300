/** Ratings are the GM's: these read them through the rules in force. */
import { type Action, type Rating, RATINGS } from "./ids";
import type { Ruleset } from "./ruleset";

/** What someone has in a rating that they were never given. */
export const USUAL_RATING = 5;

/** Every object has these, so they could not be the key of a stored value. */
export const RESERVED_IDS = Object.getOwnPropertyNames(Object.prototype).concat("prototype", "length", "toJSON");

export const shownRatings = ({ ratings }: Ruleset): Rating[] => ratings.flatMap(({ id, hidden }) => (hidden ? [] : id));

export const ratingIds = ({ ratings }: Ruleset): Rating[] => ratings.map(({ id }) => id);

/** What a new character shares among the ratings. A game with more or fewer than ours gets its share. */
export const pointsForRatings = (rules: Ruleset): number =>
  Math.round((rules.creation.points * shownRatings(rules).length) / RATINGS.length);

/** A skill may name a rating that has been removed since. Undefined if nothing has taken its place. */
export function presentRating(id: Rating, rules: Ruleset): Rating | undefined {
  const wanted = [id, rules.formerRatings.find((former) => former.id === id)?.replacedBy];
  return wanted.find((one) => rules.ratings.some((rating) => rating.id === one));
}

const LIKEST: Partial<Record<Rating, Action>> = {
  combat: "physical",
  agility: "move",
  vigour: "physical",
  will: "mental",
  resistance: "resist",
  perception: "perception",
  magic: "mental",
  beauty: "mental",
};

const PLAIN_ACTIONS: Action[] = ["perception", "mental", "physical", "move", "handle", "resist"];

/** A bare rating is rolled as the action that it is most like, which decides the wounds that hinder it. */
export function actionOfRating(id: Rating, { roll }: Ruleset): Action {
  if (Object.hasOwn(LIKEST, id)) return LIKEST[id] ?? "mental";
  return (
    PLAIN_ACTIONS.find((action) => roll.ratings[action] === id) ?? (roll.ratings.attack === id ? "physical" : "mental")
  );
}
