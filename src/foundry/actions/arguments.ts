/** Checks what users and macros hand in. Each check gives a clean value or throws a translated `Problem`. */
import { isOneOf } from "../../rules/ids";
import { LIMITS } from "../../rules/limits";
import { parseNumber } from "../../views/numbers";
import { phrase } from "../../views/phrase";
import { isPerson, type Person } from "../documents/actor";
import { isNewer, worldIsNewer } from "../documents/newer-format";
import { Problem } from "../problems";
import { personAt } from "../world";

const RANGES = {
  threshold: [-LIMITS.modifier, LIMITS.modifier],
  bonus: [-LIMITS.modifier, LIMITS.modifier],
  margin: [0, LIMITS.margin],
  days: [0.01, LIMITS.restDays],
} as const;

type IdField =
  "action" | "rating" | "severity" | "location" | "damageType" | "origin" | "hand" | "fate" | "ruleset" | "regimen";

const shown = (value: unknown): string =>
  (typeof value === "string" || typeof value === "number" ? String(value) : (JSON.stringify(value) ?? "")).slice(0, 40);

export function numberFrom(value: unknown, field: keyof typeof RANGES): number {
  const [min, max] = RANGES[field];
  const number = typeof value === "string" ? parseNumber(value, game.i18n.lang) : value;
  const whole = field !== "days";
  if (typeof number === "number" && number >= min && number <= max && (!whole || Number.isInteger(number)))
    return number;
  const data = { field: phrase(`BLESSURES.Argument.${field}`), min, max, value: shown(value) };
  throw new Problem(whole ? "BLESSURES.Problem.wholeNumber" : "BLESSURES.Problem.number", data);
}

export function idFrom<Id extends string>(value: unknown, ids: readonly Id[], field: IdField): Id {
  if (isOneOf(ids, value)) return value;
  throw new Problem("BLESSURES.Problem.unknownId", {
    field: phrase(`BLESSURES.Argument.${field}`),
    value: shown(value),
    ids: ids.join(", "),
  });
}

function flagFrom(value: unknown, field: string): boolean {
  if (typeof value === "boolean") return value;
  throw new Problem("BLESSURES.Problem.flag", { field, value: shown(value) });
}

export function textFrom(value: unknown, limit: "name" | "note"): string {
  if (typeof value === "string" && value.length <= LIMITS[limit]) return value.trim();
  throw new Problem("BLESSURES.Problem.text", { max: LIMITS[limit] });
}

/** Gives undefined for an argument that was left out, and checks one that was not. */
export function ifGiven<Value>(value: unknown, check: (value: unknown) => Value): Value | undefined {
  return value === undefined ? undefined : check(value);
}

export type Loose = Record<string, unknown>;

export const optionsFrom = (value: unknown): Loose => (typeof value === "object" ? { ...value } : {});

export const flagIn = (options: Loose, name: string): boolean | undefined =>
  ifGiven(options[name], (value) => flagFrom(value, name));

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

/** Someone whose wounds this version of the system can write. */
export function patientFrom(value: unknown): Person {
  const actor = personFrom(value);
  const name = actor.displayName;
  if (worldIsNewer()) throw new Problem("BLESSURES.Problem.newerWorld");
  if (isNewer(actor.system)) throw new Problem("BLESSURES.Problem.newerData", { name });
  if (!personAt(actor.uuid)) throw new Problem("BLESSURES.Problem.notInWorld", { name });
  return actor;
}

export function ownedFrom(value: unknown): Person {
  const actor = patientFrom(value);
  if (!actor.isOwner) throw new Problem("BLESSURES.Problem.notOwner", { name: actor.displayName });
  return actor;
}

export function requireGM(): void {
  if (!game.user.isGM) throw new Problem("BLESSURES.Problem.gmOnly");
  if (worldIsNewer()) throw new Problem("BLESSURES.Problem.newerWorld");
}

export interface Overridable {
  /** The GM does it despite a refusal. */
  override?: boolean;
}

export function overrideFrom({ override }: Overridable): boolean {
  if (override) requireGM();
  return Boolean(override);
}
