import { nextSpellCost, whyUnable } from "../../../rules";
import type { Person } from "../../documents/person";
import { t } from "../../i18n";
import { ask } from "../../problems";
import { momentOf } from "../../world";

/** Asks before the spell that brings mana burn. Any other spell goes ahead, or meets its refusal, with no question. */
export async function acceptsBurn(caster: Person): Promise<boolean> {
  const { patient } = caster.system;
  const moment = momentOf(caster);
  if (nextSpellCost(patient, moment) !== "manaBurn" || whyUnable({ action: "cast" }, patient, moment.rules))
    return true;
  const question = t("BLESSURES.Magic.burn.question", { name: caster.displayName });
  return ask("BLESSURES.Magic.burn.title", question, "BLESSURES.Magic.burn.yes");
}
