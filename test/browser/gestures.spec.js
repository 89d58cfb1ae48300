/** One gesture, one act; a dialog rolls what it shows; a number does what its typist meant. */
import {
  api,
  DAY,
  foes,
  itemOf,
  KONRAD,
  lastCard,
  lastNotification,
  messageCount,
  openSheet,
  rollButton,
  stored,
  target,
  update,
  woundsOf,
  YSOLDE,
} from "./support/play.js";
import { action, createItem, dialogOf, drop, openInfirmary, SCREENS, showTab } from "./support/screens.js";
import { expect, test } from "./support/table.js";

/** A double click whose first act is over, and drawn, before the second click. */
async function slowDoubleClick(button, settle) {
  const { mouse } = button.page();
  await button.click();
  await settle();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  await settle();
}

const alwaysSucceed = (page) => page.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.001));
const lastVerdict = (page) => page.evaluate(() => game.messages.contents.at(-1).system.verdicts[0]);
const enter = async (box, text) => (await box.fill(text), box.press("Enter"));

test("a double click acts once on every kind of button, and two clicks act twice", async ({ join, settle }) => {
  const page = await join("gm");
  await alwaysSucceed(page);
  const posts = async (gesture) => {
    const before = await messageCount(page);
    await gesture();
    await settle();
    return (await messageCount(page)) - before;
  };
  const actsOnce = async (button) => expect(await posts(() => slowDoubleClick(button, settle))).toBe(1);
  const close = (window) => action(window, "close").click();

  for (const location of ["chest", "abdomen"]) await api(page, "inflict", KONRAD, { severity: "light", location });
  const sheet = await openSheet(page, KONRAD);
  const dodge = rollButton(sheet, "dodge");
  await actsOnce(dodge);
  expect(await posts(() => dodge.dblclick())).toBe(1);
  expect(await posts(async () => (await dodge.click(), await settle(), dodge.click()))).toBe(2);
  const holdEnter = async () => {
    await dodge.focus();
    for (const _ of [1, 2, 3]) await page.keyboard.down("Enter").then(settle);
    await page.keyboard.up("Enter");
  };
  expect(await posts(holdEnter)).toBe(1);
  // The next wound slides under the pointer.
  await actsOnce(action(sheet, "closeWound").first());
  expect(await woundsOf(page, KONRAD)).toHaveLength(1);
  await close(sheet);

  // Redo takes the place of Undo.
  await slowDoubleClick(lastCard(page).locator('[data-do="undo"]'), settle);
  expect(await woundsOf(page, KONRAD)).toHaveLength(2);

  await api(page, "inflict", YSOLDE, { severity: "grave", location: "general", origin: "exhaustion" });
  const potion = await page.evaluate(async (uuid) => {
    const data = { type: "remedy", name: "Tonic", system: { kind: "manaPotion", steps: 1, quantity: 5 } };
    return (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [data]))[0].uuid;
  }, YSOLDE);
  const mage = await SCREENS.magic(page);
  await showTab(mage, "gear");
  await actsOnce(action(mage.locator(".item", { hasText: "Tonic" }), "useItem"));
  expect((await stored(page, potion)).quantity).toBe(4);
  // A second click that lands on a question does not answer it.
  await action(mage.locator(".item", { hasText: "Tonic" }), "describeItem").click();
  await action(mage.locator(".item", { hasText: "Tonic" }), "deleteItem").click();
  await page.locator('dialog [data-action="yes"]').dispatchEvent("click", { detail: 2 });
  await page.locator('dialog [data-action="no"]').click();
  await settle();
  expect((await stored(page, potion)).quantity).toBe(4);
  await showTab(mage, "magic");
  await actsOnce(mage.locator('[data-item-type="spell"] .roll:has(b)').first());
  await close(mage);

  const captain = await SCREENS.boss(page);
  await target(page, KONRAD);
  await actsOnce(rollButton(captain, "attack"));
  await close(captain);
  await target(page);

  await page.evaluate(async (uuid) => {
    fromUuidSync(uuid).getActiveTokens()[0].control();
    await ChatMessage.create({ content: "[[/check resist]]" });
  }, KONRAD);
  await actsOnce(page.locator(".chat-log .blessures-link"));

  const [own, packed] = [1, 2].map((slot) => page.locator(`#hotbar [data-slot="${slot}"]`));
  const sword = await itemOf(page, KONRAD, "Sword");
  await drop(own, sword);
  await expect(own).toHaveAttribute("aria-label", "Sword");
  await page.evaluate(async () => {
    const macros = await game.packs.get("blessures.macros-en").getDocuments();
    const { name, type, command } = macros.find((macro) => macro.command.includes('"resist"'));
    await game.user.assignHotbarMacro(await Macro.create({ name, type, command }), 2);
  });
  await actsOnce(own);
  await actsOnce(packed);
  expect(await posts(async () => (await api(page, "clickItem", sword), api(page, "clickItem", sword)))).toBe(2);

  const infirmary = await openInfirmary(page);
  const start = await page.evaluate(() => game.time.worldTime);
  await infirmary.locator('[data-days="3"]').click();
  await slowDoubleClick(infirmary.getByRole("button", { name: "Rest for 3 days" }), settle);
  expect(await page.evaluate(() => game.time.worldTime)).toBe(start + 3 * DAY);
});

