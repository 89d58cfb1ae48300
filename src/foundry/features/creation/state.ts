/** Which characters are being made, and who may make one. */
import { requireGM, requireOn } from "../../base/guards";
import { characters, owns, type Person } from "../../base/people";
import { isOn } from "../../base/settings";
import { SYSTEM_ID } from "../../base/system";
import { type Chore, writeEach } from "../../engine/writing/upkeep";

/** The flag of a character that is still to be made. Each opening has its own id. */
export interface Making {
  id: string;
  reopened: boolean;
}

/** Marks the writes that make a character, which the lock lets through. */
export const MAKING = { blessuresMaking: true };

export const canBeMade = (actor: Actor.Implementation): boolean =>
  actor.type === "character" && !actor.isToken && !actor.inCompendium;

export const makingOf = (actor: Actor.Implementation): Making | null =>
  (isOn("creation") && canBeMade(actor) && actor.getFlag(SYSTEM_ID, "making")) || null;

/** A GM owns every character, and is led to none. */
export const ownUnmade = (): Person[] =>
  game.user.isGM ? [] : characters().filter((actor) => actor.isOwner && makingOf(actor));

export const hasCharacter = (user: User.Implementation): boolean =>
  characters().some((actor) => owns(user, actor) && !actor.system.fate.dead);

/** A player whom Foundry forbids to create actors gets one character at a time. */
export const mayCreate = (user: User.Implementation): boolean => user.can("ACTOR_CREATE") || !hasCharacter(user);

/** For `preCreateActor`. A copy or an import comes with its ratings, and is made already. */
export function markIfBlank(actor: Actor.Implementation, data: Actor.CreateData): void {
  if (!isOn("creation") || !canBeMade(actor) || actor.items.size > 0) return;
  if (foundry.utils.getProperty(data, "system.ratings") !== undefined) return;
  actor.updateSource({ flags: { [SYSTEM_ID]: { making: { id: foundry.utils.randomID(), reopened: false } } } });
}

export async function reopen(actor: Person): Promise<void> {
  requireGM();
  requireOn("creation");
  if (!makingOf(actor)) await actor.setFlag(SYSTEM_ID, "making", { id: foundry.utils.randomID(), reopened: true });
}

/** The character counts as made, just as it is. */
export async function skip(actor: Person): Promise<void> {
  requireGM();
  await actor.setFlag(SYSTEM_ID, "making", null);
}

const soldBy = (actor: Person): string[] => (actor.isToken ? [] : (actor.getFlag(SYSTEM_ID, "sold") ?? []));

/** The update that pays a reopened character for its items cannot delete them, so it lists them for its writer. */
export const TAKE_SOLD_ITEMS: Chore = {
  run: ({ actors }) =>
    writeEach(
      actors.filter((actor) => soldBy(actor).length > 0),
      async (actor) => {
        const held = soldBy(actor).filter((id) => actor.items.has(id));
        if (held.length > 0) await actor.deleteEmbeddedDocuments("Item", held);
        if (!held.some((id) => actor.items.has(id))) await actor.setFlag(SYSTEM_ID, "sold", []);
      },
    ),
};
