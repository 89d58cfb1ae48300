import { LIMITS } from "../../rules";
import { isPerson } from "../documents/actor";
import type { Stock } from "../documents/item";
import type { ActionMessage } from "../documents/message";
import { isWrittenHere } from "../writing/writer";
import { partsOf, spentItem } from "./state";

/** The write that would bring the item that a card uses up in line with the card; null if it already is. */
export function stockUpdate(message: ActionMessage): { item: Stock; quantity: number; spentOn: string[] } | null {
  const item = spentItem(message);
  const id = message.id ?? "";
  if (!item) return null;
  const parts = partsOf(message);
  if (parts.length === 0 || parts.some(({ standing }) => standing === "expired")) return null;
  const wasted = parts.some(({ actor, key }) => actor.system.receipt(key)?.events[0]?.type === "refused");
  const spent = !message.system.undone && !wasted;
  const { quantity, spentOn } = item.system;
  if (spent === spentOn.includes(id)) return null;
  if (spent) return { item, quantity: Math.max(0, quantity - 1), spentOn: [...spentOn, id].slice(-LIMITS.receipts) };
  return { item, quantity: quantity + 1, spentOn: spentOn.filter((card) => card !== id) };
}

export async function settleStock(message: ActionMessage): Promise<void> {
  const update = stockUpdate(message);
  if (!update) return;
  const { item, ...system } = update;
  if (isPerson(item.actor) && isWrittenHere(item.actor)) await item.update({ system });
}
