import { addAxe } from "./support/axe.js";
import { startFight, tracker } from "../faults/support.js";
import {
  advance,
  api,
  BRUNE,
  cardOf,
  expectIcons,
  foes,
  itemOf,
  KONRAD,
  lastCard,
  lastMessage,
  messageCount,
  openSheet,
  openTab,
  refusal,
  TANCREDE,
  target,
  tokenOf,
  update,
  woundsOf,
  YSOLDE,
} from "./support/play.js";
import { action, closeWindows, createItem, dialogOf } from "./support/screens.js";
import { d20, expect, reload, rig, test } from "./support/table.js";

async function openManoeuvres(page, uuid) {
  await action(await openSheet(page, uuid), "manoeuvres").click();
  return dialogOf(page);
}

/** Two clicks on a sheet. Gives the card's id. */
async function make(page, uuid, name, ...faces) {
  await rig(page, d20(...faces));
  const dialog = await openManoeuvres(page, uuid);
  await dialog.getByRole("button", { name }).click();
  await expect(dialog).toBeHidden();
  await closeWindows(page);
  return lastMessage(page);
}

const isEquipped = (page, uuid) => page.evaluate((uuid) => fromUuidSync(uuid).system.equipped, uuid);

test("two players take a bandit alive @both", async ({ join, settle }) => {
  const [gm, konrad, tancrede] = [await join(), await join("player1"), await join("player2")];
  const [bandit] = (await foes(gm)).bandits;
  const sword = await itemOf(gm, bandit, "Sword");
  await startFight(gm, [TANCREDE, KONRAD, bandit]);
  await settle();

  await test.step("only what makes sense is offered, with its odds, and help is good for one roll", async () => {
    const dialog = await openManoeuvres(konrad, KONRAD);
    await expect(dialog.locator(".manoeuvres button")).toHaveText([
      /Subdue.*85%/s,
      /Trip.*80%/s,
      /Hold.*80%/s,
      /Disarm.*65%/s,
      /Guard/,
      /Flee.*55%/s,
      /Help: Tancrède/,
    ]);
    await addAxe(konrad);
    expect(await dialog.evaluate(async (element) => (await axe.run(element)).violations)).toEqual([]);
    await make(tancrede, TANCREDE, /^Help: Konrad/);
    await expect(dialog.getByRole("button", { name: /^Disarm/ })).toContainText("75%");
    await expectIcons(gm, KONRAD, ["helped"]);
    await closeWindows(konrad);
  });

  await test.step("the sword falls, and comes back if that is undone", async () => {
    const disarm = await make(konrad, KONRAD, /^Disarm/, 6);
    await expectIcons(gm, KONRAD, []);
    expect(await isEquipped(gm, sword)).toBe(false);
    await api(gm, "undo", disarm);
    expect(await isEquipped(gm, sword)).toBe(true);
    await expectIcons(gm, KONRAD, ["helped"]);
    await api(gm, "apply", disarm);
    expect(await isEquipped(gm, sword)).toBe(false);
  });

  await test.step("tripped and held, the bandit is weaker, and it is its holder who lets go", async () => {
    await make(tancrede, TANCREDE, /^Trip/, 12);
    await expectIcons(konrad, bandit, ["prone"]);
    await make(konrad, KONRAD, /^Hold/, 12);
    await expectIcons(tancrede, bandit, ["prone", "held"]);
    expect(await api(gm, "thresholds", bandit)).toEqual({ attack: 7, defence: 9 });
    expect(await refusal(tancrede, "roll", TANCREDE, { manoeuvre: "letGo", target: bandit })).toContain("Tancrède");
    const letGo = await make(konrad, KONRAD, /^Let go/);
    await expectIcons(gm, bandit, ["prone"]);
    await api(gm, "undo", letGo);
    await make(gm, bandit, /^Break free/, 2);
    await expectIcons(gm, bandit, ["prone", "held"]);
  });

  await test.step("the hold ends when Konrad falls, and is back if he never did", async () => {
    await api(gm, "inflict", KONRAD, { severity: "critical", location: "head" });
    const fall = await lastMessage(gm);
    await expectIcons(tancrede, bandit, ["prone"]);
    await reload(gm);
    await api(gm, "undo", fall);
    await expectIcons(tancrede, bandit, ["prone", "held"]);
  });

  await make(tancrede, TANCREDE, /^Subdue/, 19, 3);
  expect(await api(gm, "assess", bandit)).toMatchObject({ out: true, wounds: [{ severity: "grave" }] });
  expect([await woundsOf(gm, KONRAD), await woundsOf(gm, TANCREDE)]).toEqual([[], []]);
});

