/** The diseases and poisons that the world and the compendia define. */
import type { NamedAilment } from "../rules";

type AilmentItem = Item.OfType<"ailment">;

const ailmentsAmong = (documents: unknown[]): AilmentItem[] =>
  documents.filter((item): item is AilmentItem => item instanceof Item && item.type === "ailment");

export function worldAilment(key: string): NamedAilment | undefined {
  return ailmentsAmong(game.items.contents).find(({ system }) => system.key === key)?.system.exposure;
}

/** The world's own come first, then those of the packs in the user's language: ours end in its code. */
export async function definedAilments(): Promise<AilmentItem[]> {
  const inOwnLanguage = ({ collection }: { collection: string }): number =>
    Number(collection.endsWith(`-${game.i18n.lang}`));
  const packs = game.packs
    .filter(({ documentName, visible }) => documentName === "Item" && visible)
    .sort((a, b) => inOwnLanguage(b) - inOwnLanguage(a));
  const packed = await Promise.all(packs.map((pack) => pack.getDocuments({ type: "ailment" })));
  return ailmentsAmong([...game.items.contents, ...packed.flat()]);
}

/** One of each ailment of an origin that this user may see, in alphabetical order, for a list to choose from. */
export async function ailmentChoices(origin: string): Promise<NamedAilment[]> {
  const all = (await definedAilments())
    .filter(({ pack, visible }) => pack || visible)
    .map(({ system }) => system.exposure);
  return all
    .filter((named) => all.find(({ ailment }) => ailment.key === named.ailment.key) === named)
    .filter(({ ailment }) => ailment.origin === origin)
    .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

/**
 * Copies of an ailment share its key, in every language. One that takes a name that none of the others has is meant
 * as a new ailment. An ailment that is defined only once can be renamed freely.
 */
export async function isNewAilment({ uuid, key, name }: { uuid: string; key: string; name: string }): Promise<boolean> {
  const others = (await definedAilments()).filter((item) => item.system.key === key && item.uuid !== uuid);
  return others.length > 0 && others.every((item) => item.name !== name);
}
