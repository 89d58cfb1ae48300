/** The writes that leave one piece of armour in each slot, however it came to be worn. */
import { onePerSlot } from "../../../rules/armour";

const wornAmong = (items: Item.Implementation[]) =>
  items.filter((item): item is Item.OfType<"armour"> => item.isOfType("armour") && item.system.equipped);

async function takeOffDisplaced(actor: Actor.Implementation, putOn: readonly unknown[]): Promise<void> {
  const worn = wornAmong(actor.items.contents)
    .sort((a, b) => putOn.indexOf(a) - putOn.indexOf(b))
    .map(({ id, system }) => ({ id, slot: system.slot }));
  const kept = onePerSlot(worn);
  const updates = worn.flatMap((piece) => (kept.includes(piece) ? [] : { _id: piece.id, system: { equipped: false } }));
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
}

/**
 * After a write of items, on the client that made it. Every client hears of writes in one order, so when two people
 * put something on at once, the later piece stays.
 */
export async function keepOnePerSlot(written: Item.Implementation[], user: User.Implementation): Promise<void> {
  const putOn = wornAmong(written);
  const actor = putOn[0]?.actor;
  if (actor && user.isSelf) await takeOffDisplaced(actor, putOn);
}

/** An actor can be created with two helmets on. */
export function dressNewActor(actor: Actor.Implementation, _options: object, userId: string): void {
  if (userId === game.userId) void takeOffDisplaced(actor, []);
}
