/** Writes a finished draft: into a blank or a reopened character, or as a new actor. */
import { countOf } from "../../../rules/creation";
import { PICTURES } from "../../../views/creation/pictures";
import { phrase } from "../../../views/phrase";
import { ownedFrom, requireOn, worldIsNewer } from "../../base/guards";
import { say } from "../../base/i18n";
import { gmIds } from "../../base/messages";
import { linkedTokens } from "../../base/on-the-map";
import { isPerson, type Person } from "../../base/people";
import { Problem } from "../../base/problems";
import { SYSTEM_ID } from "../../base/system";
import { postNotice } from "../notices";
import type { Draft } from "./draft";
import { MAKING, makingOf, mayCreate } from "./state";
import { countData, type Workshop } from "./workshop";

export function requireSound(draft: Draft, workshop: Workshop): void {
  requireOn("creation");
  if (worldIsNewer()) throw new Problem("BLESSURES.Problem.newerWorld");
  if (!draft.name.trim()) throw new Problem("BLESSURES.Creation.noName");
  const faults = workshop.faults(draft);
  if (faults.length > 0) throw new Problem("BLESSURES.Creation.refused", { faults: faults.map(say).join(" ") });
}

export function requireMayCreate(user: User.Implementation): void {
  if (!mayCreate(user)) throw new Problem("BLESSURES.Creation.hasCharacter");
}

/** A picture that someone has chosen is left alone. */
const isStandIn = (src: string | null | undefined): boolean =>
  !src || src === Actor.DEFAULT_ICON || Object.values(PICTURES).some((own) => Object.values(own).includes(src));

function picturesFor({ calling }: Draft, actor: Person | null): Pick<Actor.CreateData, "img" | "prototypeToken"> {
  if (!calling || !isStandIn(actor?.img)) return {};
  const { portrait: img, token: src } = PICTURES[calling];
  return { img, ...(isStandIn(actor?.prototypeToken.texture.src) && { prototypeToken: { texture: { src } } }) };
}

/** A player's new character becomes the one that they speak as, and the GM hears of it. */
async function introduce(actor: Person, user: User.Implementation): Promise<void> {
  if (user.isGM) return;
  const former: unknown = user.character;
  if (!isPerson(former) || former.system.fate.dead) await user.update({ character: actor.id });
  const { name, uuid } = actor;
  await postNotice({ kind: "character", actor: uuid, name }, phrase("BLESSURES.Creation.ready", { name }), {
    whisper: gmIds(),
  });
}

/** For `user`, by a client that may create actors. One write, so a character is whole or absent. */
export async function createFrom(draft: Draft, workshop: Workshop, user: User.Implementation): Promise<Person> {
  requireSound(draft, workshop);
  const data: Actor.CreateData = {
    _id: draft.id,
    type: "character",
    name: draft.name.trim(),
    ...picturesFor(draft, null),
    system: workshop.systemData(draft),
    items: workshop.newItems(draft),
    ownership: { [user.id ?? ""]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
  };
  const actor: unknown = await Actor.implementation.create(data, { keepId: true });
  if (!isPerson(actor)) throw new Problem("BLESSURES.Goods.notSaved", { name: data.name });
  await introduce(actor, user);
  return actor;
}

/** Until the actor's own update, all is as it was but for items that the next attempt clears. Nothing is deleted before. */
export async function fillIn(actor: Person, draft: Draft, workshop: Workshop): Promise<Person> {
  requireSound(draft, workshop);
  if (makingOf(ownedFrom(actor))?.id !== draft.id) throw new Problem("BLESSURES.Creation.made", { name: actor.name });
  const { leftovers, offers } = workshop;
  const added = workshop.newItems(draft);
  const changed = offers.filter((offer) => offer.item.actor && countOf(offer, draft) !== offer.held);
  const recounted = changed.filter((offer) => countOf(offer, draft) > 0);
  const sold = changed.filter((offer) => !recounted.includes(offer)).map(({ item }) => item.id ?? "");
  const pictures = picturesFor(draft, actor);

  if (leftovers.length > 0) await actor.deleteEmbeddedDocuments("Item", leftovers);
  if (added.length > 0)
    await actor.createEmbeddedDocuments("Item", added, { ...MAKING, keepId: true }).catch((cause: unknown) => {
      // Another of its owners may have just saved the same items.
      console.warn(cause);
      throw new Problem(makingOf(actor) ? "BLESSURES.Goods.notSaved" : "BLESSURES.Creation.made", { name: actor.name });
    });
  const update: Actor.UpdateData = {
    name: draft.name.trim(),
    ...pictures,
    system: workshop.systemData(draft),
    items: recounted.map((offer) => ({ _id: offer.item.id, system: countData(offer, countOf(offer, draft)) })),
    flags: { [SYSTEM_ID]: { making: null, sold } },
  };
  if (!(await actor.update(update, { ...MAKING, diff: true })))
    throw new Problem("BLESSURES.Goods.notSaved", { name: actor.name });

  const { src } = actor.prototypeToken.texture;
  for (const token of pictures.prototypeToken ? linkedTokens(actor) : [])
    if (isStandIn(token.texture.src)) await token.update({ texture: { src } });
  await introduce(actor, game.user);
  return actor;
}
