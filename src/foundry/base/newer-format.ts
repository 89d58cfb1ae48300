import { DATA_FORMAT } from "../../migrations/format";
import { RULESET_FORMAT } from "../../rules/ruleset";
import { t } from "./i18n";
import { notify } from "./problems";
import { storedRules, worldFormat } from "./settings";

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