test("on a slow connection, every tap and sum counts, and a roll uses what was just typed", async ({
  join,
  settle,
}) => {
  const page = await join("gm");
  await alwaysSucceed(page);
  const captain = await SCREENS.boss(page);
  await action(captain, "toggleEditing").click();
  await page.evaluate(() => (sandbox.latency = 300));
  await page.locator('[data-command="raise"]').click({ clickCount: 3 });
  for (const _ of [1, 2]) await enter(captain.locator('[name="system.hitPoints"]'), "+5");
  await action(captain, "close").click();
  const sheet = await openSheet(page, KONRAD);
  await sheet.getByRole("textbox", { name: "Combat" }).fill("2");
  await rollButton(sheet, "attack").click();
  await settle();
  // A die of 20, the rating, and the sword's +1.
  expect(await lastVerdict(page)).toMatchObject({ threshold: 14, margin: 20 + 2 + 1 - 14 });
  expect((await stored(page, (await foes(page)).boss)).hitPoints).toBe(30);
});

test("the roll dialog follows a change of target, rolls what it shows, and takes an empty bonus as none", async ({
  join,
}) => {
  const page = await join("player1");
  const { bandits, boss } = await foes(page);
  await target(page, bandits[0]);
  const dialog = await SCREENS.roll(page);
  await expect(dialog.locator('[name="threshold"]')).toHaveValue("11");
  await target(page, boss);
  await expect(dialog.locator('[name="threshold"]')).toHaveValue("14");
  await dialog.locator('[name="bonus"]').fill("");
  // Too soon for the dialog to have been redrawn.
  await dialog.evaluate((form, uuid) => {
    fromUuidSync(uuid).getActiveTokens()[0].setTarget(true, { releaseOthers: true });
    form.requestSubmit();
  }, bandits[0]);
  await expect(dialog).toBeHidden();
  expect((await lastVerdict(page)).threshold).toBe(14);
});

test("a signed number is a sum in a count or a rating, and itself in a bonus", async ({ join, settle }) => {
  const page = await join("gm");
  const typeIn = async (uuid, path, text) => {
    const box = (await openSheet(page, uuid)).locator(`[name="system.${path}"]`);
    await enter(box, text);
    await box.blur();
    await settle();
    const value = await page.evaluate(
      ([uuid, path]) => foundry.utils.getProperty(fromUuidSync(uuid)._source.system, path),
      [uuid, path],
    );
    return [value, await box.inputValue()];
  };
  const { boss } = await foes(page);
  await api(page, "inflict", boss, { margin: 6, location: "leftArm", ignoreArmour: true });
  await action(await openSheet(page, boss), "toggleEditing").click();
  expect(await typeIn(boss, "hitPoints", "+5")).toEqual([25, "25"]);
  expect(await typeIn(boss, "hitPoints", "−4")).toEqual([21, "21"]);
  expect(await typeIn(boss, "hitPoints", "-40")).toEqual([21, "-40"]);
  const potions = await createItem(page, { type: "remedy", name: "Tonic", system: { quantity: 7 } });
  expect(await typeIn(potions, "quantity", "+2")).toEqual([9, "9"]);
  expect(await typeIn(potions, "quantity", "3")).toEqual([3, "3"]);
  const sword = await itemOf(page, KONRAD, "Sword");
  expect(await typeIn(sword, "attack", "+2")).toEqual([2, "+2"]);
  expect(await typeIn(sword, "attack", "−4")).toEqual([-4, "-4"]);
  expect(await typeIn(sword, "attack", "")).toEqual([0, "0"]);
  expect(await typeIn(KONRAD, "ratings.combat", "+3")).toEqual([10, "10"]);
});

test("an odd rating is warned of; a ceiling under the severity, or a 101st mark, is refused", async ({
  join,
  settle,
}) => {
  const page = await join("gm");
  const sheet = await openSheet(page, KONRAD);
  await enter(sheet.getByRole("textbox", { name: "Will" }), "50");
  await expect(lastNotification(page)).toContainText("Will is 50, but a character’s ratings usually go from 0 to 10");
  await expect(sheet.locator(".ratings .unusual")).toHaveValue("50");

  const marks = Array.from({ length: 100 }, (_, index) => [String(index).padStart(16, "m"), { kind: "scar" }]);
  await update(page, KONRAD, { system: { marks: Object.fromEntries(marks) } });
  await sheet.getByRole("button", { name: "Add a mark" }).click();
  await dialogOf(page).getByRole("button", { name: "Save" }).click();
  await expect(lastNotification(page)).toContainText("as many marks as can be recorded");
  await expect(sheet.locator(".marks > li")).toHaveCount(100);

  const uuid = await createItem(page, { type: "ailment", name: "Ague" });
  const ailment = await openSheet(page, uuid);
  const [severity, ceiling] = ["severity", "ceiling"].map((name) => ailment.locator(`[name="system.${name}"]`));
  await severity.selectOption("grave");
  await expect(ceiling).toHaveValue("grave");
  await ceiling.selectOption("light");
  await expect(lastNotification(page)).toContainText("cannot be milder");
  await settle();
  await expect(ceiling).toHaveValue("grave");
  expect(await stored(page, uuid)).toMatchObject({ severity: "grave", ceiling: "grave" });
  const made = await createItem(page, { type: "ailment", name: "Pox", system: { severity: "grave" } });
  expect((await stored(page, made)).ceiling).toBe("grave");
});
