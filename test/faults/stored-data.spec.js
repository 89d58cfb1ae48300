import { LIMITS } from "../../src/rules/limits";
import {
  advance,
  api,
  BRUNE,
  cardOf,
  DAYS,
  expect,
  exportWorld,
  foes,
  iconsOf,
  inflict,
  itemOf,
  KONRAD,
  lastMessage,
  newCharacter,
  notices,
  openSheet,
  openWorld,
  refusal,
  rig,
  stored,
  test,
  update,
  woundsOf,
  writesOf,
  YSOLDE,
} from "./support.js";

const row = (rows, uuid) => rows.find(({ _id }) => uuid.endsWith(_id));

test("data from a later version is refused, and left as it is @both", async ({ join, settle }) => {
  const gm = await join("gm");
  await inflict(gm, KONRAD, "light");
  const konradsCard = await lastMessage(gm);
  await inflict(gm, BRUNE, "light", "chest", { origin: "magical" });
  const card = await lastMessage(gm);
  const potion = await itemOf(gm, YSOLDE, "Mana potion");
  const world = await exportWorld(gm);
  const later = (world) => [
    row(world.Actor, KONRAD),
    row(row(world.Actor, YSOLDE).items, potion),
    row(world.ChatMessage, card),
  ];
  for (const { system } of later(world)) Object.assign(system, { format: 99, unknownToUs: true });
  await openWorld(gm, world);

  await test.step("an actor, an item and a card", async () => {
    const calls = [
      ["inflict", KONRAD, { severity: "light" }],
      ["undo", konradsCard],
      ["useItem", potion],
      ["undo", card],
    ];
    for (const call of calls) expect(await refusal(gm, ...call), call[0]).toMatch(/later version/);
    await update(gm, KONRAD, { "system.ratings.will": 1 });
    await update(gm, potion, { "system.quantity": 9 });
    await expect(notices(gm).filter({ hasText: "later version" })).toHaveCount(2);
    await expect(cardOf(gm, card)).toContainText("later version");
    await expect(cardOf(gm, await api(gm, "rest", [KONRAD, YSOLDE], { days: 9 }))).toContainText(
      "Could not be processed: Konrad",
    );
    expect(later(await exportWorld(gm))).toEqual(later(world));
  });

  const settings = { "blessures.format": "99", "blessures.rules": JSON.stringify({ format: 99 }) };
  for (const [_id, value] of Object.entries(settings)) {
    await test.step(`a world, by its ${_id}`, async () => {
      await openWorld(gm, {
        ...world,
        Setting: [...world.Setting.filter((setting) => setting._id !== _id), { _id, value }],
      });
      await expect(notices(gm)).toContainText("saved by a later version");
      const calls = [
        ["inflict", BRUNE, { severity: "light" }],
        ["undo", konradsCard],
        ["rest", BRUNE, { days: 1 }],
        ["useRuleset", "d20"],
      ];
      for (const call of calls) expect(await refusal(gm, ...call), call[0]).toMatch(/later version/);
      expect(await writesOf(gm)).toEqual([]);
      await advance(gm, DAYS(9));
      await settle();
      expect(await writesOf(gm)).toEqual(["Setting"]);
    });
  }
});

test("an invalid wound stays visible and fixable @both", async ({ join, settle }) => {
  const gm = await join("gm");
  const ids = [];
  for (const name of ["Bite", "Gash", "Sound"])
    ids.push(await inflict(gm, KONRAD, "light", "chest", { name, origin: "magical" }));
  const world = await exportWorld(gm);
  const { wounds } = row(world.Actor, KONRAD).system;
  wounds[ids[0]].location = "antenna";
  wounds[ids[1]].severity = 7;
  await openWorld(gm, world);
  const sheet = await openSheet(gm, KONRAD);
  await expect(sheet.locator(".unsound")).toHaveText([/Bite.*antenna/s, /Gash.*7/s]);

  const before = await stored(gm, KONRAD);
  await update(gm, KONRAD, { "system.ratings.will": 1 });
  await update(gm, KONRAD, { [`system.wounds.${ids[2]}.note`]: "Itches" });
  before.ratings.will = 1;
  before.wounds[ids[2]].note = "Itches";
  expect(await stored(gm, KONRAD), "one-field edits reset nothing else").toEqual(before);
  await advance(gm, DAYS(9));
  await settle();
  expect((await stored(gm, KONRAD)).wounds[ids[0]]).toEqual(before.wounds[ids[0]]);

  await sheet.locator(".unsound button").first().click();
  const dialog = gm.locator(".application", { has: gm.locator(".severity-options input[name=severity]") }).last();
  await dialog.locator("select[name=location]").selectOption("leftLeg");
  await dialog.locator("button[type=submit]").click();
  await expect(sheet.locator(".unsound")).toHaveCount(1);
  expect((await stored(gm, KONRAD)).wounds[ids[0]]).toMatchObject({
    name: "Bite",
    origin: "magical",
    location: "leftLeg",
  });
  expect(await woundsOf(gm, KONRAD)).toEqual(["light leftLeg", "light chest"]);
});

