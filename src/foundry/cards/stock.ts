/** The item that a card uses up follows the card: one is taken while it counts, and given back when it does not. */
import { LIMITS, refusalOf } from "../../rules";
import { isPerson } from "../documents/person";
import type { Stock } from "../documents/item";
import { isAction, messageOfKind, type ActionMessage } from "../documents/message";
import { isWrittenHere } from "../writing/writer";
import { partsOf, spentItem, type Part } from "./state";

const isBeyondReach = (parts: Part[]): boolean => parts.length === 0 || parts.some(({ state }) => state === "expired");

/** A stack serves many patients, each with a ledger. If it forgot a card before they do, that card would take another. */
function worthKeeping(id: string, place: number, all: string[]): boolean {
  const message = messageOfKind(isAction, id);
  const isLatest = place >= all.length - LIMITS.receipts;
  return isLatest || (message !== undefined && !isBeyondReach(partsOf(message)));
}

/** The write that would bring the item in line with the card; null if it already is. */
export function stockUpdate(message: ActionMessage): { item: Stock; quantity: number; spentOn: string[] } | null {
  const item = spentItem(message);
  const id = message.id ?? "";
  const parts = item ? partsOf(message) : [];
  if (!item || isBeyondReach(parts)) return null;
  const receipts = parts.map(({ actor, label }) => actor.system.receipt(label.key));
  // Nothing comes back for as long as the patient keeps the benefit.
  if (parts.some(({ state }) => state === "undoing")) return null;
  const isRefused = !message.system.isShot && receipts.some((receipt) => receipt && refusalOf(receipt));
  const spent = !message.system.undone && !isRefused;
  const [{ quantity, spentOn }, { units }] = [item.system, message.system];
  if (spent === spentOn.includes(id)) return null;
  if (spent) return { item, quantity: Math.max(0, quantity - units), spentOn: [...spentOn, id].filter(worthKeeping) };
  return { item, quantity: Math.max(0, quantity + units), spentOn: spentOn.filter((card) => card !== id) };
}

/** False if the item is this client's to write, and could not be. */
export async function settleStock(message: ActionMessage): Promise<boolean> {
  const update = stockUpdate(message);
  if (!update) return true;
  const { item, ...system } = update;
  if (!isPerson(item.actor) || !isWrittenHere(item.actor)) return true;
  await item.update({ system }).catch(console.warn);
  return stockUpdate(message) === null;
}
