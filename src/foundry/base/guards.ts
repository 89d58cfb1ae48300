/** Who may do an action, and to whom. Each guard throws a translated `Problem`. */
import { DATA_FORMAT } from "../../migrations/format";
import type { Addition } from "../../rules/ids";
import { RULESET_FORMAT } from "../../rules/ruleset";
import { isAway } from "../../rules/state";
import { phrase } from "../../views/phrase";
import { flagIn, listFrom, type Options, personFrom } from "./arguments";
import { t } from "./i18n";
import { type Person, personAt } from "./people";
import { notify, Problem } from "./problems";
import { isOn, storedRules, worldFormat } from "./settings";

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

/** Those who are away are passed over. */
export function presentAmong(actors: Person[]): Person[] {
  const [first] = actors;
  if (!first) throw new Problem("BLESSURES.Problem.nobody");
  const present = actors.filter(({ system }) => !isAway(system));
  if (present.length === 0) throw new Problem("BLESSURES.Refusal.away", { name: first.displayName });
  return present;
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

export const patientsFrom = (value: unknown): Person[] => [...new Set(listFrom(value).map(patientFrom))];

/** A rest goes on without an actor that it cannot process, and names it in its report. */
export const peopleFrom = (value: unknown): Person[] => [...new Set(listFrom(value).map(personFrom))];

export const overridable = (given: Options<never>): { override?: boolean } => ({ override: flagIn(given, "override") });

/** A later version of the system has opened this world. This one would drop the fields that it does not know. */
export function worldIsNewer(): boolean {
  return worldFormat() > DATA_FORMAT || (storedRules().format ?? 0) > RULESET_FORMAT;
}

export function isNewer(system: object): boolean {
  return "format" in system && Number(system.format) > DATA_FORMAT;
}

/** For `_preUpdate`: says so, and gives true, when an update would touch data from a later version. */
export function refusesUpdate(document: { name: string; system: object }, changed: object): boolean {
  if (!("system" in changed) || !isNewer(document.system)) return false;
  notify("warn", t("BLESSURES.Problem.newerData", { name: document.name }));
  return true;
}

export function requireOn(addition: Addition): void {
  if (!isOn(addition))
    throw new Problem("BLESSURES.Problem.switchedOff", { addition: phrase(`BLESSURES.Addition.${addition}`) });
}
