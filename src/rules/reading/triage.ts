/** What healing magic can do for a wound, and who and what a healer should see to first. */
import type { Ruleset } from "../ruleset";
import { byFigures } from "../same";
import { atLeast, rank, worstFirst } from "../severity";
import type { Refusal } from "../state/event";
import type { Moment } from "../state/moment";
import type { Healer } from "../state/orders";
import { isAway, openEntries, openWounds, type Patient } from "../state/patient";
import { isAilment, isCommon, type Wound } from "../state/wound";
import { inComa, isConvalescent, isDying, isOut } from "./condition";
import { worseningAt } from "./prognosis";

/** What healing magic would do to a wound: a step of healing, no more than stopping the dying, or nothing. */
type Treatment = { effect: "step" | "stabilise" } | { effect: "none"; refusal: Refusal };

export function lockedUntil(wound: Wound, healer: Healer, { rules, now }: Moment): number | null {
  const locks = wound.locks.filter(
    (lock) => lock.until > now && (rules.healing.lockAllHealers || lock.healer === healer.uuid),
  );
  return locks.at(-1)?.until ?? null;
}

function whyNoStep(wound: Wound, healer: Healer, moment: Moment): Refusal | null {
  const { key } = wound.ailment;
  if (wound.needsRitual) return "needsRitual";
  if (wound.origin === "exhaustion" && healer.self) return "ownExhaustion";
  if (isAilment(wound) && !isCommon(wound.ailment) && !healer.knows.includes(key)) return "unknownAilment";
  if (lockedUntil(wound, healer, moment) !== null) return "locked";
  if (!moment.fight || wound.severity === "minor") return null;
  if (atLeast(wound.severity, "grave")) return "notInFight";
  return moment.rules.healing.examineInFight && !wound.examined ? "needsExamination" : null;
}

export function treatmentOf(wound: Wound, healer: Healer, patient: Patient, moment: Moment): Treatment {
  if (patient.fate.dead) return { effect: "none", refusal: "dead" };
  const refusal = whyNoStep(wound, healer, moment);
  if (!refusal) return { effect: "step" };
  return wound.dyingAt === null ? { effect: "none", refusal } : { effect: "stabilise" };
}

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
  return entries
    .map((entry) => ({ entry, urgency: urgency(entry.patient, rules) }))
    .sort((a, b) => byFigures(b.urgency, a.urgency))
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
