import { careIsForTheGM } from "../../rules/changes";
import { CARER_LAPSES, isOneOf, REGIMENS } from "../../rules/ids";
import { needsCare, whyCannotTend, woundsToNurse } from "../../rules/reading";
import type { Ruleset } from "../../rules/ruleset";
import { isAway, isCaredFor, type Moment, type Patient, type Regimen } from "../../rules/state";
import { refusalPhrase } from "../naming";
import { type Phrase, phrase } from "../phrase";

/** Why the standing care has stopped, if it has. */
export function lapseOf({ carerIs }: Regimen, carer: string): Phrase | null {
  return isOneOf(CARER_LAPSES, carerIs) ? phrase(`BLESSURES.Care.lapse.${carerIs}`, { carer }) : null;
}

/** Where care is rolled, the regimen alone does nothing. */
function careOwed(patient: Patient, rules: Ruleset): Phrase | null {
  const isOwed =
    patient.regimen.mode === "care" && !isCaredFor(patient, rules) && woundsToNurse(patient, rules).length > 0;
  return rules.surgery.rolledCare && isOwed ? phrase("BLESSURES.Surgeon.careOwed") : null;
}

/** The care panel, with the reasons for what this viewer may not do there. */
export function careView(
  patient: Patient,
  { fight, rules }: Moment,
  names: { patient: string; carer: string },
  isGM: boolean,
) {
  const { regimen } = patient;
  const away = isAway(patient);
  const noCare = !isGM && careIsForTheGM(patient) && refusalPhrase("careForBleeding", names.patient);
  const helpless = !isGM && whyCannotTend(patient, rules);
  const noMagic = !isGM && whyCannotTend(patient, rules, { action: "cast" });
  return {
    isNeeded: needsCare(patient) || away,
    noFirstAid: helpless && refusalPhrase(helpless, names.patient),
    noHealing: noMagic && refusalPhrase(noMagic, names.patient),
    noBreather: away
      ? refusalPhrase("away", names.patient)
      : !isGM && fight !== null && refusalPhrase("breatherInFight", names.patient),
    noCare,
    modes: REGIMENS.filter((id) => isGM || away || id !== "away").map((id) => ({
      id,
      label: `BLESSURES.Care.mode.${id}`,
      chosen: id === regimen.mode,
      barred: away ? !isGM && id !== "away" : id === "care" && Boolean(noCare),
    })),
    lapse: lapseOf(regimen, names.carer) ?? careOwed(patient, rules),
  };
}
