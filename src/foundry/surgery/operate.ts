import type { Order } from "../../rules";
import { patientFrom } from "../actions/guards";
import { checkRefusals, postCard } from "../cards/post";
import type { ActionMessage } from "../documents/message";
import type { Person } from "../documents/person";
import { Refused } from "../problems";
import { momentOf } from "../world";
import { planTreatment, requireAble, rollCraft, type Work } from "./craft";

/** One only has to own the surgeon: the patient's writer does the writing. */
export async function operate(patient: Person, wound: string, work: Work): Promise<ActionMessage> {
  const { healer } = work;
  const { uuid, system } = patientFrom(patient);
  const plan = planTreatment(healer, system.patient.wounds[wound]?.severity);
  const override = requireAble(plan, work);
  // The patient's ledger only knows of the patient's fight.
  if (momentOf(healer).fight && !override) throw new Refused("longWork", healer.displayName);
  const ordersFor = ({ success, margin }: { success: boolean; margin: number }) => {
    const order: Order = { type: "operate", wound, by: healer.publicName, self: healer.uuid === uuid, success, margin };
    return [{ actor: uuid, order }];
  };
  checkRefusals(ordersFor({ success: true, margin: 0 }), override);
  const { verdict, card } = await rollCraft(plan, uuid);
  return postCard(healer, { ...card, override, orders: ordersFor(verdict) });
}
