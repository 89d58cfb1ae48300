/** What the system assumes of tokens, regions and the tracker. No player is looking at the scenes that these use. */
import type { CheckId } from "../../../../views/self-check/checks";
import { backgroundOf, spacesOf } from "../../../base/compat";
import { linkedTokens } from "../../../base/on-the-map";
import { persons } from "../../../base/people";
import { queueDrained } from "../../../base/queue";
import { HAZARD_REGION, HazardRegion } from "../../../features/asks/hazard-region";
import { isAsk } from "../../../features/asks/question";
import { groundOf } from "../../../features/fight/ground";
import { ownAdventure } from "../../../features/world/adventure";
import { eventually, present, type Probe, same } from "./expect";
import { dummy, dummyToken, messages } from "./temporary";

/** The pinned types lack `bind`. */
type Hud = foundry.applications.hud.TokenHUD.Any & { bind?(token: object): Promise<void> };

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
    const { base, scene, token, actor } = await dummyToken();
    // If another GM's client posts the card, it is then whispered too.
    await token.update({ hidden: true });
    const item = await Item.implementation.create({ type: "hazard", name: base.name }, { parent: base });
    const data: RegionDocument.CreateData = {
      name: scene.name,
      shapes: [{ type: "rectangle", x: 400, y: 0, width: 800, height: 800 }],
      behaviors: [{ type: HAZARD_REGION, system: { hazard: present("a hazard", item).uuid } }],
    };
    await scene.createEmbeddedDocuments("Region", [data]);
    const system: unknown = present("Region", scene.regions.contents[0]).behaviors.contents[0]?.system;
    same("behavior.system instanceof HazardRegion", system instanceof HazardRegion, true);

    const cards = (): number =>
      messages().filter((card) => isAsk(card) && card.system.people[0]?.uuid === actor.uuid).length;
    await token.update({ x: 600 });
    await eventually("cards after a move into the region", cards, 1);
    await token.update({ x: 800 });
    await queueDrained();
    same("cards after a move within it", cards(), 1);
  },

  async distances() {
    const { base, scene, token, actor } = await dummyToken();
    const { size, distance } = scene.grid;
    const at = (column: number, row: number, side: number) => {
      const place = { x: token.x + column * size, y: token.y + row * size, width: side, height: side };
      return { name: base.name, actorId: base.id, actorLink: false, ...place };
    };
    const placed = (await scene.createEmbeddedDocuments("Token", [at(1, 1, 2), at(5, 0, 1)])) ?? [];
    const [giant, archer] = placed.toSorted((a, b) => a.x - b.x);
    same("spaces of a token 2 wide", spacesOf(present("Token", giant)).length, 4);
    const others = persons([giant?.actor, archer?.actor]);
    const { gaps } = groundOf(actor, others);
    const [near, far] = others.map(({ uuid }) => gaps?.[uuid]);
    same("in contact, by a corner and from 5 spaces", [near?.inContact, far?.inContact], [true, false]);
    same("metres across 5 spaces", far?.metres, 5 * distance);
  },

  /** Foundry only gives a HUD to a token on the scene in view, so this GM leaves theirs for a moment. */
  async tokenHud() {
    if (!canvas.initialized) return;
    const { scene, token } = await dummyToken();
    const viewed = canvas.scene;
    await scene.view();
    try {
      const hud: Hud = present("canvas.tokens.hud", canvas.tokens?.hud);
      await hud.bind?.(present("token.object", token.object));
      const isDrawn = (): boolean => hud.element.querySelector(".blessures-hud button") !== null;
      await eventually("our panel, by renderTokenHUD", isDrawn, true);
      const panel = present("our panel", hud.element.querySelector(".blessures-hud"));
      const { top } = panel.getBoundingClientRect();
      const covered = [...hud.element.querySelectorAll("input")].filter(
        (box) => box.getBoundingClientRect().bottom > top,
      );
      same("Foundry's boxes that it covers", covered.length, 0);
      await hud.close();
      await eventually("our panel, after closeTokenHUD", () => panel.parentElement === null, true);
    } finally {
      await viewed?.view();
    }
  },

  /** Nothing of it is imported. */
  async adventure() {
    const { toCreate, toUpdate } = await (await ownAdventure()).prepareImport({ importFields: ["all"] });
    const scene = new Scene.implementation(present("Scene to import", toCreate.Scene?.[0] ?? toUpdate.Scene?.[0]));
    const trap: unknown = scene.regions.contents[0]?.behaviors.contents[0]?.system;
    same("its walls, and its trap", [scene.walls.size > 0, trap instanceof HazardRegion], [true, true]);
    await Object.assign(new Image(), { src: present("its picture", scene.thumb) }).decode();

    const actor = await dummy();
    const { token } = await dummyToken(actor);
    same("the picture of a new scene", backgroundOf(present("token.parent", token.parent)), null);
    let overwritten: unknown;
    const listener = Hooks.on("preImportAdventure", (_adventure, _options, _toCreate, { Actor: actors }) => {
      overwritten = actors?.map(({ _id }) => _id);
      return false;
    });
    await new Adventure.implementation({ name: actor.name, actors: [actor.toObject()] })
      .import({ dialog: false })
      .finally(() => Hooks.off("preImportAdventure", listener));
    same("what preImportAdventure says would be overwritten", overwritten, [actor.id]);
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
