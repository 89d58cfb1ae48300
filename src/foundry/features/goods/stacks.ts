/** Reads items as the rules' stacks, and adds to them. */
import { isGroup } from "../../../rules/file";
import { type HeldStack, kindOf, stackFor } from "../../../rules/goods";
import { Problem } from "../../base/problems";
import { enqueue } from "../../base/queue";
import { SYSTEM_ID } from "../../base/system";
import { isStock, isSystemItem, type SystemItem, systemItems } from "../../data/documents/item";
import { recordOf } from "../../data/effects/identity";
import { changeCount } from "../../engine/counts";

/** The keys of `system` that tell of an item's bearer, and not of the item. */
const PERSONAL = ["format", "quantity", "equipped", "spentOn", "movedBy", "droppedBy", "countChanges"];

const without = (data: unknown, keys: string[]): object =>
  Object.fromEntries(Object.entries(isGroup(data) ? data : {}).filter(([key]) => !keys.includes(key)));

function kindOfItem(item: SystemItem): string {
  const { type, name, img, system, effects, flags } = item.toObject();
  return kindOf({
    type,
    name,
    img,
    system: without(system, PERSONAL),
    effects: effects.map((effect) => ({
      ...without(effect, ["_id", "_stats", "origin", "sort", "start"]),
      flags: { ...without(effect.flags, [SYSTEM_ID]), ...without(effect.flags[SYSTEM_ID], ["since", "spent"]) },
    })),
    // A torch that has burnt out is not like a new one.
    ...(isStock(item) && item.effects.some((effect) => recordOf(effect)?.over ?? false) && { spent: true }),
    flags: without(flags, ["core"]),
  });
}

/** What burns or wears off on someone does not start again in other hands. What is put on starts when it is. */
function packed(item: SystemItem): object {
  const data = item.toObject();
  for (const effect of isStock(item) ? data.effects : []) {
    const own = item.effects.get(effect._id ?? "");
    const record = own && recordOf(own);
    if (record && record.lasts !== "always")
      foundry.utils.mergeObject(effect, { flags: { [SYSTEM_ID]: { since: record.since, spent: record.over } } });
  }
  return data;
}

export function stackOf(item: SystemItem): HeldStack {
  const spentOn = isStock(item) ? item.system.spentOn : [];
  const { system } = item._source;
  const { worn, count } = item.system;
  return {
    id: item.id ?? "",
    quantity: count ?? 1,
    counted: count !== null,
    movedBy: "movedBy" in system ? [...system.movedBy] : [],
    drawnOn: spentOn.length > 0,
    personal: JSON.stringify({ worn, spentOn }),
    // Getters, since each reads the whole item and only one stack moves.
    get kind() {
      return kindOfItem(item);
    },
    get data() {
      return JSON.stringify(packed(item));
    },
  };
}

/** The actor's item that this one would be added to. */
function likeItem(actor: Actor.Implementation, item: SystemItem): SystemItem | undefined {
  const { kind, quantity, counted } = stackOf(item);
  const namesakes = systemItems(actor).filter(({ name }) => name === item.name);
  const found = stackFor(namesakes.map(stackOf), { kind, quantity, counted });
  return namesakes.find(({ id }) => id === found?.id);
}

/** Adds a copy to an actor that this user may write, to a like stack if there is one, and gives the item that holds it. */
export async function addItem(actor: Actor.Implementation, source: Item.CreateData): Promise<Item.Implementation> {
  const data = foundry.utils.deepClone(source);
  // Made and not saved, so that what the data leaves out has its default when it is compared.
  const lot: unknown = new Item.implementation(foundry.utils.deepClone(source));
  if (isStock(lot)) foundry.utils.setProperty(data, "system.spentOn", []);
  // In turn, so that two quick drops make one row.
  const { like, made } = await enqueue(async () => {
    const found = isSystemItem(lot) && likeItem(actor, lot);
    return isStock(found) ? { like: found } : { made: await Item.implementation.create(data, { parent: actor }) };
  });
  if (like && isStock(lot)) await changeCount(like, "quantity", lot.system.quantity);
  const item = like ?? made;
  if (!item) throw new Problem("BLESSURES.Goods.notAdded", { name: source.name });
  return item;
}
