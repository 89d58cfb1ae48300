import { roleOf } from "../bodies";
import type { Ruleset } from "../ruleset";
import type { Moment } from "../state/moment";
import { openWounds, type Patient } from "../state/patient";
import type { Wound } from "../state/wound";
import { ratingOf } from "./effects";
import { woundMalus } from "./hindrance";
import { prognosisOf } from "./prognosis";

/** The 2d5 must come at or under this to wake. Below 0, no roll can. */
export function wakingTarget(patient: Patient, rules: Ruleset): number {
  const [will, resistance] = [ratingOf(patient, rules.reads.comaMind), ratingOf(patient, rules.reads.comaBody)];
  const head = openWounds(patient).filter((wound) => roleOf(wound) === "head");
  return Math.floor((will + resistance) / 2) + Math.min(0, ...head.map((wound) => woundMalus(wound, rules)));
}

/** The last time, up to `time`, at which this coma had lasted a whole number of days. */
export function comaDayAt({ comaSince }: Wound, time: number, { calendar: { day } }: Moment): number {
  return Number(comaSince) + Math.floor((time - Number(comaSince)) / day) * day;
}

/** How late the roll of the day that `time` falls in may be made. */
export function waitsUntil(coma: Wound, time: number, moment: Moment): number {
  return comaDayAt(coma, time, moment) + moment.rules.comaWaitDays * moment.calendar.day;
}

/** The step of healing that a roll due at `time` waits for, if any. */
export function awaitedStep(coma: Wound, time: number, patient: Patient, moment: Moment): number | null {
  const limit = waitsUntil(coma, time, moment);
  const steps = openWounds(patient)
    .filter((wound) => roleOf(wound) === "head")
    .map((wound) => prognosisOf(wound, patient, moment))
    .flatMap((next) => (next.kind === "heals" && next.at > time && next.at <= limit ? next.at : []));
  return steps.length > 0 ? Math.max(...steps) : null;
}

/** When the next roll to wake is made; null for a wound that holds no coma. */
export function wakingRollAt(wound: Wound, patient: Patient, moment: Moment): number | null {
  const due = wound.comaRollAt;
  return due === null ? null : (awaitedStep(wound, due, patient, moment) ?? due);
}
