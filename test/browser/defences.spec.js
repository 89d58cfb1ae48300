import {
  advance,
  answerOf,
  api,
  BRUNE,
  cardOf,
  foes,
  fromCompendium,
  itemOf,
  KONRAD,
  lastCard,
  lastMessage,
  lastNotification,
  openSheet,
  place,
  rollButton,
  target,
  woundsOf,
  YSOLDE,
} from "./support/play.js";
import { d20, expect, rig, test } from "./support/table.js";

test("a defence from the sheet or the hotbar answers the attack that waits, not a leftover target", async ({
  join,
  settle,
}) => {
  const gm = await join("gm");
  const player = await join("player1");
  const { bandits, boss } = await foes(gm);
  await api(gm, "inflict", bandits[0], { severity: "grave" });
  await target(player, bandits[0], YSOLDE);
  const sheet = await openSheet(player, KONRAD);
  const defends = async (click, threshold) => {
    await settle();
    await rig(player, d20(19));
    const before = await lastMessage(player);
    await click();
    await expect.poll(() => lastMessage(player)).not.toBe(before);
    await expect(answerOf(player, await lastMessage(player)).locator(".card-goal")).toHaveText(`against ${threshold}`);
  };

  const first = await api(gm, "roll", boss, { action: "attack", target: KONRAD });
  const second = await api(gm, "roll", bandits[1], { action: "attack", target: KONRAD, bonus: 1 });
  await api(gm, "undo", await api(gm, "roll", boss, { action: "attack", target: KONRAD, bonus: 5 }));
  await defends(() => rollButton(sheet, "parry").click(), 12);
  await expect(cardOf(gm, second).locator(".card-reply")).toHaveCount(1);

  const armour = await player.evaluate(
    (uuid) => fromUuidSync(uuid).items.find(({ type }) => type === "armour").uuid,
    KONRAD,
  );
  await defends(() => api(player, "clickItem", armour), 14);
  await expect(cardOf(gm, first).locator(".card-reply")).toHaveCount(1);
  await defends(() => rollButton(sheet, "dodge").click(), 11);

  // A hazard is answered in the same way, after any attack, and only until play has moved on.
  const waitingOn = async (id) => (await api(gm, "results", id)).waiting;
  const darts = await api(gm, "hazard", KONRAD, "Dart trap");
  await api(gm, "attack", [boss, bandits[1]], { target: KONRAD });
  await defends(() => rollButton(sheet, "dodge").click(), 15);
  expect(await waitingOn(darts)).toEqual([KONRAD]);
  await rig(player, d20(20));
  await api(player, "clickItem", await itemOf(player, KONRAD, "Buckler"));
  await expect.poll(() => waitingOn(darts)).toEqual([]);
  const stale = await api(gm, "hazard", KONRAD, "Dart trap");
  await advance(gm, 3600);
  await defends(() => rollButton(sheet, "dodge").click(), 11);
  expect(await waitingOn(stale)).toEqual([KONRAD]);

  // An area spell cannot be parried, so a parry meets the attack that came before it.
  const blow = await api(gm, "roll", boss, { action: "attack", target: KONRAD });
  await gm.evaluate(
    async ([caster, uuid, target]) => {
      const [spell] = await fromUuidSync(caster).createEmbeddedDocuments("Item", [(await fromUuid(uuid)).toObject()]);
      await game.system.api.cast(caster, spell, { target });
    },
    [bandits[1], await fromCompendium(gm, "Fireball"), KONRAD],
  );
  await defends(() => rollButton(sheet, "parry").click(), 14);
  await expect(cardOf(gm, blow).locator(".card-reply")).toHaveCount(1);

  // A weapon that has left since its dialog was opened strikes nobody.
  const sword = await itemOf(player, KONRAD, "Sword");
  await player.evaluate((uuid) => game.system.api.clickItem(uuid, new MouseEvent("click", { shiftKey: true })), sword);
  await api(player, "give", sword, YSOLDE);
  await player.locator('.blessures-dialog [type="submit"]').click();
  await expect(lastNotification(player)).toContainText("Konrad no longer has “Sword”");
});

