/** Purses, gifts, loot and ammunition, at a table of several clients. */
import * as play from "./support/play.js";
import { action, dialogOf, drop, showTab } from "./support/screens.js";
import { expect, rig, test } from "./support/table.js";

const { api, cardOf, itemOf, lastCard, lastNotification, openSheet, refusal, BRUNE, KONRAD, YSOLDE } = play;

/** How many of an item each of these actors has. With no name, their coins. */
const held = (page, name, ...uuids) =>
  page.evaluate(
    ([name, uuids]) =>
      uuids
        .map((uuid) => fromUuidSync(uuid))
        .map(({ items, system }) => {
          const counts = items.filter((item) => item.name === name).map((item) => item.system.quantity ?? 1);
          return name ? counts.reduce((a, b) => a + b, 0) : system.coins;
        }),
    [name, uuids],
  );
const press = (card, name) => card.getByRole("button", { name, exact: true }).click();
const rowOf = (sheet, name) => sheet.locator(".tab.active .item", { hasText: name });

test("two players share coins and gear with no GM, then loot a bandit with the GM's leave @both", async ({
  join,
  settle,
}) => {
  const [konrad, ysolde] = [await join("player1"), await join("player2")];
  const sheet = await openSheet(konrad, KONRAD);
  await showTab(sheet, "gear");
  const purse = sheet.locator('[name="system.coins"]');
  for (const typed of ["30", "−5", "-26"]) {
    await purse.fill(typed);
    await purse.press("Enter");
  }
  await expect(lastNotification(konrad)).toContainText("holds 25");
  await action(sheet, "giveCoins").click();
  await dialogOf(konrad).getByLabel("How many?").fill("10");
  await dialogOf(konrad).getByRole("button", { name: "Ysolde" }).dblclick();
  await play.expectApplied(lastCard(ysolde));
  expect(await held(ysolde, "", KONRAD, YSOLDE)).toEqual([15, 10]);

  await rowOf(sheet, "Bandages").locator('[data-change="1"]').click({ clickCount: 3 });
  await drop(sheet.locator(".masthead"), await play.fromCompendium(konrad, "Bandages"));
  await expect(rowOf(sheet, "Bandages")).toContainText("×6");
  const bandages = await itemOf(konrad, KONRAD, "Bandages");
  expect(await refusal(konrad, "give", bandages, YSOLDE, { quantity: 7 })).toMatch(/only 6, not 7/);
  expect(await refusal(konrad, "give", bandages, YSOLDE, { quantity: 1.5 })).toMatch(/whole number/);
  expect(await refusal(konrad, "give", bandages, KONRAD)).toMatch(/both the giver/);
  expect(await refusal(ysolde, "give", bandages, YSOLDE)).toMatch(/do not own/);
  const gift = await api(konrad, "give", bandages, YSOLDE, { quantity: 4 });
  expect(await api(konrad, "toText", gift)).toContain("Konrad gives Ysolde: Bandages ×4.");
  await api(ysolde, "give", await itemOf(ysolde, YSOLDE, "Bandages"), KONRAD, { quantity: 1 });
  expect(await refusal(konrad, "undo", gift)).toMatch(/later cards.*Gift.*Ysolde/);

  const sword = await itemOf(konrad, KONRAD, "Sword");
  await drop(await play.tokenOf(konrad, YSOLDE), sword);
  await expect(lastCard(konrad)).toContainText("Sword.");
  await play.expectApplied(lastCard(konrad));
  expect((await play.stored(ysolde, await itemOf(ysolde, YSOLDE, "Sword"))).equipped).toBe(false);
  await press(lastCard(konrad), "Undo");
  await expect(lastCard(konrad)).toContainText("Undone");
  expect((await play.stored(konrad, sword)).equipped).toBe(true);

  const { bandits } = await play.foes(konrad);
  const bribe = await api(konrad, "giveCoins", KONRAD, bandits[0], { quantity: 5 });
  await expect(cardOf(konrad, bribe)).toContainText("Waiting for a GM");
  const gm = await join("gm");
  await play.expectApplied(cardOf(konrad, bribe));
  expect(await held(gm, "", KONRAD, ...bandits.slice(0, 2))).toEqual([10, 11, 6]);
  // A sum that is typed while a gift is on its way counts once, and so does the gift.
  await purse.evaluate(
    (box, sides) => {
      const given = game.system.api.giveCoins(...sides, { quantity: 3 });
      box.value = "+1";
      box.dispatchEvent(new Event("change", { bubbles: true }));
      return given.then(() => {});
    },
    [KONRAD, YSOLDE],
  );
  await expect.poll(() => held(gm, "", KONRAD, YSOLDE)).toEqual([8, 13]);
  expect(await api(konrad, "toText", KONRAD)).toMatch(/Coins ×8[^]*Sword \(Price: 60\)/);
  await api(gm, "undo", gift, { override: true });
  expect(await held(gm, "Bandages", KONRAD, YSOLDE)).toEqual([6, 0]);
  expect(await refusal(konrad, "apply", gift)).toMatch(/GM has ruled/);

  await api(gm, "inflict", bandits[0], { severity: "grave" });
  const fall = await gm.evaluate(() => game.messages.contents.at(-1).id);
  const sling = await itemOf(gm, bandits[0], "Sling");
  expect(await refusal(konrad, "give", sling, KONRAD)).toMatch(/not allowed looting/);
  await gm.evaluate(() => void Hooks.once("preCreateChatMessage", () => false));
  expect(await refusal(gm, "allowLooting", bandits[0])).not.toBe("no refusal");
  await action(await openSheet(gm, bandits[0]), "allowLooting").click();
  await expect(lastCard(konrad)).toContainText("Coins ×11");
  const notice = cardOf(konrad, await konrad.evaluate(() => game.messages.contents.at(-1).id));
  await Promise.all([refusal(konrad, "give", sling, KONRAD), refusal(ysolde, "give", sling, YSOLDE)]);
  await settle();
  const [first, second, ...left] = await held(gm, "Sling", KONRAD, YSOLDE, ...bandits.slice(0, 2));
  expect([first + second, ...left]).toEqual([1, 0, 1]);
  await expect(notice).not.toContainText("Sling");
  await press(notice, "Take: Sword");
  await expect.poll(() => held(gm, "Sword", KONRAD, bandits[0])).toEqual([2, 0]);
  await press(lastCard(konrad), "Undo");
  await expect(notice).toContainText("Sword");
  await api(gm, "undo", fall);
  await api(gm, "apply", fall);
  await expect(notice).toContainText("The looting is over");

  await api(gm, "inflict", YSOLDE, { severity: "critical", location: "head" });
  await api(gm, "allowLooting", YSOLDE);
  const theft = await api(gm, "giveCoins", YSOLDE, bandits[1]);
  expect(await api(gm, "toText", theft)).toContain("takes from Ysolde");
});

