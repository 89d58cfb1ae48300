/** A weapon that is knocked away follows its card, as a dose does. It lists the cards that have made it fall. */
import { LIMITS } from "../../../rules/limits";
import { personAt } from "../../base/people";
import { itemsOf } from "../../data/documents/item";
import { receiptOf } from "../../engine/saving/plan";
import { isWrittenHere } from "../../engine/writing/writer";
import type { ActionMessage } from "./message";

/** The weapons that are not yet as the card says. */
export function weaponChanges(message: ActionMessage) {
  const id = message.id ?? "";
  return message.system._source.orders.flatMap(({ actor, order }) => {
    const bearer = order.type === "manoeuvre" && order.id === "disarm" && personAt(actor);
    const weapon = bearer && itemsOf(bearer, "weapon").find((item) => item.id === order.item);
    const receipt = weapon && receiptOf(message, bearer);
    if (!receipt) return [];
    const falls = !receipt.undone && receipt.details.events.some(({ type }) => type === "disarmed");
    const others = weapon.system.droppedBy.filter((card) => card !== id).slice(-LIMITS.receipts);
    if (falls === weapon.system.droppedBy.includes(id)) return [];
    // Only the last card to knock it away has it to give back.
    const equipped = !falls && (weapon.system.equipped || weapon.system.droppedBy.at(-1) === id);
    return { bearer, weapon, system: { equipped, droppedBy: falls ? [...others, id] : others } };
  });
}

/** False if a weapon is this client's to write, and could not be. */
export async function settleWeapons(message: ActionMessage): Promise<boolean> {
  const own = () => weaponChanges(message).filter(({ bearer }) => isWrittenHere(bearer));
  for (const { weapon, system } of own()) await weapon.update({ system }).catch(console.warn);
  return own().length === 0;
}
