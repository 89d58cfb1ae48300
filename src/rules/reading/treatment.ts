import { atLeast } from "../severity";
import type { Refusal } from "../state/event";
import type { Moment } from "../state/moment";
import type { Healer } from "../state/orders";
import type { Patient } from "../state/patient";
import { isAilment, isCommon, type Wound } from "../state/wound";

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
