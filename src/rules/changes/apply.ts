import type { Patient } from "../state/patient";
import { change, type Circumstances, type Outcome, standUp } from "./draft";
import { endEffectsOfCuredAilments } from "./effects";
import { ruleOf } from "./order-table";
import type { Order } from "./orders";
import { bankIfUntracked } from "./progress";
import { catchUp } from "./time";

/** Carries out orders in turn: all of them, or none if one is refused. */
export function applyOrders(orders: Order[], patient: Patient, circumstances: Circumstances): Outcome {
  return change(patient, circumstances, (draft) => {
    catchUp(draft);
    for (const order of orders) {
      standUp(draft);
      bankIfUntracked(draft);
      const refusal = ruleOf(order).obey(draft, order);
      if (refusal) return refusal;
      endEffectsOfCuredAilments(draft);
      standUp(draft);
    }
    return undefined;
  });
}
