import {
  api,
  BRUNE,
  cardOf,
  foes,
  KONRAD,
  lastCard,
  lastMessage,
  lastNotification,
  messageCount,
  openSheet,
  refusal,
  rollButton,
  target,
  update,
  woundsOf,
  YSOLDE,
} from "./support/play.js";
import { d20, expect, rig, test } from "./support/table.js";

const [BANDIT, CAPTAIN] = ["Actor.npcBandit0000000", "Actor.npcBoss000000000"];
const CHEST = 5;
const dialogOn = (page) => page.locator(".blessures-dialog");
const closeSheet = (page, uuid) => page.evaluate(async (uuid) => Boolean(await fromUuidSync(uuid).sheet.close()), uuid);

async function openCrowd(gm) {
  await gm.locator('[data-command="crowd"]').click();
  return dialogOn(gm);
}

test("selected NPCs attack in two clicks, and a blow at many stays short", async ({ join, settle }) => {
  const [gm, one, two] = [await join("gm"), await join("player1"), await join("player2", { lang: "fr" })];
  const { bandits, boss } = await foes(gm);
  const crowd = [bandits[0], bandits[1], boss];
  await gm.evaluate((uuids) => {
    for (const uuid of uuids) fromUuidSync(uuid).getActiveTokens()[0].control({ releaseOthers: false });
  }, crowd);
  await target(gm, KONRAD, YSOLDE);
  const before = await messageCount(gm);
  await (await openCrowd(gm)).locator('[type="submit"]').dblclick();
  await expect(lastCard(one).locator(".card-row")).toHaveText([/Konrad[^]*threshold 1[25]/, /Ysolde/]);
  await expect(lastCard(two).locator(".card-row").first()).toContainText("Ysolde");
  await expect(lastCard(two).locator('[data-do="defend"]')).toHaveCount(2);
  expect(await messageCount(gm)).toBe(before + 1);
  await api(gm, "undo", await lastMessage(gm));

  const gang = await api(gm, "attack", crowd, { target: YSOLDE });
  await expect(cardOf(one, gang)).toContainText("Bandit");
  await expect(cardOf(one, gang)).toContainText("outnumbered: +2");
  await expect(two.locator(`.chat-log [data-message-id="${gang}"] .message-sender`)).toContainText(" et Bandit");
  await api(gm, "setState", bandits[0], "defeated");
  await settle();
  await rig(two, d20(8, 13));
  await rollButton(await openSheet(two, YSOLDE), "dodge").click();
  await expect(cardOf(gm, gang).locator(".card-goal")).toHaveText("against 16");
  await expect.poll(() => woundsOf(gm, YSOLDE)).toHaveLength(1);
  expect(await refusal(gm, "undo", gang)).toContain("later cards");
  expect(await refusal(gm, "attack", bandits[0], { target: KONRAD })).toContain("is defeated");
  expect(await refusal(gm, "attack", crowd, { target: boss })).toContain("wrong side");
  expect(await refusal(one, "attack", crowd, { target: KONRAD })).toContain("Only the GM");

  await gm.evaluate(async (uuid) => Boolean(await fromUuidSync(uuid).token.update({ hidden: true })), bandits[1]);
  const ambush = await api(gm, "attack", [boss, bandits[1]], { target: KONRAD });
  await expect(cardOf(one, ambush)).toContainText("Hidden attack");
  await expect(cardOf(two, ambush)).toHaveCount(0);
  expect(await one.evaluate((id) => JSON.stringify(game.messages.get(id)), ambush)).not.toContain('Bandit"');
  await rig(one, d20(20));
  await cardOf(one, ambush).locator('[data-defence="dodge"]').click();
  await expect(lastCard(one).locator(".card-verdict")).toHaveText(/secret threshold Masterstroke\s+Success\s*$/);
  await expect(lastCard(gm).locator(".card-goal")).toHaveText("against 15 Masterstroke");

  const goblins = await gm.evaluate(async () => {
    const made = await Actor.createDocuments(Array.from({ length: 12 }, () => ({ name: "Goblin", type: "npc" })));
    return made.map(({ uuid }) => uuid);
  });
  await rig(gm, d20(20));
  const sweep = cardOf(one, await api(gm, "roll", KONRAD, { action: "attack", target: goblins, bonus: 20 }));
  await expect(sweep.locator(".card-terms")).toContainText("Several targets−22");
  await expect(sweep.locator(".card-verdict")).toHaveText([/Goblin ×12/]);
  await expect(sweep.locator(".card-row:visible")).toHaveCount(5);
  await sweep.getByText("7 more").click();
  await expect(sweep.locator(".card-row:visible")).toHaveCount(12);
  await expect(sweep.locator(".card-row").last()).toContainText("Goblin (12)");
});

