import { partsWith } from "../../rules/bodies";
import type { Role } from "../../rules/ids";
import { afterLoss, hindrancesAt, lossesOf, type Strain, underStrain, whyHelpless } from "../../rules/reading";
import type { Ruleset } from "../../rules/ruleset";
import type { Patient } from "../../rules/state";
import { effectTerms } from "../effects";
import { type Phrase, phrase } from "../phrase";
import { termsOf } from "./roll";

const MEASURES = ["walk", "run", "sprint", "jump", "fly", "carry", "shift"] as const;
type Movement = Record<(typeof MEASURES)[number], number>;

/** Each gait and load: what it is unhurt, what is left of it, and the wounds or the load that take the rest. */
export function movementView(base: Movement, patient: Patient, rules: Ruleset, strain: Strain = null) {
  const wounded = lossesOf(patient, rules);
  const losses = underStrain(wounded, strain);
  return MEASURES.filter((id) => id !== "fly" || losses.fly !== undefined).map((id) => {
    const isLoad = id === "carry" || id === "shift";
    const loss = losses[isLoad ? "load" : id] ?? 0;
    const byLoad = strain !== null && !isLoad && loss !== wounded[id];
    const limbs: Role[] = isLoad ? ["leg", "arm"] : [id === "fly" ? "wing" : "leg"];
    const parts = limbs.flatMap((limb) => partsWith([limb], patient, rules));
    const causes = termsOf(hindrancesAt(parts, patient, rules), patient.body);
    return {
      id,
      isLoad,
      isPace: !isLoad && id !== "jump",
      left: afterLoss(base[id], loss),
      share: 100 - loss,
      effects: effectTerms(patient, `movement.${id}`),
      lost: loss >= 100,
      loss: loss > 0 ? phrase("BLESSURES.Movement.loss", { loss }) : null,
      why: loss > 0 ? phrase("BLESSURES.Movement.why", { loss, causes }) : null,
      ...(byLoad && { loss: phrase("BLESSURES.Modifier.load"), why: phrase(`BLESSURES.Load.${strain}`) }),
    };
  });
}

/** What the header says in place of the speeds of someone who is down. Null for anyone who can use them. */
export const immobility = (patient: Patient, rules: Ruleset): Phrase | null =>
  whyHelpless(patient, rules) && phrase("BLESSURES.Movement.immobile");