test("a blow lands on someone who cannot defend, whoever deals it and whenever they fell", async ({ join, settle }) => {
  const gm = await join("gm");
  const player = await join("player1");
  const { bandits } = await foes(gm);
  const blow = { action: "attack", target: YSOLDE, aim: "leftArm" };

  const earlier = await api(gm, "roll", bandits[0], blow);
  await api(gm, "declare", YSOLDE, "unconscious");
  await expect(cardOf(gm, earlier).locator('[data-do="defend"]')).toHaveText([/Take the blow/]);
  await cardOf(gm, earlier).locator('[data-do="defend"]').click();
  await expect.poll(() => woundsOf(gm, YSOLDE)).toEqual(["light leftArm"]);

  const later = await api(gm, "roll", bandits[0], blow);
  await expect(cardOf(player, later)).toContainText("Cannot defend, and is hit without a roll.");
  expect(await woundsOf(gm, YSOLDE)).toEqual(["light leftArm", "light leftArm"]);
  await api(gm, "undo", later);

  await place(gm, BRUNE, 1, 1);
  await rig(player, d20(4));
  const shot = await api(player, "roll", BRUNE, { ...blow, item: await itemOf(player, BRUNE, "Dagger") });
  await settle();
  expect(await woundsOf(gm, YSOLDE)).toHaveLength(2);
  await api(gm, "declare", YSOLDE, "conscious");
  await api(player, "undo", shot);
  expect(await woundsOf(gm, YSOLDE)).toEqual(["light leftArm"]);
});

test("sheets and dialogs show only the numbers that count, and keep a hidden attack's secret", async ({ join }) => {
  const gm = await join("gm");
  const player = await join("player2");
  const { boss } = await foes(gm);
  const dialogOn = (page) => page.locator(".application", { has: page.locator('[name="bonus"]') });

  const npc = await openSheet(gm, boss);
  await expect(npc.locator('[data-roll="attack"]').first()).toContainText("Attack threshold 14");
  await expect(npc.locator('[data-roll="parry"]')).toHaveCount(0);
  await target(gm, YSOLDE);
  await rollButton(npc, "attack").click({ modifiers: ["Shift"] });
  await dialogOn(gm).locator('[name="aim"]').selectOption("head");
  await expect(dialogOn(gm)).toContainText("must beat a threshold of 10");
  await expect(dialogOn(gm).locator(".ledger")).toHaveCount(0);
  await dialogOn(gm).locator('[type="submit"]').click();
  await expect(lastCard(player)).toContainText("threshold 10");

  const sheet = await openSheet(player, YSOLDE);
  await rollButton(sheet, "dodge").click({ modifiers: ["Shift"] });
  await expect(dialogOn(player).locator('[name="threshold"]')).toHaveValue("10");
  await rig(player, d20(20));
  await dialogOn(player).locator('[type="submit"]').click();
  await expect(lastCard(player)).toContainText("Success by 15");

  await gm.evaluate(() =>
    game.release.generation >= 14
      ? game.settings.set("core", "messageMode", "blind")
      : game.settings.set("core", "rollMode", "blindroll"),
  );
  await rig(gm, d20(10));
  await api(gm, "roll", BRUNE, { action: "attack", target: YSOLDE });
  await expect(lastCard(player)).toContainText("secret threshold");
  await rollButton(sheet, "dodge").click({ modifiers: ["Shift"] });
  await expect(dialogOn(player)).toContainText("Hidden attack");
  await expect(dialogOn(player)).not.toContainText("Brune");
  await expect(dialogOn(player).locator('[name="threshold"], .odds')).toHaveCount(0);
});

test("the sheet does not answer an attack that play has left behind", async ({ join }) => {
  const gm = await join("gm");
  const { bandits, boss } = await foes(gm);
  const sheet = await openSheet(gm, KONRAD);
  const lapses = [() => api(gm, "declare", bandits[0], "dead"), () => api(gm, "rest", boss, { days: 3 })];
  await api(gm, "inflict", boss, { severity: "grave", location: "chest" });
  // A report only lists someone who has news, as when this one heals.
  await api(gm, "inflict", boss, { severity: "light", location: "leftLeg" });
  for (const [place, lapse] of lapses.entries()) {
    await api(gm, "roll", bandits[place], { action: "attack", target: KONRAD, threshold: 15 });
    await lapse();
    if (place === 1) await expect(lastCard(gm).locator(".chips"), "a boss with an open wound").toHaveText("Hurt");
    await rig(gm, d20(20));
    await rollButton(sheet, "dodge").click();
    await expect(lastCard(gm).locator(".card-goal")).toHaveText(/ 11 Masterstroke$/);
  }
});
