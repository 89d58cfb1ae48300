/**
 * Foundry renames no token with its actor, and cards use the token's name. So a character's tokens follow a new name,
 * unless they had one of their own. An NPC's never do: renaming it may be how the GM disguises it.
 */
import { linkedTokens } from "../../base/on-the-map";

/** The names that this client is replacing, by actor. */
const formerNames = new WeakMap<Actor.Implementation, string>();

export function renamePrototype(actor: Actor.Implementation, changes: Actor.UpdateData): void {
  const { name } = changes;
  if (actor.type !== "character" || actor.isToken || !name || name === actor.name) return;
  formerNames.set(actor, actor.name);
  if (actor.prototypeToken.name === actor.name && !foundry.utils.hasProperty(changes, "prototypeToken.name"))
    foundry.utils.setProperty(changes, "prototypeToken.name", name);
}

export function renameTokens(actor: Actor.Implementation, changed: object): void {
  const former = formerNames.get(actor);
  if (!("name" in changed) || !formerNames.delete(actor) || actor.inCompendium) return;
  for (const token of linkedTokens(actor).filter(({ name }) => name === former))
    token.update({ name: actor.name }).catch(console.warn);
}
