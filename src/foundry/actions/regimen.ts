import { applyOrders, isNotable, whyHelpless, type Order, type Regimen } from "../../rules";
import type { Person } from "../documents/actor";
import { knownAilments } from "../documents/item";
import { Refused } from "../problems";
import { activeRules } from "../settings";
import { momentOf, forPreview } from "../world";
import { enqueue } from "../writing/queue";
import { save } from "../writing/save";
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
  if (mode !== "care" || !carer) return { mode, comfort, carer: "", knows: [] };
  const refusal = whyHelpless(carer.system.patient, activeRules());
  if (refusal && !overrideFrom(choice)) throw new Refused(refusal, carer.displayName);
  return { mode, comfort, carer: carer.uuid, knows: knownAilments(carer) };
}

/** Sets the standing regimen. It takes a card only if that has an effect at once, such as stopping a bleeding. */
export async function changeRegimen(actor: Person, choice: RegimenChoice): Promise<void> {
  ownedFrom(actor);
  const order: Order = { type: "regimen", regimen: regimenFor(choice) };
  const done = await enqueue(async () => {
    const before = actor.system.patient;
    const { patient: after, events } = applyOrders([order], before, forPreview(momentOf(actor)));
    if (events.some(isNotable)) return false;
    await save({ actor, before, after });
    return true;
  });
  if (!done) await giveOrder(actor, order);
}
