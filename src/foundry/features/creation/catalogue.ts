/** The items that a user may pick from: those of the world and of the compendia, as far as they may see them. */
import { fold } from "../../../views/vocabulary";
import { ownPacks } from "../../base/system";
import { fetchItem, isSystemItem, type SystemItem } from "../../data/documents/item";
import { openSheet } from "../../ui/windows";

export interface Entry {
  /** For an item of ours, its key in packs/items, which is the same in every language. Else its uuid. */
  key: string;
  item: SystemItem;
}

/** The id of our compendium of items in this client's language. */
export const ownEdition = (): string => ownPacks("items")[0]?.collection ?? "";

/** What the compendia hold. Of ours, only one `edition` is read. */
export async function packedEntries(user: User.Implementation, edition = ownEdition()): Promise<Entry[]> {
  const ours = ownPacks("items").map(({ collection }) => collection);
  const packs = game.packs
    .filter((pack) => pack.documentName === "Item" && pack.testUserPermission(user, "OBSERVER"))
    .filter(({ collection }) => collection === edition || !ours.includes(collection));
  const documents: unknown[] = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  return documents
    .filter(isSystemItem)
    .map((item) => ({ key: item.pack === edition ? (item.id ?? "").replace(/0+$/, "") : item.uuid, item }));
}

export const likenessOf = ({ type, name }: SystemItem): string => `${type} ${fold(name)}`;

/** Each of these items takes the place of an entry of the same type and name, or else is added. */
export function overlaid(entries: Entry[], items: SystemItem[]): Entry[] {
  const places = new Map(entries.map(({ key, item }) => [likenessOf(item), key]));
  const found = new Map(entries.map(({ key, item }) => [key, item]));
  for (const item of items) {
    found.set(places.get(likenessOf(item)) ?? item.uuid, item);
    places.delete(likenessOf(item));
  }
  return [...found].map(([key, item]) => ({ key, item }));
}

/** The GM's own sword is the one on offer, at the GM's price. A secret ailment is not there for a player to learn. */
export function catalogueFor(user: User.Implementation, packed: Entry[]): Entry[] {
  const visible: unknown[] = game.items.filter((item) => item.testUserPermission(user, "OBSERVER"));
  return overlaid(packed, visible.filter(isSystemItem)).filter(
    ({ item }) => user.isGM || !item.system.exposure?.ailment.secret,
  );
}

/** Fangs, a hide, or a breath that must recharge. */
export const isForCreatures = (item: SystemItem): boolean =>
  ((item.isOfType("weapon") || item.isOfType("armour")) && !item.system.isGoods) ||
  (item.isOfType("spell") && item.system.recharge > 0);

export const copyOf = (item: SystemItem): Item.CreateData => game.items.fromCompendium(item, { clearFolder: true });

/** What a row of a list shows. Clicking it opens the item. */
export const summaryOf = ({ uuid, name, img, system }: SystemItem) => ({ uuid, name, img, facts: system.facts });

export async function showItem(uuid = ""): Promise<void> {
  await openSheet((await fetchItem(uuid)) ?? undefined);
}
