/** What the fault scenarios share. Everything goes through Foundry's API or the system's, as a macro would. */
import { api, DAY, lastMessage } from "../browser/support/play.js";
import { reload, rig } from "../browser/support/table.js";

export * from "../browser/support/play.js";
export * from "../browser/support/table.js";

export const DAYS = (count) => count * DAY;

export const inflict = (page, uuid, severity, location = "chest", more = {}) =>
  api(page, "inflict", uuid, { severity, location, ...more });

/** A parry that fails by 6 whatever the roller's state: a grave wound to the chest. Gives the card's id. */
export async function failParry(page, uuid) {
  const total = await page.evaluate(
    (uuid) => 1 + fromUuidSync(uuid).system.ratings.agility + game.system.api.malus(uuid, "physical"),
    uuid,
  );
  await rig(page, [
    [1, 20],
    [5, 20],
  ]);
  return api(page, "roll", uuid, { action: "physical", rating: "agility", atStake: true, threshold: total + 6 });
}

/** An attack with a given die, landing on the chest. Gives the card's id. */
export async function attack(page, uuid, target, face) {
  await rig(page, [
    [face, 20],
    [5, 20],
  ]);
  return api(page, "roll", uuid, { action: "attack", target });
}

export async function catchAilment(page, uuid, name) {
  await rig(page, [[1, 20]]);
  await page.evaluate(
    async ([uuid, name]) => {
      const items = await game.packs.get("blessures.items-en").getDocuments();
      await game.system.api.expose(
        uuid,
        items.find((item) => item.name === name),
      );
    },
    [uuid, name],
  );
}

/** Every die of this page shows its lowest face from now on. */
export const curse = (page) => page.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.999));

export const iconsOf = (page, uuid) =>
  page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .effects.contents.flatMap(({ statuses }) => [...statuses])
        .sort(),
    uuid,
  );
export const writesOf = (page) => page.evaluate(() => sandbox.writes.splice(0).map(({ documentName }) => documentName));
export const setLatency = (page, ms) => page.evaluate((ms) => void (sandbox.latency = ms), ms);
export const notices = (page) => page.locator("#notifications .notification");

/** A character of the GM's alone, with no token. */
export const newCharacter = (page, name = "Extra") =>
  page.evaluate(async (name) => (await Actor.create({ name, type: "character" })).uuid, name);

/** Starts a fight in which these actors act in this order. */
export const startFight = (page, uuids, { start = true } = {}) =>
  page.evaluate(
    async ([uuids, start]) => {
      const combat = await Combat.create({ active: true });
      const combatants = uuids.map(fromUuidSync).map(({ id, token }, place) => ({
        actorId: id,
        initiative: 100 - place,
        ...(token && { tokenId: token.id, sceneId: token.parent.id }),
      }));
      await combat.createEmbeddedDocuments("Combatant", combatants);
      if (start) await combat.startCombat();
    },
    [uuids, start],
  );

/** Calls methods of the current fight in turn, such as "nextTurn" or "delete". */
export const tracker = (page, ...methods) =>
  page.evaluate(async (methods) => {
    for (const method of methods) await game.combat[method]();
    await sandbox.idle();
  }, methods);

/** Stores a world as a save file holds it, and opens it. */
export async function openWorld(page, world) {
  await page.evaluate((world) => sandbox.loadWorld(world, { replace: true }), world);
  await reload(page);
}

/** A wound by hand. Gives the ids of the wound and of its card. */
export async function blow(page, uuid, severity, location = "chest", more = {}) {
  const wound = await inflict(page, uuid, severity, location, more);
  return { wound, card: await lastMessage(page) };
}

export const clockOf = (page) => page.evaluate(() => game.time.worldTime);
export const patientOf = (page, uuid) => page.evaluate((uuid) => fromUuidSync(uuid).system.patient, uuid);
export const deleteMessage = (page, id) =>
  page.evaluate(
    (id) =>
      game.messages
        .get(id)
        .delete()
        .then(() => null),
    id,
  );
export const setConfirm = (page, on) =>
  page.evaluate((on) => game.settings.set("blessures", "confirm", on).then(() => null), on);
export const button = (root, name) => root.getByRole("button", { name });

/** Makes a call on a page whose wire has stopped. Gives the function that lets the wire go, and waits for the call's end. */
export async function callOnHeldWire(page, name, ...args) {
  await page.evaluate(
    async ([name, args]) => {
      await sandbox.idle();
      const release = sandbox.holdWire();
      const call = game.system.api[name](...args).catch(() => null);
      globalThis.letGo = () => (release(), call.then(() => null));
    },
    [name, args],
  );
  return () => page.evaluate(() => globalThis.letGo());
}
