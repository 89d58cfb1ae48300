import { migrate } from "../../src/migrations/documents";
import { DATA_FORMAT } from "../../src/migrations/format";
import { RULESET_FORMAT } from "../../src/rules/ruleset";
import {
  advance,
  api,
  blow,
  BRUNE,
  cardOf,
  DAYS,
  expect,
  exportWorld,
  foes,
  iconsOf,
  KONRAD,
  openSheet,
  openWorld,
  refusal,
  reload,
  rig,
  test,
  tracker,
  woundsOf,
  writesOf,
  YSOLDE,
} from "../faults/support.js";
import { FORMAT_2, FORMAT_3 } from "../rules-file/support.js";
import { askAndForecastExamples, firstExample, hookExample } from "./released-examples.js";
import { byId, savedWorld, worldFormat } from "./saved-world.js";

const upToDate = (kind, { type, system }) => migrate({ kind, type, system: { format: 1, ...system } }) ?? system;

/** Every document is there, with all that it stored, and each actor is as hurt as it was. */
async function expectAllStored(gm, { world, assessments }) {
  for (const name of ["Actor", "Item", "ChatMessage"]) {
    const loaded = byId(await gm.evaluate((name) => game.collections.get(name).map((entry) => entry.toObject()), name));
    for (const { _id, type, system, items = [] } of world[name] ?? [])
      expect(loaded[_id]).toMatchObject({
        system: upToDate(name, { type, system }),
        ...(name === "Actor" && { items: items.map((item) => ({ system: upToDate("Item", item) })) }),
      });
  }
  for (const [uuid, assessment] of Object.entries(assessments))
    expect(await api(gm, "assess", uuid)).toEqual(assessment);
}

async function expectAllDrawn(gm, { world, assessments }) {
  // An answer is drawn inside the card of its question.
  const cards = world.ChatMessage.filter(
    ({ system }) => !world.ChatMessage.some(({ _id }) => system.answers?.startsWith(_id)),
  );
  for (const { _id } of cards) await expect(cardOf(gm, _id).locator(".card-body").first()).toBeAttached();
  for (const uuid of [KONRAD, Object.keys(assessments).at(-1), ...(world.Item ?? []).map(({ _id }) => `Item.${_id}`)]) {
    await expect(await openSheet(gm, uuid)).toBeVisible();
    await gm.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .sheet.close()
          .then(() => null),
      uuid,
    );
  }
}

async function expectExamplesRun(gm) {
  await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.01));
  await api(gm, "rest", [KONRAD, YSOLDE], { days: 10, care: true });
  expect(await gm.evaluate(firstExample)).toEqual([-3, 60]);
  expect(await gm.evaluate(hookExample)).toBe(false);
}

// These worlds were played and saved on v13, so the run on v14 is also that of an upgrade.
test("a world saved in format 1 opens whole, and play goes on @both", async ({ join, settle }) => {
  const { world, assessments } = savedWorld();
  const gm = await join("gm", { world: "empty" });
  await openWorld(gm, world);

  await expectAllStored(gm, { world, assessments });

  await test.step("it is saved once, and every card keeps all that it held", async () => {
    expect(await gm.evaluate(() => sandbox.scrollingTexts), "old wounds announced again").toEqual([]);
    const saved = await exportWorld(gm);
    expect(worldFormat(saved)).toBe(DATA_FORMAT);
    expect(byId(saved.ChatMessage)).toMatchObject(byId(world.ChatMessage.map(({ _stats, ...card }) => card)));
    await reload(gm);
    expect((await writesOf(gm)).filter((name) => name !== "ActiveEffect")).toEqual([]);
  });

  await expectAllDrawn(gm, { world, assessments });

  await test.step("tokens still wear their icons", async () => {
    const drawn = await gm.locator(".token [data-status]").count();
    const worn = await gm.evaluate(
      () => canvas.scene.tokens.contents.flatMap(({ actor }) => actor.effects.contents).length,
    );
    expect(worn).toBeGreaterThan(5);
    expect(drawn).toBe(worn);
  });

  await test.step("its cards are history, rounds and days pass, and penalties hold", async () => {
    const waiting = world.ChatMessage.toSorted((a, b) => a.timestamp - b.timestamp).at(-1)._id;
    await expect(cardOf(gm, waiting)).toContainText("Grave wound");
    await expect(gm.locator('.chat-log .card :is([data-do="undo"], [data-do="apply"])')).toHaveCount(0);
    expect(await refusal(gm, "apply", waiting)).toContain("history");
    const { card: fresh } = await blow(gm, KONRAD, "grave");
    expect(await woundsOf(gm, YSOLDE)).toContain("minor head");
    await tracker(gm, "nextRound");
    expect(await woundsOf(gm, YSOLDE)).not.toContain("minor head");
    expect(await iconsOf(gm, BRUNE)).toContain("limping");
    await tracker(gm, "delete");
    await advance(gm, DAYS(5));
    await settle();
    expect([await iconsOf(gm, KONRAD), await api(gm, "malus", KONRAD, "physical")]).toEqual([
      expect.arrayContaining(["grave"]),
      -3,
    ]);
    await api(gm, "undo", fresh);
    expect(await woundsOf(gm, KONRAD)).not.toContain("grave chest");
    expect((await exportWorld(gm)).Actor).toHaveLength(world.Actor.length);
  });

  await expectExamplesRun(gm);
});

