/** The diseases and poisons that the world and the compendia define. */
import { AILMENT_ORIGINS, isOneOf, type Origin } from "../../../rules/ids";
import { type Ailment, isHidden, type NamedAilment, NO_AILMENT } from "../../../rules/state";
import { type Person, persons, readsAsGM, readsForOthers } from "../../base/people";

type AilmentItem = Item.OfType<"ailment">;

const ailmentsAmong = (documents: unknown[]): AilmentItem[] =>
  documents.filter((item): item is AilmentItem => item instanceof Item && item.type === "ailment");

const withKey = (key: string, items: AilmentItem[]): AilmentItem | undefined =>
  items.find(({ system }) => system.key === key);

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
  const seen = (await definedAilments()).filter(
    ({ pack, visible, system }) => (pack || visible) && (readsAsGM() || !system.secret),
  );
  return seen
    .filter((item) => item.system.origin === origin && withKey(item.system.key, seen) === item)
    .map(({ name, system }) => ({ key: system.key, name }))
    .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

export async function findAilment(key: string): Promise<NamedAilment | undefined> {
  return withKey(key, await definedAilments())?.system.exposure;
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
  copy.ailment.key ? (withKey(copy.ailment.key, ailmentsAmong(game.items.contents))?.system.exposure ?? copy) : null;

/** What such an item stores. Every field is given, since an update is merged into the copy that was there. */
export const storedCopyOf = (named: NamedAilment | null): NamedAilment => ({
  effects: [],
  ...(named ?? { name: "", ailment: { ...NO_AILMENT } }),
});

/** A secret ailment is the GM's, and that of whoever has learnt it. */
export function isKeptFromReader(
  { key, secret }: Pick<Ailment, "key" | "secret">,
  bearer: Actor.Implementation | null,
): boolean {
  const learnt = !readsForOthers() && bearer?.isOwner ? bearer.items.contents : [];
  return secret && !readsAsGM() && !withKey(key, ailmentsAmong(learnt));
}

/** Whether a key is that of a secret ailment: the world's own, one that someone has caught, or one that they know. */
export function isSecretAilment(key: string): boolean {
  const holds = ({ items }: { items: { contents: unknown[] } }): boolean =>
    ailmentsAmong(items.contents).some(({ system }) => system.key === key && system.secret);
  const suffers = ({ system }: Person): boolean =>
    Object.values(system._source.wounds).some((wound) => wound.ailment.key === key && isHidden(wound));
  return key !== "" && (holds(game) || persons(game.actors.contents).some((actor) => holds(actor) || suffers(actor)));
}
