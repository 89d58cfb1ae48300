/** What the system assumes of tokens, regions and the tracker. Nobody is looking at the scenes that these use. */
import type { CheckId } from "../../../../views/self-check/checks";
import { linkedTokens } from "../../../base/on-the-map";
import { queueDrained } from "../../../base/queue";
import { HAZARD_REGION, HazardRegion } from "../../../features/asks/hazard-region";
import { isAsk } from "../../../features/asks/question";
import { eventually, present, type Probe, same } from "../expect";
import { dummy, dummyToken } from "../temporary";

export const MAP_CHECKS: Record<CheckId<"map">, Probe> = {
  async tokens() {
    const actor = await dummy();
    const { token } = await dummyToken(actor);
    await token.update({ actorLink: true });
    // As Foundry does to preview a drag.
    const preview = token.clone({}, { keepId: true });
    const found = linkedTokens(actor);
    same("linked tokens, and the preview among them", [found.length, found.includes(preview)], [1, false]);

    await actor.update({ name: "a" });
    await eventually("names of the prototype and the token", () => [actor.prototypeToken.name, token.name], ["a", "a"]);
  },

  async region() {
    const base = await dummy("npc");
    const { token, actor } = await dummyToken(base);
    // If another GM's client posts the card, it is then whispered too.
    await token.update({ hidden: true });
    const item = await Item.implementation.create({ type: "hazard", name: base.name }, { parent: base });
    const scene = present("token.parent", token.parent);
    const data: RegionDocument.CreateData = {
      name: scene.name,
      shapes: [{ type: "rectangle", x: 400, y: 0, width: 800, height: 800 }],
      behaviors: [{ type: HAZARD_REGION, system: { hazard: present("a hazard", item).uuid } }],
    };
    await scene.createEmbeddedDocuments("Region", [data]);
    const system: unknown = present("Region", scene.regions.contents[0]).behaviors.contents[0]?.system;
    same("behavior.system instanceof HazardRegion", system instanceof HazardRegion, true);

    const cards = (): number => {
      const messages: ChatMessage.Implementation[] = game.messages.contents;
      return messages.filter(isAsk).filter(({ system }) => system.people[0]?.uuid === actor.uuid).length;
    };
    await token.update({ x: 600 });
    await eventually("cards after a move into the region", cards, 1);
    await token.update({ x: 800 });
    await queueDrained();
    same("cards after a move within it", cards(), 1);
  },

  /** The fight is not saved: one that has no scene would show in everyone's tracker. */
  async noMap() {
    const actor = await dummy();
    const combatants = [{ _id: foundry.utils.randomID(), actorId: actor.id }];
    const combat = new Combat.implementation({ scene: null, combatants });
    same("combat.scene", combat.scene, null);
    same("combatant.actor, with no token", combat.combatants.contents[0]?.actor?.uuid, actor.uuid);
  },
};