test("limits @both", async ({ join }) => {
  test.slow();
  const gm = await join("gm");
  const { boss, bandits } = await foes(gm);

  await test.step("input past a limit is refused in words", async () => {
    const crowd = await gm.evaluate(
      async (length) =>
        (await Actor.createDocuments(Array.from({ length }, () => ({ name: "Rat", type: "npc" })))).map(
          ({ uuid }) => uuid,
        ),
      LIMITS.targets + 1,
    );
    const id = await inflict(gm, boss, "light");
    const wound = (await stored(gm, boss)).wounds[id];
    const wounds = Array.from({ length: LIMITS.openWounds - 1 }, (_, index) => [
      String(index).padStart(16, "w"),
      wound,
    ]);
    await update(gm, boss, { "system.wounds": Object.fromEntries(wounds) });
    await writesOf(gm);
    expect(await refusal(gm, "inflict", boss, { severity: "light" })).toMatch(/as many open wounds/);
    expect(await refusal(gm, "roll", KONRAD, { action: "attack", target: crowd })).toMatch(/20 targets at most/);
    expect(await refusal(gm, "inflict", KONRAD, { severity: "light", name: "x".repeat(LIMITS.name + 1) })).toMatch(
      /120 characters/,
    );
    expect(await refusal(gm, "inflict", KONRAD, { margin: LIMITS.margin + 1 })).toMatch(/0 to 1,000/);
    expect(await refusal(gm, "roll", KONRAD, { action: "parry", bonus: LIMITS.modifier + 1 })).toMatch(/to 100/);
    expect(await refusal(gm, "rest", KONRAD, { days: LIMITS.restDays + 1 })).toMatch(/to 36,500/);
    expect(await writesOf(gm)).not.toContain("ChatMessage");
  });

  await update(gm, bandits[0], { "system.mode": "track" });
  for (const [name, uuid] of Object.entries({ "a linked actor": await newCharacter(gm), "a token": bandits[0] })) {
    await test.step(`history stays bounded on ${name}, and a forgotten card is inert`, async () => {
      await inflict(gm, uuid, "grave");
      const oldest = await lastMessage(gm);
      // Each card deals a minor wound and lets it fade, which leaves a receipt and a closed wound.
      await gm.evaluate(
        async ([actor, length]) => {
          const orders = [{ type: "wound", severity: "minor" }, { type: "breather" }].map((order) => ({
            actor,
            order,
          }));
          const cards = await ChatMessage.createDocuments(
            Array.from({ length }, () => ({ type: "action", system: { source: actor, orders } })),
          );
          await game.system.api.apply(cards.at(-1));
        },
        [uuid, LIMITS.receipts],
      );
      const { receipts, wounds } = await stored(gm, uuid);
      expect(Object.keys(receipts)).toHaveLength(LIMITS.receipts);
      expect(Object.keys(wounds).length).toBeLessThanOrEqual(LIMITS.closedWounds + 2);

      for (const call of ["undo", "apply"]) expect(await refusal(gm, call, oldest)).toMatch(/too old/);
      for (const system of [{ undone: true }, { undone: false, revision: 1 }])
        await update(gm, `ChatMessage.${oldest}`, { system });
      await gm.evaluate(() => sandbox.idle());
      expect([await woundsOf(gm, uuid), await iconsOf(gm, uuid)]).toEqual([["grave chest"], ["grave"]]);
    });
  }
});

test("each reads a card in their own language, and a long log costs no write", async ({ join, settle }) => {
  const gm = await join("gm");
  const player = await join("player2", { lang: "fr" });
  const { boss } = await foes(gm);
  const spell = await itemOf(player, YSOLDE, "Fire bolt");
  await update(player, spell, { name: "Flammèche" });
  await player.evaluate(async (uuid) => {
    const skills = Array.from({ length: 200 }, (_, index) => ({ name: `Talent ${index}`, type: "skill" }));
    await fromUuidSync(uuid).createEmbeddedDocuments("Item", skills);
  }, YSOLDE);
  await rig(player, [
    [13, 20],
    [5, 20],
  ]);
  const id = await api(player, "cast", YSOLDE, spell, { target: boss });
  await settle();

  const [english, french] = await Promise.all([gm, player].map((page) => cardOf(page, id).innerText()));
  expect(english).toMatch(/Flammèche.*Success by.*chest/is);
  expect(french).toMatch(/Flammèche.*Réussi de.*poitrine/is);
  expect(french.match(/\d+/g)).toEqual(english.match(/\d+/g));
  expect(english + french).not.toContain("BLESSURES");

  const world = await exportWorld(gm);
  const card = row(world.ChatMessage, id);
  expect(Buffer.byteLength(JSON.stringify(card))).toBeLessThan(3000);
  await player.close();
  const _stats = { ...card._stats, createdTime: 1, modifiedTime: 1 };
  for (let count = 0; count < 2000; count++)
    world.ChatMessage.push({ ...card, _stats, _id: String(count).padStart(16, "m") });
  await openWorld(gm, world);
  await settle();
  expect(await gm.evaluate(() => game.messages.size)).toBeGreaterThan(2000);
  expect(await writesOf(gm)).toEqual([]);
});
