import { type Effort, usualHand, whyCannotTend } from "../../../rules/reading";
import { type Healer, openWounds, type Order } from "../../../rules/state";
import { patientFrom } from "../../base/guards";
import type { Person } from "../../base/people";
import { activeRules } from "../../base/settings";
import { healsByMagic, knownAilments } from "../../data/documents/item";
import type { ActionMessage } from "../orders/message";
import { postCard } from "../orders/post";
import { requireAble, type Tending } from "./craft";
import { rolledFirstAid } from "./nursing";

export const healerOf = (healer: Person, patient: Person): Healer => ({
  uuid: healer.uuid,
  name: healer.publicName,
  self: healer.uuid === patient.uuid,
  knows: knownAilments(healer),
});

/** One only has to own the healer: the patient's writer does the writing. */
async function tend(patient: Person, order: Order, effort: Effort, tending: Tending): Promise<ActionMessage> {
  const { healer } = tending;
  const override = requireAble(whyCannotTend(healer.system.patient, activeRules(), effort), tending);
  const orders = [{ actor: patientFrom(patient).uuid, order }];
  const effects = (order.type === "heal" && tending.spell?.system.gives) || [];
  if (effects.length > 0) orders.push({ actor: patient.uuid, order: { type: "effect", effects } });
  if (effort.action === "cast") orders.push({ actor: healer.uuid, order: { type: "cast" } });
  return postCard(healer, { orders, override, item: tending.spell, subject: tending.spell?.name ?? "" });
}

export function heal(patient: Person, wound: string, tending: Tending): Promise<ActionMessage> {
  const healer = healerOf(tending.healer, patient);
  const key = patient.system.storedPatient.wounds[wound]?.ailment?.key;
  // Only the ailment at hand goes on the card, which keeps it small.
  const knows = healer.knows.filter((known) => known === key);
  const order: Order = { type: "heal", wound, healer: { ...healer, knows } };
  return tend(patient, order, { action: "cast", gestures: tending.spell?.system.gestures }, tending);
}

export function examine(patient: Person, wound: string, tending: Tending): Promise<ActionMessage> {
  const { healer } = tending;
  const carried = openWounds(patient.system.storedPatient).map(({ ailment }) => ailment.key);
  const knows = [...new Set(knownAilments(healer))].filter((key) => carried.includes(key));
  const order: Order = { type: "examine", wound, by: healer.publicName, knows, magical: healsByMagic(healer) };
  return tend(patient, order, { action: "perception" }, tending);
}

export function firstAid(patient: Person, tending: Tending): Promise<ActionMessage> {
  const { healer } = tending;
  if (activeRules().surgery.rolledCare) return rolledFirstAid(patient, tending);
  const hand = usualHand(healer.system.patient, activeRules());
  return tend(patient, { type: "firstAid", by: healer.publicName }, { action: "handle", hand }, tending);
}
