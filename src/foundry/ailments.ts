/** The diseases and poisons that the world and the compendia define. */
import { AILMENT_ORIGINS, isOneOf, NO_AILMENT, type NamedAilment, type Origin } from "../rules";

type AilmentItem = Item.OfType<"ailment">;

export const ailmentsAmong = (documents: unknown[]): AilmentItem[] =>
  documents.filter((item): item is AilmentItem => item instanceof Item && item.type === "ailment");

function worldAilment(key: string): NamedAilment | undefined {
  return ailmentsAmong(game.items.contents).find(({ system }) => system.key === key)?.system.exposure;
}

/** The world's own come first, then those of the packs in the user's language: ours end in its code. */
async function definedAilments(): Promise<AilmentItem[]> {
  const inOwnLanguage = ({ collection }: { collection: string }): number =>
    Number(collection.endsWith(`-${game.i18n.lang}`));
  const packs = game.packs
    .filter(({ documentName, visible }) => documentName === "Item" && visible)
    .sort((a, b) => inOwnLanguage(b) - inOwnLanguage(a));
  const packed = await Promise.all(packs.map((pack) => pack.getDocuments({ type: "ailment" })));
  return ailmentsAmong([...game.items.contents, ...packed.flat()]);
}

/** The ailments of an origin that this user may see, for a select. Null unless it is a disease or a poison. */
export async function ailmentOptions(origin: Origin): Promise<{ key: string; name: string }[] | null> {
  if (!isOneOf(AILMENT_ORIGINS, origin)) return null;
  const seen = (await definedAilments()).filter(({ pack, visible }) => pack || visible);
  return seen
    .filter(
      (item) => item.system.origin === origin && seen.find(({ system }) => system.key === item.system.key) === item,
    )
    .map(({ name, system }) => ({ key: system.key, name }))
    .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

export async function findAilment(key: string): Promise<NamedAilment | undefined> {
  return (await definedAilments()).find(({ system }) => system.key === key)?.system.exposure;
}

/**
 * Copies of an ailment share its key, in every language. One that takes a name that none of the others has is meant
 * as a new ailment. An ailment that is defined only once can be renamed freely.
 */
export async function isNewAilment({ uuid, key, name }: { uuid: string; key: string; name: string }): Promise<boolean> {
  const others = (await definedAilments()).filter((item) => item.system.key === key && item.uuid !== uuid);
  return others.length > 0 && others.every((item) => item.name !== name);
}

/** A weapon or a hazard keeps a copy of the ailment that it carries. The world's own, if it has one, is more recent. */
export const latestOf = (copy: NamedAilment): NamedAilment | null =>
  copy.ailment.key ? (worldAilment(copy.ailment.key) ?? copy) : null;

/** What such an item stores. Every field is given, since an update is merged into the copy that was there. */
export const storedCopyOf = (named: NamedAilment | null): NamedAilment => ({
  effects: [],
  ...(named ?? { name: "", ailment: { ...NO_AILMENT } }),
});
