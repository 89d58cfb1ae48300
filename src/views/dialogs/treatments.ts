import { lockedUntil, treatmentOf, woundsByUrgency } from "../../rules/reading";
import { stepDown } from "../../rules/severity";
import { type Healer, isHidden, isVeiled, type Moment, type Patient, type Wound } from "../../rules/state";
import { degreeName, type Phrase, phrase } from "../phrase";
import { timeUntil } from "../sheet/outlook";
import { woundTitle } from "../sheet/wound";

function promise(treatment: ReturnType<typeof treatmentOf>, wound: Wound, healer: Healer, moment: Moment): Phrase {
  if (treatment.effect === "stabilise") return phrase("BLESSURES.HealDialog.stabilises");
  if (treatment.effect === "step" && isVeiled(wound)) return phrase("BLESSURES.Secrets.mayResist");
  if (treatment.effect === "none") {
    const time = timeUntil(lockedUntil(wound, healer, moment) ?? moment.now, moment);
    return phrase(`BLESSURES.HealDialog.why.${treatment.refusal}`, { time });
  }
  const to = stepDown(wound.severity, moment.rules);
  return to ? phrase("BLESSURES.HealDialog.eases", { degree: degreeName(to) }) : phrase("BLESSURES.HealDialog.closes");
}

/** Each open wound, with what this healer's magic would do to it, or why it would do nothing. */
export function treatmentViews(patient: Patient, healer: Healer, moment: Moment) {
  return woundsByUrgency(patient).map(([id, wound]) => {
    const treatment = treatmentOf(wound, healer, patient, moment);
    const refusal = treatment.effect === "none" ? treatment.refusal : null;
    return {
      id,
      severity: wound.severity,
      title: woundTitle(wound, patient.body),
      refused: refusal !== null,
      needsExamination: refusal === "needsExamination" || isHidden(wound),
      promise: promise(treatment, wound, healer, moment),
    };
  });
}