test("a world saved in format 2 opens whole, and play goes on @both", async ({ join }) => {
  const { world, assessments } = savedWorld(2);
  const card = (words) => world.ChatMessage.find(({ content }) => content.includes(words))._id;
  const coins = () => gm.evaluate((uuids) => uuids.map((uuid) => fromUuidSync(uuid).system.coins), [KONRAD, YSOLDE]);
  const gm = await join("gm", { world: "empty" });
  await openWorld(gm, world);
  await expectAllStored(gm, { world, assessments });
  await expectAllDrawn(gm, { world, assessments });

  await test.step("the GM's own rules, the party and a trapped region are kept", async () => {
    expect(await api(gm, "ruleset")).toMatchObject({ ...JSON.parse(FORMAT_2), format: RULESET_FORMAT });
    expect(await gm.evaluate(() => game.system.api.party().length)).toBe(4);
    const traps = await gm.evaluate(() => canvas.scene.regions.getName("Scree").behaviors.map(({ type }) => type));
    expect(traps).toEqual(["blessures.hazard"]);
  });

  await test.step("a waiting hazard is answered, and an old blow and an old gift are undone", async () => {
    await rig(gm, [[20, 20]]);
    await api(gm, "answer", YSOLDE, card("Hazard: Burning beam"));
    expect(await woundsOf(gm, YSOLDE)).toContain("grave chest");
    expect(await woundsOf(gm, KONRAD)).toContain("critical chest");
    await api(gm, "undo", card("Konrad: Dodge (Burning beam)"));
    expect(await woundsOf(gm, KONRAD)).not.toContain("critical chest");
    const [giver, taker] = await coins();
    await api(gm, "undo", card("Coins"));
    await expect.poll(coins).toEqual([giver + 12, taker - 12]);
  });

  await test.step("the examples of its release's API page run", async () => {
    await tracker(gm, "delete");
    await expectExamplesRun(gm);
    expect(await gm.evaluate(askAndForecastExamples)).toMatchObject({
      results: { answers: [{ actor: KONRAD, success: true }], waiting: [YSOLDE] },
      verdict: expect.any(String),
    });
  });
});

test("a world saved in format 3 opens whole, and its fight goes on @both", async ({ join }) => {
  const { world, assessments } = savedWorld(3);
  const card = (words) => world.ChatMessage.find(({ content }) => content.includes(words))._id;
  const gm = await join("gm", { world: "empty" });
  await openWorld(gm, world);
  await expectAllStored(gm, { world, assessments });
  await expectAllDrawn(gm, { world, assessments });
  expect(await api(gm, "ruleset")).toMatchObject({ ...JSON.parse(FORMAT_3), format: RULESET_FORMAT });
  const { bandits, boss } = await foes(gm);
  const captive = (await Promise.all(bandits.map((uuid) => iconsOf(gm, uuid)))).findIndex(({ length }) => length > 0);

  await rig(gm, [[2, 20]]);
  await api(gm, "defend", KONRAD, card("Trip"), { action: "dodge" });
  expect([await iconsOf(gm, KONRAD), await iconsOf(gm, bandits[captive])]).toEqual([["prone"], ["held"]]);
  await api(gm, "undo", card("Hold"));
  expect(await iconsOf(gm, bandits[captive])).toEqual([]);
  await tracker(gm, "nextTurn");
  await expect.poll(() => gm.evaluate((uuid) => fromUuidSync(uuid).system.hp.value, boss)).toBe(16);
  expect(await refusal(gm, "roll", boss, { action: "attack", target: KONRAD })).toContain("recharge");
});

test("rules that cannot be read are named to the GM, and left as they are", async ({ join }) => {
  const { User, Setting } = savedWorld().world;
  const stored = byId(Setting)["blessures.rules"];
  stored.value = JSON.stringify({ ...JSON.parse(stored.value), poisonFrom: "nasty" });
  const gm = await join("gm", { world: "empty" });
  await openWorld(gm, { User, Setting });
  await expect(gm.locator("#notifications")).toContainText(/rules cannot be read.*poisonFrom/);
  expect(byId((await exportWorld(gm)).Setting)["blessures.rules"].value).toBe(stored.value);
});
