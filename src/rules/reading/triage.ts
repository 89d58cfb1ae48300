/** Who and what a healer should see to first. */
import type { Ruleset } from "../ruleset";
import { rank, worstFirst } from "../severity";
import type { Moment } from "../state/moment";
import type { Healer } from "../state/orders";
import { isAway, openEntries, openWounds, type Patient } from "../state/patient";
import type { Wound } from "../state/wound";
import { inComa, isConvalescent, isDying, isOut } from "./condition";
import { worseningAt } from "./prognosis";
import { treatmentOf } from "./treatment";

/** What is compared, in order: a larger figure is more urgent. Those who are away can wait, and the dead come last. */
function urgency(patient: Patient, rules: Ruleset): number[] {
  const wounds = openWounds(patient);
  return [
    !patient.fate.dead,
    !isAway(patient),
    isDying(patient),
    -Math.min(Number.MAX_SAFE_INTEGER, ...wounds.flatMap(({ dyingAt }) => dyingAt ?? [])),
    inComa(patient),
    isOut(patient, rules),
    wounds.some((wound) => worseningAt(wound, patient, rules) !== null),
    Math.max(-1, ...wounds.map(({ severity }) => rank(severity))),
    wounds.length,
    isConvalescent(patient),
  ].map(Number);
}

/** Most urgent first. Equals keep their order. */
export function triage<Entry extends { patient: Patient }>(entries: Entry[], rules: Ruleset): Entry[] {
  const gap = (a: number[], b: number[]): number => a.map((figure, at) => (b[at] ?? 0) - figure).find(Boolean) ?? 0;
  return entries
    .map((entry) => ({ entry, urgency: urgency(entry.patient, rules) }))
    .sort((a, b) => gap(a.urgency, b.urgency))
    .map(({ entry }) => entry);
}

export const needsCare = (patient: Patient): boolean =>
  openWounds(patient).length > 0 || inComa(patient) || isConvalescent(patient) || patient.fate.unconscious;

/** Open wounds by id: those that are killing, then the worst. */
export const woundsByUrgency = (patient: Patient): [id: string, wound: Wound][] =>
  openEntries(patient).sort(
    ([, a], [, b]) => Number(b.dyingAt !== null) - Number(a.dyingAt !== null) || worstFirst(a, b),
  );

/** The id of the most urgent wound that a healer can treat, else of the most urgent; blank if there is none. */
export function mostUrgentWound(patient: Patient, healer: Healer, moment: Moment): string {
  const wounds = woundsByUrgency(patient);
  const treatable = wounds.find(([, wound]) => treatmentOf(wound, healer, patient, moment).effect !== "none");
  return (treatable ?? wounds[0])?.[0] ?? "";
}