test("a whole fight is played with no scene at all @both", async ({ join, settle }) => {
  const gm = await join("gm");
  const spy = await gm.evaluate(async () => {
    await Combat.deleteDocuments(game.combats.map(({ id }) => id));
    await Scene.deleteDocuments(game.scenes.map(({ id }) => id));
    return (await Actor.create({ name: "Spy", type: "npc" })).uuid;
  });
  await update(gm, CAPTAIN, { name: "The duke" });
  const [one, two] = [await join("player1"), await join("player2")];
  for (const uuid of [KONRAD, YSOLDE, BANDIT, spy, CAPTAIN]) {
    await (await openSheet(gm, uuid)).getByRole("button", { name: "Add to the fight" }).click();
    await settle();
    await closeSheet(gm, uuid);
  }
  await gm.evaluate(async () => {
    await game.combat.combatants.find(({ name }) => name === "Spy").update({ hidden: true });
    await game.combat.startCombat();
  });

  await settle();
  const tracked = await one.evaluate(() => game.combat.turns.filter(({ visible }) => visible).map(({ name }) => name));
  expect(tracked.sort()).toEqual(["Bandit", "Bandit captain", "Konrad", "Ysolde"]);
  await gm.evaluate(async () => Boolean(await game.combat.combatants.getName("Bandit").update({ name: "A lookout" })));

  // The captain asks whom he attacks, and no route lets him wound himself.
  await rig(gm, d20(1));
  await api(gm, "roll", CAPTAIN, { action: "attack", atStake: true });
  expect(await woundsOf(gm, CAPTAIN)).toEqual([]);
  const captain = await openSheet(gm, CAPTAIN);
  await rollButton(captain, "attack").click();
  await dialogOn(gm).getByRole("button", { name: "Konrad" }).click();
  await rig(one, d20(20));
  await lastCard(one).locator('[data-defence="parry"]').click();
  await expect(lastCard(gm).locator(".card-goal")).toHaveText("against 14 Masterstroke");

  // The tracker's NPCs gang up, but for the one in hiding.
  await closeSheet(gm, CAPTAIN);
  await (await openCrowd(gm)).locator('[name="all"]').selectOption(YSOLDE);
  await dialogOn(gm).locator('[type="submit"]').click();
  await expect(lastCard(two)).toContainText("threshold 15");
  await expect(lastCard(two)).toContainText("A lookout");
  await rig(two, d20(20));
  await lastCard(two).locator('[data-defence="dodge"]').click();
  await expect(lastCard(two)).toContainText("Success");

  // Konrad picks his opponent by name.
  await rollButton(await openSheet(one, KONRAD), "attack").click({ modifiers: ["Shift"] });
  await expect(dialogOn(one).locator(".opponents label")).toHaveCount(2);
  await expect(dialogOn(one)).not.toContainText("Spy");
  await dialogOn(one).locator(`input[value="${BANDIT}"]`).check();
  await rig(one, d20(20, CHEST));
  await dialogOn(one).locator('[type="submit"]').click();
  await expect(lastCard(two)).toContainText("Defeated.");
  await closeSheet(one, KONRAD);

  // A success with no target is applied afterwards: once, until that is undone.
  await rig(one, d20(10, CHEST));
  const loose = await api(one, "roll", BRUNE, { action: "attack", bonus: 3 });
  await expect(cardOf(two, loose).locator('[data-do="applyTo"]')).toHaveCount(0);
  await cardOf(one, loose).locator('[data-do="applyTo"]').click();
  await dialogOn(one).locator(`[data-uuid="${CAPTAIN}"]`).click();
  await expect.poll(() => woundsOf(gm, CAPTAIN)).toHaveLength(1);
  await expect(cardOf(gm, loose).locator('[data-do="applyTo"]')).toHaveCount(0);
  expect(await refusal(gm, "applyTo", loose, CAPTAIN)).toContain("applied already");
  await api(one, "undo", await lastMessage(gm));
  expect(await woundsOf(gm, CAPTAIN)).toEqual([]);
  await settle();
  await Promise.allSettled([gm, one].map((page) => api(page, "applyTo", loose, YSOLDE)));
  await settle();
  await expect(two.locator('.chat-log [data-defence="dodge"]')).toHaveCount(1);

  // What the GM has undone, a player cannot apply again.
  await rig(one, d20(20));
  const overruled = await api(one, "roll", BRUNE, { action: "attack" });
  await api(gm, "undo", await api(one, "applyTo", overruled, CAPTAIN));
  await expect(cardOf(gm, overruled).locator('[data-do="applyTo"]')).toHaveCount(1);
  await settle();
  await expect(cardOf(one, overruled).locator('[data-do="applyTo"]')).toHaveCount(0);
  expect(await refusal(one, "applyTo", overruled, CAPTAIN)).toContain("no longer can be");

  // The GM finishes the captain by hand.
  const sheet = await openSheet(gm, CAPTAIN);
  const types = async (text, left) => {
    await sheet.locator('[name="hitPointsChange"]').fill(text);
    await sheet.locator('[name="hitPointsChange"]').press("Enter");
    await settle();
    await expect(sheet.locator(".hit-points")).toContainText(`${left} of 20`);
  };
  await types("− 6", 14);
  await expect(sheet.locator(".ladder li")).toHaveText(["Unhurt", "Hurt", "Wounded", "Defeated"]);
  await types("+2", 16);
  await expect(lastCard(one)).toContainText("Regains 2 hit points.");
  await types("many", 16);
  await expect(lastNotification(gm)).toContainText("Hit points");
  await types("3", 3);
  await api(gm, "undo", await lastMessage(gm));
  await sheet.getByRole("button", { name: "Defeated" }).click();
  await expect(lastCard(two)).toContainText("Defeated.");
  await expect(sheet.locator(".ladder li")).toHaveText(["Unhurt", "Wounded", "Defeated"]);
  // A fight that is stepped back to before its first round has still been fought.
  await gm.evaluate(async () => Boolean(await (await game.combat.previousRound()).delete()));
  await expect(lastCard(two)).toContainText("End of the fight");
});
