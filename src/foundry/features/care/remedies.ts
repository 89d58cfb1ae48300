import { applyOrders } from "../../../rules/changes";
import { whyCannotTend } from "../../../rules/reading";
import type { Order } from "../../../rules/state";
import { isNewer, type Overridable, ownedFrom, patientFrom } from "../../base/guards";
import type { Person } from "../../base/people";
import { Problem } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { forPreview, momentOf } from "../../base/world";
import type { SystemItem } from "../../data/documents/item";
import type { ActionMessage } from "../orders/message";
import { postCard } from "../orders/post";
import { requireAble } from "./craft";

/** A remedy with effects is worth taking even where it has nothing to treat. */
function ordersOf({ system: { order, gives } }: SystemItem, taker: Person): Order[] {
  const own = order ? [order] : [];
  if (!gives?.length) return own;
  const { refusal } = applyOrders(own, taker.system.storedPatient, forPreview(momentOf(taker)));
  return [...(refusal === "nothingToTreat" ? [] : own), { type: "effect", effects: gives }];
}

/** Takes or gives a remedy, or fits a prosthesis. One is used up. */
export async function useItem(item: SystemItem, patient?: Person, options: Overridable = {}): Promise<ActionMessage> {
  const { order, count, gives } = item.system;
  if (!order && !gives?.length) throw new Problem("BLESSURES.Problem.notUsable", { name: item.name });
  if (isNewer(item.system)) throw new Problem("BLESSURES.Problem.newerData", { name: item.name });
  const giver = ownedFrom(item.actor);
  if (!count) throw new Problem("BLESSURES.Problem.noneLeft", { name: item.name });
  const taker = patientFrom(patient ?? giver);
  // A friend can pour an unconscious character's own potion down their throat.
  const refusal = taker === giver ? null : whyCannotTend(giver.system.patient, activeRules());
  const override = requireAble(refusal, { ...options, healer: giver });
  const orders = ordersOf(item, taker).map((one) => ({ actor: taker.uuid, order: one }));
  return postCard(giver, { subject: item.system.publicName, spends: [item.uuid], orders, override });
}
