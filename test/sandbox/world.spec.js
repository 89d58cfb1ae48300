import { expect, reload, rig, test } from "../browser/support/table.js";
import { createHero, EMPTY, placeTokens, TOY } from "./toy.js";

test.use({ systemDir: TOY });

test("writes reach other clients, are stamped, and outlive a reload on the other generation @both", async ({
  join,
  settle,
  core,
}) => {
  const gm = await join("gm", EMPTY);
  const player = await join("player1", { latency: 40 });
  const id = await createHero(gm, { ownership: { default: 3 } });
  await settle();
  await gm.evaluate(() => Hooks.on("updateActor", (_actor, _changes, options) => (globalThis.reason = options.reason)));
  await player.evaluate((id) => game.actors.get(id).update({ "system.luck": 4 }, { reason: "dice" }), id);
  await settle();
  expect(await gm.evaluate(() => [reason, game.users.get(hero._stats.lastModifiedBy).name])).toEqual([
    "dice",
    "Player 1",
  ]);
  expect(await player.evaluate(() => sandbox.writes)).toEqual([
    { action: "update", documentName: "Actor", parentUuid: null, count: 1 },
  ]);
  await Promise.all([gm.close(), player.close()]);
  const later = await join("gm", { core: core === 13 ? 14 : 13 });
  expect(await later.evaluate((id) => game.actors.get(id).system.luck, id)).toBe(4);
});

test("a user is online until their last tab goes", async ({ join, settle }) => {
  const player = await join("player1", EMPTY);
  const [first, second] = [await join("gm"), await join("gm")];
  const activeGM = () => player.evaluate(() => game.users.activeGM?.name);
  await first.close();
  await settle();
  expect(await activeGM()).toBe("Gamemaster");
  await second.evaluate(() => sandbox.disconnect());
  await expect.poll(activeGM).toBeUndefined();
});

test("an unlinked token inherits from its base actor and keeps its own changes @both", async ({ join }) => {
  const gm = await join("gm", EMPTY);
  await createHero(gm);
  await placeTokens(gm, 3);
  await gm.evaluate(async () => {
    await tokens[0].actor.update({ "system.scars.own.depth": 3 });
    await tokens[0].actor.items.contents[0].update({ name: "Cord" });
    await tokens[1].actor.items.contents[0].delete();
    await tokens[1].actor.toggleStatusEffect("marked");
    await hero.update({ "system.luck": 5 });
  });
  const read = () =>
    gm.evaluate(() =>
      canvas.scene.tokens.map(({ actor: { system, items, statuses } }) =>
        [system.luck, ...Object.keys(system.scars), ...items.map(({ name }) => name), ...statuses].join(" "),
      ),
    );
  const expected = ["5 old own Cord", "5 old marked", "5 old Rope"];
  expect(await read()).toEqual(expected);
  await reload(gm);
  expect(await read()).toEqual(expected);
});

test("a combat orders turns, skips the defeated and moves the clock", async ({ join, settle }) => {
  const gm = await join("gm", EMPTY);
  await createHero(gm);
  await placeTokens(gm, 3);
  await gm.locator("#sidebar-tabs [data-tab=combat]").click();
  await gm.getByRole("button", { name: "Add tokens" }).click();
  await settle();
  await rig(gm, [
    [4, 20],
    [15, 20],
    [9, 20],
  ]);
  const seen = await gm.evaluate(async () => {
    const turns = [];
    const { combat } = game;
    Hooks.on("combatTurnChange", (_combat, _prior, { round }) => turns.push([round, combat.combatant.initiative]));
    await game.settings.set("core", "combatTrackerConfig", { skipDefeated: true });
    await combat.rollAll();
    await combat.turns[1].update({ defeated: true });
    for (const step of ["startCombat", "nextTurn", "nextTurn"]) await combat[step]().then(sandbox.idle);
    return { turns, time: game.time.worldTime };
  });
  expect(seen).toEqual({
    turns: [
      [1, 15],
      [1, 4],
      [2, 15],
    ],
    time: 6,
  });
});

test("a world pack keeps its documents", async ({ join }) => {
  const gm = await join("gm", EMPTY);
  const uuid = await gm.evaluate(async () => {
    const { CompendiumCollection } = foundry.documents.collections;
    const { collection } = await CompendiumCollection.createCompendium({ label: "Cast", type: "Actor" });
    const actor = await Actor.create({ name: "Ada", type: "hero" }, { pack: collection });
    const [item] = await actor.createEmbeddedDocuments("Item", [{ name: "Rope", type: "tool" }]);
    return (await item.update({ name: "Cord" })).uuid;
  });
  await reload(gm);
  expect(await gm.evaluate(async (uuid) => (await fromUuid(uuid)).name, uuid)).toBe("Cord");
});
