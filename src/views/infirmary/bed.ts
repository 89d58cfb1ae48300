import type { RestChances } from "../../rules/changes";
import {
  heartFails,
  isTracked,
  prognosisOf,
  whyNoOperation,
  withoutCareRolls,
  worseningAt,
  woundsToNurse,
} from "../../rules/reading";
import { worstFirst } from "../../rules/severity";
import { isHidden, type Moment, openEntries, openWounds, type Patient, type Wound } from "../../rules/state";
import { bodyView } from "../body/body";
import { type Phrase, phrase } from "../phrase";
import { alertsOf, fateOf, isInPeril, statusViews } from "../sheet/condition";
import { healingRemark, type Remark, remark, worseningRemark } from "../sheet/outlook";
import { trackView } from "../sheet/track";
import { woundTitle } from "../sheet/wound";

/** A patient under the regimen of a rest that is being planned, and what that rest may do to them. */
export interface RestOutlook {
  resting: Patient;
  chances: RestChances;
}

/** A sample is good to a few points, and cannot show that something is certain or impossible. */
function roughly(chance: number): Phrase {
  const percent = Math.round(chance * 20) * 5;
  if (percent === 0) return phrase("BLESSURES.Infirmary.chance.under", { percent: 5 });
  if (percent === 100) return phrase("BLESSURES.Infirmary.chance.over", { percent: 95 });
  return phrase("BLESSURES.Infirmary.chance.about", { percent });
}

function forecastOf(id: string, wound: Wound, { resting, chances }: RestOutlook, moment: Moment) {
  const endings = chances.wounds[id] ?? [];
  const prognosis = prognosisOf(wound, resting, { ...moment, rules: withoutCareRolls(moment.rules) });
  const stalled = prognosis.kind === "stalled" ? prognosis.lacks : null;
  const lacks = chances.dying > 0 && heartFails(wound) ? "magic" : stalled;
  const uncertain = endings.length > 1 || (chances.sampled && worseningAt(wound, resting, moment.rules) !== null);
  return {
    endings: endings.map((ending) => ({ ...ending, chance: uncertain ? roughly(ending.chance) : null })),
    caveat: lacks && phrase(`BLESSURES.Infirmary.lacks.${lacks}`),
  };
}

/** What the rest may do to the whole person. */
function prospectsOf({ sampled, wakes, falls }: RestChances): Remark[] {
  const told = (key: string, chance: number): Phrase => phrase(key, { chance: roughly(chance) });
  return [
    wakes !== null &&
      remark(
        "fa-moon",
        "arcane",
        sampled ? told("BLESSURES.Infirmary.wakes", wakes) : phrase("BLESSURES.Infirmary.staysInComa"),
      ),
    falls > 0 && remark("fa-user-injured", "danger", told("BLESSURES.Infirmary.falls", falls)),
  ].filter((line) => line !== false);
}

const careCaveat = (resting: Patient, { rules }: Moment): Remark[] =>
  rules.surgery.rolledCare && resting.regimen.mode === "care" && woundsToNurse(resting, rules).length > 0
    ? [remark("fa-dice-d20", "warning", phrase("BLESSURES.Surgeon.forecast"))]
    : [];

const needsSurgeon = (patient: Patient, moment: Moment): boolean =>
  openWounds(patient).some(
    (wound) => isHidden(wound) || moment.rules.surgery.rolledCare || !whyNoOperation(wound, false, patient, moment),
  );

/** One patient of the infirmary. */
export function bedView(patient: Patient, moment: Moment, forecast: RestOutlook | null) {
  const { rules } = moment;
  return {
    body: bodyView(patient, rules),
    track: isTracked(patient) ? trackView(patient, rules) : null,
    statuses: statusViews(patient, rules).filter(({ severity }) => !severity),
    alerts: alertsOf(patient, moment),
    inPeril: isInPeril(patient, moment),
    fate: fateOf(patient, rules),
    regimen: patient.regimen.mode,
    forecast: forecast !== null,
    diesResting: forecast !== null && forecast.chances.dying > 0,
    prospects: forecast ? [...prospectsOf(forecast.chances), ...careCaveat(forecast.resting, moment)] : [],
    needsSurgeon: needsSurgeon(patient, moment),
    wounds: openEntries(patient)
      .sort(([, a], [, b]) => worstFirst(a, b))
      .map(([id, wound]) => ({
        severity: wound.severity,
        title: woundTitle(wound, patient.body),
        hidden: isHidden(wound),
        outlook: [healingRemark(wound, patient, moment), worseningRemark(wound, patient, moment)].filter(Boolean),
        forecast: forecast && forecastOf(id, wound, forecast, moment),
      })),
  };
}
