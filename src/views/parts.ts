/** The names of body plans and of their parts. Those that ship are translated, and a GM's own are plain text. */
import { everyPart, HUMANOID, plansOf } from "../rules/bodies";
import { BODY_IDS, isOneOf, type Location, LOCATIONS } from "../rules/ids";
import type { BodyPlan, Ruleset } from "../rules/ruleset";
import { type Phrase, phrase, type Wording } from "./phrase";

/** The bird, and the GM's copies of it, which are numbered after it. */
export const isBird = (body: string): boolean => /^bird\d*$/.test(body);

/** A bird's legs have the ids of a humanoid's, but French has another word for them. */
export const isBirdLeg = (id: Location, body: string): id is "rightLeg" | "leftLeg" =>
  isBird(body) && (id === "rightLeg" || id === "leftLeg");

/** "Left wing". `body` is the id of its bearer's plan, here and wherever a part is named. */
export function locationName(id: Location, body = HUMANOID): Phrase {
  if (isBirdLeg(id, body)) return phrase(`BLESSURES.Bird.Location.${id}`);
  return isOneOf(LOCATIONS, id) ? phrase(`BLESSURES.Location.${id}`) : { key: "BLESSURES.OwnPart.name", part: id };
}

/** "to the left wing". A GM's own name has no known gender, so it goes without an article. */
export function placeName(id: Location, body = HUMANOID): Phrase {
  if (isBirdLeg(id, body)) return phrase(`BLESSURES.Bird.Place.${id}`);
  return isOneOf(LOCATIONS, id) ? phrase(`BLESSURES.Place.${id}`) : { key: "BLESSURES.OwnPart.place", part: id };
}

/** An old card may tell of a part that the rules no longer have. Its id was made from its name. */
export const ownPartName = (id: Location, rules: Ruleset): string =>
  everyPart(rules).find((part) => part.id === id)?.name ?? id;

export const planName = ({ id, name }: Pick<BodyPlan, "id" | "name">): Wording =>
  !name && isOneOf(BODY_IDS, id) ? phrase(`BLESSURES.BodyPlan.${id}`) : name;

/** The options of a select. */
export const locationOptions = (ids: readonly Location[], chosen: Location | null | undefined, body: string) =>
  ids.map((id) => ({ id, label: locationName(id, body), selected: id === chosen }));

/** A plan that the rules lack stays in the list for whoever has it, so that the sheet says what is stored. */
export function planOptions(chosen: string, rules: Ruleset) {
  const options = plansOf(rules).map((plan) => ({ id: plan.id, label: planName(plan), selected: plan.id === chosen }));
  if (options.some(({ selected }) => selected)) return options;
  return [{ id: chosen, label: phrase("BLESSURES.Sheet.unknownBody", { id: chosen }), selected: true }, ...options];
}
