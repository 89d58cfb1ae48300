import { afterLoss, ARMS, hindrancesAt, LEGS, lossesOf, type Patient, type Ruleset } from "../../rules";
import { phrase } from "../phrase";
import { termsOf } from "./roll";

const MEASURES = ["walk", "run", "sprint", "jump", "carry", "shift"] as const;
export type Movement = Record<(typeof MEASURES)[number], number>;

/** Each gait and load: what it is unhurt, what is left of it, and the wounds that take the rest. */
export function movementView(base: Movement, patient: Patient, rules: Ruleset) {
  const losses = lossesOf(patient, rules);
  return MEASURES.map((id) => {
    const isLoad = id === "carry" || id === "shift";
    const loss = losses[isLoad ? "load" : id];
    const causes = termsOf(hindrancesAt(isLoad ? [...LEGS, ...ARMS] : LEGS, patient, rules));
    return {
      id,
      isLoad,
      base: base[id],
      left: afterLoss(base[id], loss),
      share: 100 - loss,
      lost: loss >= 100,
      loss: loss > 0 ? phrase("BLESSURES.Movement.loss", { loss }) : null,
      why: loss > 0 ? phrase("BLESSURES.Movement.why", { loss, causes }) : null,
    };
  });
}