test("a manoeuvre that cannot work is refused before any die, and an NPC makes its own", async ({ join }) => {
  const [gm, player] = [await join(), await join("player1")];
  const { bandits, boss } = await foes(gm);
  await update(gm, bandits[0], { "system.body": "formless" });
  await update(gm, await itemOf(gm, boss, "Greatsword"), { "system.natural": true });
  await player.evaluate(() => {
    CONFIG.Dice.randomUniform = () => {
      throw new Error("A die was thrown");
    };
  });
  const cards = await messageCount(gm);
  for (const [uuid, manoeuvre, target, reason] of [
    [KONRAD, "disarm", boss, "holds no weapon that could be dropped"],
    [KONRAD, "trip", bandits[0], "has no legs"],
    [KONRAD, "help", KONRAD, "Konrad can only help someone else"],
    [KONRAD, "hold", undefined, "Target or name them"],
    [KONRAD, "standUp", undefined, "Konrad"],
    [KONRAD, "juggle", undefined, "juggle"],
    [BRUNE, "hold", boss, "Not in contact"],
    [BRUNE, "flee", undefined, "no foe in contact"],
  ])
    expect(await refusal(player, "roll", uuid, { manoeuvre, target }), manoeuvre).toContain(reason);
  expect(await messageCount(gm)).toBe(cards);

  await target(gm, KONRAD);
  const trip = await make(gm, bandits[1], /^Trip/);
  await rig(player, d20(3));
  await cardOf(player, trip).getByRole("button", { name: /Dodge/ }).click();
  await expectIcons(gm, KONRAD, ["prone"]);
  await make(player, KONRAD, /^Stand up/);
  await expectIcons(gm, KONRAD, []);
  expect(await woundsOf(gm, KONRAD)).toEqual([]);
});

test("a condition comes from a token's menu, a spell, a hazard or the API, and ends by itself @both", async ({
  join,
}) => {
  const [gm, player] = [await join(), await join("player2")];
  const { bandits } = await foes(gm);
  const giving = (status, duration) => [{ name: status, statuses: [status], transfer: false, duration }];

  await test.step("the token's menu makes a card, either way", async () => {
    await (await tokenOf(gm, bandits[0])).click();
    await gm.locator('select[data-key="status"]').selectOption("prone");
    await expect(lastCard(player)).toContainText("Falls");
    await expectIcons(player, bandits[0], ["prone"]);
    await gm.locator('select[data-key="status"]').selectOption("prone");
    await expectIcons(player, bandits[0], []);
    await api(gm, "undo", await lastMessage(gm));
    await expectIcons(player, bandits[0], ["prone"]);
  });

  await test.step("a player's spell puts to sleep, until a wound or its time", async () => {
    const spell = await player.evaluate(
      async ([uuid, effects]) =>
        (await Item.create({ name: "Lull", type: "spell", effects }, { parent: fromUuidSync(uuid) })).uuid,
      [YSOLDE, giving("asleep", { seconds: 600 })],
    );
    await rig(player, d20(15));
    await api(player, "cast", YSOLDE, spell, { target: bandits.slice(1) });
    await expectIcons(gm, bandits[1], ["asleep"]);
    expect(await refusal(gm, "roll", bandits[1], { action: "attack", target: KONRAD })).toContain("asleep");
    await api(gm, "inflict", bandits[1], { severity: "light", location: "chest" });
    await expectIcons(gm, bandits[1], ["wounded"]);
    await expectIcons(gm, bandits[2], ["asleep"]);
    await advance(gm, 600);
    await expectIcons(gm, bandits[2], []);
  });

  await test.step("a net holds whoever fails, until they break free", async () => {
    const net = await createItem(gm, {
      name: "Net",
      type: "hazard",
      system: { wounds: false },
      effects: giving("held"),
    });
    const card = await api(gm, "hazard", [TANCREDE], net);
    await rig(player, d20(2, 18));
    await api(player, "answer", TANCREDE, card);
    await expectIcons(gm, TANCREDE, ["held"]);
    await api(player, "roll", TANCREDE, { manoeuvre: "breakFree" });
    await expectIcons(gm, TANCREDE, []);
  });

  await test.step("a player sets their own characters' conditions, and no one else's", async () => {
    const card = await api(player, "setCondition", [YSOLDE, TANCREDE], "covered");
    await expectIcons(gm, YSOLDE, ["covered"]);
    await api(player, "undo", card);
    await expectIcons(gm, TANCREDE, []);
    expect(await refusal(player, "setCondition", KONRAD, "prone")).toContain("Konrad");
    await api(gm, "setCondition", KONRAD, "asleep");
    await api(player, "setCondition", KONRAD, "asleep", { active: false });
    await expectIcons(gm, KONRAD, []);
  });

  await test.step("switched off, a condition does nothing, and is there again when they are back on", async () => {
    await api(gm, "setCondition", YSOLDE, "asleep");
    await api(gm, "useRuleset", "d20", { byTheBook: true });
    await expectIcons(player, YSOLDE, []);
    await api(player, "roll", YSOLDE, { action: "perception" });
    expect(await refusal(player, "guard", YSOLDE)).toContain("plays without");
    await api(gm, "useRuleset", "d20");
    await expectIcons(player, YSOLDE, ["asleep"]);
  });
});

test("the GM starts a fight with one side surprised, which lasts each one's first turn", async ({ join }) => {
  const gm = await join();
  const { bandits, boss } = await foes(gm);
  await startFight(gm, [bandits[0], KONRAD, boss], { start: false });
  await openTab(gm, "combat");
  await gm.getByRole("button", { name: "Foes surprised" }).click();
  await expect(gm.locator(".blessures-tracker-surprise")).toHaveCount(0);
  expect(await refusal(gm, "roll", bandits[0], { action: "attack", target: KONRAD })).toContain("is surprised");
  await tracker(gm, "nextTurn");
  await expectIcons(gm, bandits[0], []);
  await expectIcons(gm, boss, ["surprised"]);
  expect((await api(gm, "thresholds", boss)).defence).toBe(12);

  await api(gm, "guard", KONRAD);
  await tracker(gm, "nextTurn", "nextTurn");
  await expectIcons(gm, boss, []);
  await expectIcons(gm, KONRAD, ["guarding"]);
  await tracker(gm, "nextTurn");
  await expectIcons(gm, KONRAD, []);
});
