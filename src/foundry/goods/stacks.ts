/** Reads items as the rules' stacks, and adds to them. */
import { isGroup, kindOf, stackFor, type Stack } from "../../rules";
import { isStock, isSystemItem, systemItems, type SystemItem } from "../documents/item";
import { Problem } from "../problems";

/** The keys of `system` that tell of an item's bearer, and not of the item. */
const PERSONAL = ["format", "quantity", "equipped", "spentOn", "movedBy"];

const without = (data: unknown, keys: string[]): object =>
  Object.fromEntries(Object.entries(isGroup(data) ? data : {}).filter(([key]) => !keys.includes(key)));

export function kindOfItem(item: SystemItem): string {
  const { type, name, img, system, effects, flags } = item.toObject();
  return kindOf({
    type,
    name,
    img,
    system: without(system, PERSONAL),
    effects: effects.map((effect) => without(effect, ["_id", "_stats", "origin", "sort", "start"])),
    flags: without(flags, ["core"]),
  });
}

function stackOf(item: SystemItem): Stack {
  const { count } = item.system;
  return {
    id: item.id ?? "",
    quantity: count ?? 1,
    counted: count !== null,
    // A getter, since it reads the whole item and most stacks are never compared.
    get kind() {
      return kindOfItem(item);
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

async function addItem(actor: Actor.Implementation, source: Item.CreateData): Promise<Item.Implementation | undefined> {
  const data = foundry.utils.deepClone(source);
  // Made and not saved, so that what the data leaves out has its default when it is compared.
  const lot: unknown = new Item.implementation(foundry.utils.deepClone(source));
  const like = isSystemItem(lot) && likeItem(actor, lot);
  if (!isStock(lot) || !isStock(like)) {
    if (isStock(lot)) foundry.utils.setProperty(data, "system.spentOn", []);
    return Item.implementation.create(data, { parent: actor });
  }
  const quantity = like.system.quantity + lot.system.quantity;
  await like.update({ system: { quantity } });
  return like.system.quantity === quantity ? like : undefined;
}

/**
 * Adds copies to an actor that this user may write, each to a like stack if there is one, and gives the items that
 * hold them. It reads and then writes, so call it from a job of the queue. Rejects if a write does not land.
 */
export async function addItems(
  actor: Actor.Implementation,
  sources: Item.CreateData[],
): Promise<Item.Implementation[]> {
  const added: Item.Implementation[] = [];
  for (const source of sources) {
    const item = await addItem(actor, source);
    if (!item) throw new Problem("BLESSURES.Goods.notAdded", { name: source.name });
    added.push(item);
  }
  return added;
}
