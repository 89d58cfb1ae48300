/** Makes the one write that the rules ask for. Whether it landed is for the caller to read from the actor. */
import { onePerSlot } from "../../../rules/armour";
import { isGroup } from "../../../rules/file";
import type { GoodsWrite } from "../../../rules/goods";
import { deletions } from "../../base/compat";
import type { Person } from "../../base/people";
import { isSystemItem, itemsOf } from "../../data/documents/item";
import { supplyAt } from "../orders/stock";
import { handoverKey } from "./holders";

type Write<Type extends GoodsWrite["type"]> = Extract<GoodsWrite, { type: Type }>;

function parsed(json: string): Record<string, unknown> {
  const value: unknown = JSON.parse(json || "{}");
  return isGroup(value) ? value : {};
}

function saveNote(actor: Person, { handover, coins, forget }: Write<"note">): Promise<unknown> {
  const keyOf = (card: string): string => handoverKey(card, actor.uuid);
  const system: Record<string, unknown> = {
    handovers: {
      [keyOf(handover.card)]: { ...handover, actor: actor.uuid },
      ...deletions(forget?.cards.map(keyOf) ?? []),
    },
    ...(coins !== undefined && { coins }),
    ...(forget && { handoverHorizon: forget.horizon }),
    ...(actor.isToken && { format: actor.system.format }),
  };
  // A token's data is merged over its base actor's, so it must hold what it is given, even where they agree today.
  return actor.update({ system }, { diff: !actor.isToken });
}

/** A piece that comes back does not push off the one that has been put on since. */
function hasRoomFor(actor: Person, item: Item.Implementation): boolean {
  if (!item.isOfType("armour")) return true;
  const worn = itemsOf(actor, "armour").filter(({ system }) => system.equipped);
  return onePerSlot([item, ...worn].map(({ system }) => ({ slot: system.slot }))).length > worn.length;
}

async function createItem(actor: Person, write: Write<"create">): Promise<void> {
  const { id, quantity, movedBy, putsBack } = write;
  const { worn, spentOn: before = [] } = parsed(write.personal);
  // Cards may have been undone while the row was gone.
  const spentOn = supplyAt(`${actor.uuid}.Item.${id}`)?.spentOn ?? before;
  const { ownership: _ownership, ...source } = parsed(write.data);
  const item: unknown = Item.implementation.fromSource(
    { name: "", type: "gear", ...source, _id: id },
    { strict: true },
  );
  // The record is on an actor that a player may own, and must not put a spell or a wound on someone else.
  if (!isSystemItem(item) || !item.system.isGoods) return;
  const own =
    item.system.count === null ? { equipped: worn === true && hasRoomFor(actor, item) } : { quantity, spentOn };
  item.updateSource(foundry.utils.expandObject({ system: { ...own, movedBy } }));
  // Whatever forbade the delivery must not also keep the goods from their owner.
  await Item.implementation.create(item.toObject(), { parent: actor, keepId: true, noHook: putsBack });
}

export async function saveGoods(actor: Person, write: GoodsWrite): Promise<unknown> {
  if (write.type === "note") return saveNote(actor, write);
  if (write.type === "create") return createItem(actor, write);
  const item = actor.items.get(write.id);
  if (write.type === "delete") return item?.delete();
  return item?.update({ system: { quantity: write.quantity, movedBy: write.movedBy } });
}
