/** Turns the loose options of a macro into the typed requests of the actions. */
import type { InflictOptions } from "../../api";
import { DAMAGE_TYPES, HANDS, ORIGINS, RATINGS, SEVERITIES, type Correction } from "../../rules";
import {
  flagIn,
  idFrom,
  ifGiven,
  locationFrom,
  numberFrom,
  optionsFrom,
  partFrom,
  personFrom,
  textFrom,
  type Options,
} from "../actions/arguments";
import { patientFrom } from "../actions/guards";
import type { RollRequest } from "../actions/roll-plan";
import type { Person } from "../documents/person";
import { isSystemItem, type SystemItem } from "../documents/item";
import { isCard, type Card } from "../documents/message";
import { Problem } from "../problems";
import { documentAt } from "../world";

export const listFrom = (value: unknown): unknown[] =>
  Array.isArray(value) || value instanceof Set || value instanceof foundry.utils.Collection ? [...value] : [value];

export const patientsFrom = (value: unknown): Person[] => [...new Set(listFrom(value).map(patientFrom))];

/** A rest goes on without an actor that it cannot process, and names it in its report. */
export const peopleFrom = (value: unknown): Person[] => [...new Set(listFrom(value).map(personFrom))];

export const ROLL_OPTIONS = ["bonus", "threshold", "target", "hand", "aim", "rating", "atStake"] as const;

export function rollOptionsFrom(options: Options<(typeof ROLL_OPTIONS)[number]>): Partial<RollRequest> {
  const targets = ifGiven(options.target ?? undefined, patientsFrom);
  return {
    bonus: ifGiven(options.bonus, (value) => numberFrom(value, "bonus")),
    threshold: ifGiven(options.threshold, (value) => numberFrom(value, "threshold")),
    targets,
    hand: ifGiven(options.hand, (value) => idFrom(value, HANDS, "hand")),
    aim: ifGiven(options.aim, (value) =>
      partFrom(
        value,
        targets?.map(({ system }) => system),
      ),
    ),
    rating: ifGiven(options.rating, (value) => idFrom(value, RATINGS, "rating")),
    atStake: flagIn(options, "atStake"),
    override: flagIn(options, "override"),
  };
}

export function inflictionFrom(value: unknown, victim: Person): InflictOptions {
  const options = optionsFrom(value, [
    "severity",
    "margin",
    "location",
    "damageType",
    "origin",
    "name",
    "needsRitual",
    "ignoreArmour",
    "secret",
  ]);
  return {
    severity: ifGiven(options.severity, (value) => idFrom(value, SEVERITIES, "severity")),
    margin: ifGiven(options.margin, (value) => numberFrom(value, "margin")),
    location: ifGiven(options.location, (value) => locationFrom(value, [victim.system])),
    damageType: ifGiven(options.damageType, (value) => idFrom(value, DAMAGE_TYPES, "damageType")),
    origin: ifGiven(options.origin, (value) => idFrom(value, ORIGINS, "origin")),
    name: ifGiven(options.name, (value) => textFrom(value, "name")),
    needsRitual: flagIn(options, "needsRitual"),
    secret: flagIn(options, "secret"),
    ignoreArmour: flagIn(options, "ignoreArmour"),
  };
}

export function correctionFrom(changes: unknown): Correction {
  const given = optionsFrom(changes, ["severity", "location", "damageType", "severed", "ignoreArmour"]);
  return {
    severity: ifGiven(given.severity, (value) => idFrom(value, SEVERITIES, "severity")),
    location: ifGiven(given.location, locationFrom),
    damageType: ifGiven(given.damageType, (value) => idFrom(value, DAMAGE_TYPES, "damageType")),
    severed: flagIn(given, "severed"),
    ignoreArmour: flagIn(given, "ignoreArmour"),
  };
}

export function messageFrom(value: unknown): ChatMessage.Implementation | undefined {
  const id = value instanceof ChatMessage ? value.id : value;
  return typeof id === "string" ? game.messages.get(id) : undefined;
}

export function cardFrom(value: unknown): Card {
  const message = messageFrom(value);
  if (!message || !isCard(message)) throw new Problem("BLESSURES.Problem.notACard");
  return message;
}

export function itemFrom(value: unknown): SystemItem {
  const item: unknown = typeof value === "string" ? documentAt(value) : value;
  if (!isSystemItem(item)) throw new Problem("BLESSURES.Problem.notAnItem");
  return item;
}
