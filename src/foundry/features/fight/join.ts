/** Foundry's own buttons add only tokens to the tracker. This adds an actor who has none. */
import { patientFrom, requireGM } from "../../base/guards";
import { tokenOf, tokenPicture } from "../../base/on-the-map";
import type { Person } from "../../base/people";
import { Problem } from "../../base/problems";

/** A table that plays on a map sees this only during a fight, and for someone who is not on that map. */
export const mayJoinFight = (actor: Person): boolean =>
  game.user.isGM && !actor.inCompendium && !tokenOf(actor) && (!canvas.scene || Boolean(game.combat));

export async function joinFight(actor: Person): Promise<void> {
  requireGM();
  patientFrom(actor);
  const combat = game.combat ?? (await Combat.implementation.create({ scene: null, active: true }));
  if (combat?.combatants.some((combatant) => combatant.actor === actor))
    throw new Problem("BLESSURES.Opponents.alreadyFighting", { name: actor.displayName });
  // With no token, the tracker would show the actor's own name and portrait.
  const disguise = actor.displayName === actor.name ? {} : { name: actor.displayName, img: tokenPicture(actor) };
  await combat?.createEmbeddedDocuments("Combatant", [{ actorId: actor.id, ...disguise }]);
}
