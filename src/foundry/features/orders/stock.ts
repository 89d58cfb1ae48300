/**
 * What a card uses up follows the card: it is taken while the card counts, and given back when it does not. A stack
 * lists the cards that have drawn on it, so that the count and its reason change in one write.
 */
import { unitsSpentBy } from "../../../rules/changes";
import { LIMITS } from "../../../rules/limits";
import { deletions } from "../../base/compat";
import { messageOfKind } from "../../base/messages";
import { isPerson, type Person, personAt } from "../../base/people";
import { isStock, type Stock } from "../../data/documents/item";
import { checkCards } from "../../engine/cards/settle";
import { receiptOf } from "../../engine/saving/plan";
import { asWriter, isWrittenHere } from "../../engine/writing/writer";
import { type ActionMessage, isAction } from "./message";
import { type Assignment, assignmentsOf, bearerIn, isRefused } from "./state";

interface Supply {
  bearer: Person;
  id: string;
  name: string;
  quantity: number;
  spentOn: string[];
  /** Undefined once its row has been deleted or given away. `data` can then make it again. */
  item?: Stock;
  data?: Item.CreateData;
}

function discardedAt(bearer: Person, id: string): Supply | undefined {
  const json = bearer.system.discarded[id];
  try {
    const item: unknown = json && Item.implementation.fromSource({ ...JSON.parse(json), _id: id }, { strict: true });
    if (!isStock(item)) return undefined;
    return { bearer, id, name: item.name, quantity: 0, spentOn: item.system.spentOn, data: item.toObject() };
  } catch {
    // Its actor's owner can write anything there.
    return undefined;
  }
}

export function supplyAt(uuid: string): Supply | undefined {
  const [bearer, id = ""] = [personAt(bearerIn(uuid)), uuid.split(".").at(-1)];
  const item: unknown = bearer?.items.get(id);
  if (!bearer) return undefined;
  if (!isStock(item)) return discardedAt(bearer, id);
  return { bearer, id, item, name: item.name, quantity: item.system.quantity, spentOn: item.system.spentOn };
}

const isBeyondReach = (tasks: Assignment[]): boolean =>
  tasks.length === 0 || tasks.some(({ state }) => state === "expired");

function canStillBeUndone(id: string): boolean {
  const message = messageOfKind(isAction, id);
  return message !== undefined && !isBeyondReach(assignmentsOf(message));
}

const unitsOf = ({ system }: ActionMessage): number => unitsSpentBy(system._source.orders.map(({ order }) => order));

/** Two people can reach for the last potion at once, to drink it or to give it. Gives the name of what is lacking. */
export function lacking(message: ActionMessage): string | undefined {
  const { spends, subject } = message.system;
  const tasks = spends.length > 0 ? assignmentsOf(message) : [];
  for (const supply of isBeyondReach(tasks) ? [] : spends.map(supplyAt)) {
    if (!supply && !tasks.some(({ actor }) => receiptOf(message, actor)?.undone === false)) return subject;
    if (supply && supply.quantity < unitsOf(message) && !supply.spentOn.includes(message.id ?? "")) return supply.name;
  }
  return undefined;
}

/** What each stack must become. With `undone`, as it would be if the card said so. */
export function stockChanges(message: ActionMessage, undone = message.system.undone): Supply[] {
  const { spends, action } = message.system;
  const id = message.id ?? "";
  const tasks = spends.length > 0 ? assignmentsOf(message) : [];
  if (isBeyondReach(tasks)) return [];
  // A shot costs its arrow whatever comes of it.
  const counts = !undone && (action === "attack" || !isRefused(message));
  return [...new Set(spends)].flatMap((uuid) => {
    const supply = supplyAt(uuid);
    if (!supply || counts === supply.spentOn.includes(id)) return [];
    const quantity =
      supply.quantity + (counts ? -1 : 1) * unitsOf(message) * spends.filter((one) => one === uuid).length;
    // A stack serves many patients, each with a ledger. If it forgot a card before they do, that card would take another.
    const others = supply.spentOn.filter(
      (card, place, all) => card !== id && (place > all.length - LIMITS.receipts || canStillBeUndone(card)),
    );
    return { ...supply, quantity, spentOn: counts ? [...others, id] : others };
  });
}

/** Nothing comes back for as long as the patient keeps the benefit, or the victim the wound. */
export const isStockWithheld = (message: ActionMessage): boolean =>
  assignmentsOf(message).some(({ state }) => state === "undoing");

/** False if a stack is this client's to write, and could not be. */
export async function settleStock(message: ActionMessage): Promise<boolean> {
  if (isStockWithheld(message)) return true;
  const own = (): Supply[] => stockChanges(message).filter(({ bearer }) => isWrittenHere(bearer));
  for (const { bearer, item, data, quantity, spentOn } of own()) {
    const system = { quantity, spentOn };
    if (quantity < 0) return false;
    if (item) await item.update({ system }).catch(console.warn);
    else if (data) await restore(bearer, { ...data, system: { ...data.system, ...system } }).catch(console.warn);
  }
  return own().length === 0;
}

const restore = (parent: Person, data: Item.CreateData) => Item.implementation.create(data, { parent, keepId: true });

/** Keeps a deleted stack on its actor, for as long as an undo may have something to give back to it. */
export function onStackDeleted(item: unknown): void {
  if (!isStock(item) || !isPerson(item.actor)) return;
  const { actor, id, system } = item;
  if (!id || (system.spentOn.length === 0 && !actor.system.discarded[id])) return;
  const json = JSON.stringify(foundry.utils.mergeObject(item.toObject(), { system: { quantity: 0 } }));
  asWriter(async () => {
    if (!isWrittenHere(actor) || personAt(actor.uuid) !== actor) return;
    const stale = Object.keys(actor.system.discarded).filter(
      (other) => other !== id && !discardedAt(actor, other)?.spentOn.some(canStillBeUndone),
    );
    checkCards(system.spentOn);
    const changes: Record<string, unknown> = { discarded: { ...deletions(stale), [id]: json } };
    await actor.update({ system: changes });
  });
}

/** Once the row is back, the copy would go stale. */
export function onStackRestored({ actor, id }: Item.Implementation): void {
  if (!isPerson(actor) || !id || !actor.system.discarded[id]) return;
  const changes: Record<string, unknown> = { discarded: deletions([id]) };
  asWriter(async () => isWrittenHere(actor) && actor.items.has(id) && actor.update({ system: changes }));
}
