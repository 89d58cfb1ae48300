import { isAway, isDying, isSame, whyCannotTend, type Regimen } from "../../rules";
import type { Person } from "../documents/person";
import { knownAilments } from "../documents/item";
import { Refused } from "../problems";
import { activeRules } from "../settings";
import { overrideFrom, ownedFrom, type Overridable } from "./guards";
import { giveOrder } from "./order";

export interface RegimenChoice extends Overridable {
  mode: Regimen["mode"];
  comfort?: boolean;
  /** Left out, care comes from anyone at hand, who knows no particular ailment. */
  carer?: Person | null;
}

export function regimenFor(choice: RegimenChoice): Regimen {
  const { mode, comfort = true, carer } = choice;
  if (mode !== "care" || !carer) return { mode, comfort, carer: "", knows: [], carerIs: "able" };
  const refusal = whyCannotTend(carer.system.patient, activeRules());
  if (refusal && !overrideFrom(choice)) throw new Refused(refusal, carer.displayName);
  return { mode, comfort, carer: carer.uuid, knows: knownAilments(carer), carerIs: refusal ? "waived" : "able" };
}

export async function changeRegimen(actor: Person, choice: RegimenChoice): Promise<void> {
  const regimen = regimenFor(choice);
  const { patient } = ownedFrom(actor).system;
  // Choosing care again is how the GM stops a bleeding. Otherwise the same choice is no news.
  if (isSame(regimen, patient.regimen) && (!isDying(patient) || isAway(patient))) return;
  await giveOrder(actor, { type: "regimen", regimen }, choice);
}