test("a gift outlives a veto and a writer who is cut off, and an arrow follows its shot", async ({ join, settle }) => {
  const gm = await join("gm");
  const salve = await play.fromCompendium(gm, "Healing salve");
  await drop(await play.tokenOf(gm, KONRAD), salve);
  await expect.poll(() => held(gm, "Healing salve", KONRAD)).toEqual([1]);
  const own = await itemOf(gm, KONRAD, "Healing salve");
  for (const hook of ["preUpdateActor", "preDeleteItem", "preCreateItem"]) {
    const id = await gm.evaluate((hook) => Hooks.on(hook, () => false), hook);
    expect(await refusal(gm, "give", own, YSOLDE)).toMatch(/could not be saved/);
    expect(await held(gm, "Healing salve", KONRAD, YSOLDE)).toEqual([1, 0]);
    await gm.evaluate(([hook, id]) => Hooks.off(hook, id), [hook, id]);
  }
  await press(lastCard(gm), "Try again");
  await play.expectApplied(lastCard(gm));
  await drop(await play.tokenOf(gm, YSOLDE), salve);
  const arrived = await itemOf(gm, YSOLDE, "Healing salve");
  await expect.poll(async () => (await play.stored(gm, arrived)).quantity).toBe(2);
  expect(await gm.evaluate((uuid) => fromUuidSync(uuid).effects.size, arrived)).toBe(1);

  const [bow, arrows] = [await itemOf(gm, BRUNE, "Hunting bow"), await itemOf(gm, BRUNE, "Arrows")];
  await play.update(gm, arrows, { "system.quantity": 1 });
  await rig(gm, [[1, 20]]);
  const miss = await api(gm, "useItem", bow);
  expect(await refusal(gm, "useItem", bow)).toMatch(/no ammunition left/);
  await press(cardOf(gm, miss), "Undo");
  await expect.poll(() => held(gm, "Arrows", BRUNE)).toEqual([1]);
  await play.update(gm, arrows, { "system.quantity": 5 });
  await api(gm, "apply", miss);
  // However many cards have drawn on a stack, it knows those that can still be undone.
  await play.update(gm, arrows, { "system.spentOn": [miss, ...Array.from({ length: 60 }, (_, n) => `gone${n}`)] });
  const shot = await api(gm, "useItem", bow);
  expect((await play.stored(gm, arrows)).spentOn).toEqual([miss, ...Array(59).fill(expect.any(String)), shot]);
  await api(gm, "undo", shot);
  const gift = await api(gm, "give", arrows, KONRAD);
  await api(gm, "undo", miss);
  expect(await held(gm, "Arrows", BRUNE, KONRAD), "the arrow comes back to a row that had gone").toEqual([1, 4]);
  await api(gm, "undo", gift);
  expect(await held(gm, "Arrows", BRUNE, KONRAD)).toEqual([5, 0]);

  await play.update(gm, arrows, { "system.weight": 6 });
  await expect(cardOf(gm, await api(gm, "roll", BRUNE, { action: "move" }))).toContainText(/Overloaded\s*−2/);

  await gm.evaluate(
    ([arrows, to]) =>
      new Promise((resolve) => {
        Hooks.once("deleteItem", () => resolve(sandbox.disconnect()));
        game.system.api.give(arrows, to).catch(() => {});
      }),
    [arrows, KONRAD],
  );
  await gm.close();
  const next = await join("gm2");
  await settle();
  expect(await held(next, "Arrows", BRUNE, KONRAD)).toEqual([0, 5]);
  await play.expectApplied(lastCard(next));
});
