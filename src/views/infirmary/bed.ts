import {
  isDying,
  isTracked,
  openEntries,
  prognosisOf,
  risksInfection,
  worseningAt,
  worstFirst,
  type Moment,
  type Patient,
  type Wound,
} from "../../rules";
import { bodyView } from "../body/body";
import { phrase, type Phrase } from "../phrase";
import { alertsOf, fateOf, statusViews } from "../sheet/condition";
import { healingRemark, worseningRemark } from "../sheet/outlook";
import { trackView } from "../sheet/track";
import { woundTitle } from "../sheet/wound";

/** A patient under the regimen of a rest that is being planned, and what that rest would leave of them. */
export interface Forecast {
  resting: Patient;
  after: Patient;
}

function forecastOf(id: string, wound: Wound, { resting, after }: Forecast, moment: Moment) {
  const left = after.wounds[id];
  const severity = left?.state === "open" ? left.severity : null;
  const prognosis = prognosisOf(wound, resting, moment);
  const festers = !severity && risksInfection({ ...wound, severity: "light" }, resting, moment.rules);
  let caveat: Phrase | null = null;
  if (worseningAt(wound, resting, moment.rules) !== null) caveat = phrase("BLESSURES.Infirmary.mayWorsen");
  else if (prognosis.kind === "stalled") caveat = phrase(`BLESSURES.Infirmary.lacks.${prognosis.lacks}`);
  else if (festers && prognosis.kind !== "fades") caveat = phrase("BLESSURES.Infirmary.mayFester");
  return { severity, caveat };
}

/** One patient of the infirmary. */
export function bedView(patient: Patient, moment: Moment, forecast: Forecast | null) {
  const { rules } = moment;
  return {
    body: bodyView(patient, rules),
    track: isTracked(patient) ? trackView(patient, rules) : null,
    statuses: statusViews(patient, rules).filter(({ severity }) => !severity),
    alerts: alertsOf(patient, moment),
    fate: fateOf(patient, rules),
    regimen: patient.regimen.mode,
    forecast: forecast !== null,
    diesResting: forecast !== null && isDying(forecast.after),
    wounds: openEntries(patient)
      .sort(([, a], [, b]) => worstFirst(a, b))
      .map(([id, wound]) => ({
        severity: wound.severity,
        title: woundTitle(wound),
        outlook: [healingRemark(wound, patient, moment), worseningRemark(wound, patient, moment)].filter(Boolean),
        forecast: forecast && forecastOf(id, wound, forecast, moment),
      })),
  };
}
