/** Checks what users and macros hand in. Each check gives a clean value or throws a translated `Problem`. */
import { type Embodied, everyPart, planOf } from "../../rules/bodies";
import { parseNumber } from "../../rules/file";
import { BODY_PARTS, isOneOf, type Location, type Rating } from "../../rules/ids";
import { LIMITS } from "../../rules/limits";
import { presentRating, ratingIds } from "../../rules/ratings";
import { BOUNDS, isWithin } from "../../views/numbers";
import { phrase } from "../../views/phrase";
import { t } from "./i18n";
import { isPerson, type Person, personAt } from "./people";
import { Problem } from "./problems";
import { activeRules } from "./settings";

type IdField =
  | "secret"
  | "action"
  | "rating"
  | "severity"
  | "location"
  | "damageType"
  | "origin"
  | "hand"
  | "fate"
  | "ruleset"
  | "state"
  | "regimen"
  | "manoeuvre"
  | "condition"
  | "calling";

const shown = (value: unknown): string =>
  (typeof value === "string" || typeof value === "number" ? String(value) : (JSON.stringify(value) ?? "")).slice(0, 40);

export function numberFrom(value: unknown, field: keyof typeof BOUNDS): number {
  const number = typeof value === "string" ? parseNumber(value, game.i18n.lang, BOUNDS[field].integer) : value;
  if (isWithin(number, BOUNDS[field])) return number;
  const { min, max, integer } = BOUNDS[field];
  const data = { field: phrase(`BLESSURES.Argument.${field}`), min, max, value: shown(value) };
  throw new Problem(integer ? "BLESSURES.Problem.wholeNumber" : "BLESSURES.Problem.number", data);
}

export function idFrom<Id extends string>(value: unknown, ids: readonly Id[], field: IdField): Id {
  if (isOneOf(ids, value)) return value;
  throw new Problem("BLESSURES.Problem.unknownId", {
    field: phrase(`BLESSURES.Argument.${field}`),
    value: shown(value),
    ids: ids.join(", "),
  });
}

/** A macro may name a rating that another has since replaced. */
export const ratingFrom = (value: unknown): Rating =>
  (typeof value === "string" && presentRating(value, activeRules())) ||
  idFrom(value, ratingIds(activeRules()), "rating");

/** The parts of these bodies, or of every plan if there is none. A humanoid's are taken anywhere, and go by their role. */
function partsOf(bodies: Embodied[]): Location[] {
  const rules = activeRules();
  const parts = bodies.length > 0 ? bodies.flatMap((bearer) => planOf(bearer, rules).parts) : everyPart(rules);
  return [...new Set([...parts.map(({ id }) => id), ...BODY_PARTS])];
}

export const partFrom = (value: unknown, bodies: Embodied[] = []): Location =>
  idFrom(value, partsOf(bodies), "location");

export const locationFrom = (value: unknown, bodies: Embodied[] = []): Location =>
  idFrom(value, [...partsOf(bodies), "general"], "location");

export function textFrom(value: unknown, limit: "name" | "note"): string {
  if (typeof value === "string" && value.length <= LIMITS[limit]) return value.trim();
  throw new Problem("BLESSURES.Problem.text", { max: LIMITS[limit] });
}

/** Gives undefined for an argument that was left out, and checks one that was not. */
export function ifGiven<Value>(value: unknown, check: (value: unknown) => Value): Value | undefined {
  return value === undefined ? undefined : check(value);
}

export type Options<Name extends string> = Partial<Record<Name | "override", unknown>>;

/** Every call takes `override`. An unknown option is only warned of: it may be one of a later release. */
export function optionsFrom<const Name extends string>(value: unknown, names: readonly Name[]): Options<Name> {
  const options = typeof value === "object" ? { ...value } : {};
  const known: string[] = [...names, "override"];
  for (const name of Object.keys(options).filter((name) => !known.includes(name)))
    console.warn(t("BLESSURES.Problem.unknownOption", { name, known: known.join(", ") }));
  return options;
}

export function flagIn<Given extends object>(options: Given, field: keyof Given & string): boolean | undefined {
  const value: unknown = options[field];
  if (value === undefined || typeof value === "boolean") return value;
  throw new Problem("BLESSURES.Problem.flag", { field, value: shown(value) });
}

/** From an actor, a token or an actor's uuid. */
export function personFrom(value: unknown): Person {
  const held =
    typeof value === "object" && value && !isPerson(value) && "actor" in value && !(value instanceof Item)
      ? value.actor
      : value;
  const actor = typeof held === "string" ? personAt(held) : held;
  if (!isPerson(actor)) throw new Problem("BLESSURES.Problem.notAnActor");
  return actor;
}

export const listFrom = (value: unknown): unknown[] =>
  Array.isArray(value) || value instanceof Set || value instanceof foundry.utils.Collection ? [...value] : [value];

export function messageFrom(value: unknown): ChatMessage.Implementation | undefined {
  const id = value instanceof ChatMessage ? value.id : value;
  return typeof id === "string" ? game.messages.get(id) : undefined;
}
