/** Actors that enter the world without being created: a scene's tokens, and those that an import replaces. */
import { isGroup } from "../../../rules/file";
import { isInPlay } from "../../base/in-play";
import { isArriving } from "../../base/people";
import { arrivalChanges } from "../../data/documents/arrival";
import { type Chore, keepUpWith, writeEach } from "../../engine/writing/upkeep";

/** An unlinked token leaves with its scene, and notes the time as an actor does. */
export class BlessuresScene extends Scene {
  override toCompendium<Options extends ClientDocument.ToCompendiumOptions | undefined = undefined>(
    pack?: foundry.documents.collections.CompendiumCollection.Any | null,
    options?: Options,
  ): ClientDocument.ToCompendiumReturnType<"Scene", Options> {
    const data = super.toCompendium(pack, options);
    const tokens: unknown = foundry.utils.getProperty(data, "tokens");
    for (const token of !this.inCompendium && Array.isArray(tokens) ? tokens : []) {
      const system: unknown = foundry.utils.getProperty(token, "delta.system");
      if (isGroup(system) && ("wounds" in system || "effects" in system)) system.exportedAt = game.time.worldTime;
    }
    return data;
  }
}

export function onSceneArrived({ tokens, inCompendium }: Scene.Implementation): void {
  if (!inCompendium) keepUpWith(tokens.filter(isInPlay).map(({ actor }) => actor));
}

export const MOVE_DATES_OF_ARRIVALS: Chore = {
  run: ({ actors }) =>
    writeEach(actors.filter(isArriving), (actor) =>
      actor.update({ system: arrivalChanges(actor) }, { diff: !actor.isToken }),
    ),
};
