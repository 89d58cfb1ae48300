/** How our windows live among Foundry's: its frame, its keys, its text editor, and its way of redrawing. */
import { api, foes, KONRAD, lastCard, openSheet, stored, update, woundsOf } from "./support/play.js";
import { action, closeWindows, createItem, dialogOf, SCREENS, showTab } from "./support/screens.js";
import { expect, test } from "./support/table.js";

const openMenu = (page, key) =>
  page.evaluate(async (key) => {
    await new (game.settings.menus.get(`blessures.${key}`).type)().render(true);
    return [...foundry.applications.instances.keys()].at(-1);
  }, key);
const scratch = (page, uuid = KONRAD) => api(page, "inflict", uuid, { severity: "light", location: "chest" });

test("every window shrinks to its title, and a menu opens only one of its kind", async ({ join }) => {
  const page = await join("gm");
  const menu = (key) => async () => {
    await openMenu(page, key);
    return page.locator(`#${await openMenu(page, key)}`);
  };
  const { record, bandit, weapon, roll } = SCREENS;
  for (const open of [record, bandit, weapon, roll, ...["infirmary", "rulesEditor", "selfCheck"].map(menu)]) {
    const window = await open(page);
    await window.locator(".window-title").dblclick();
    await expect(window.locator(".window-content")).toBeHidden();
    const { width, height } = await window.boundingBox();
    expect([width <= 200, height <= 40]).toEqual([true, true]);
    await closeWindows(page);
  }
});

test("the text editor's toolbar, or an action that is not a dialog's own, sets nothing off", async ({
  join,
  settle,
}) => {
  const page = await join("gm");
  const uuid = await createItem(page, { type: "ailment", name: "Ague" });
  const sheet = await openSheet(page, uuid);
  await sheet.locator("prose-mirror .toggle").click();
  await sheet.locator("prose-mirror textarea").fill("Shivers");
  await page.keyboard.press("ControlOrMeta+a");
  await action(sheet, "bold").click();
  await expect(sheet.locator("prose-mirror .toggle")).toBeHidden();
  await action(sheet, "save").click();
  await expect.poll(async () => (await stored(page, uuid)).description).toBe("<strong>Shivers</strong>");
  await expect(dialogOf(page)).toHaveCount(0);

  const dialog = await SCREENS.roll(page);
  await page.evaluate(() => sandbox.resetWrites());
  await dialog.evaluate((form) => {
    form.insertAdjacentHTML("beforeend", '<button type="button" data-action="fromModule"></button>');
    form.lastElementChild.click();
  });
  await settle();
  expect(await page.evaluate(() => [sandbox.writes, sandbox.takeErrors().map(String)])).toEqual([
    [],
    [expect.stringContaining('no action "fromModule"')],
  ]);
  await expect(dialog).toBeVisible();
});

test("an NPC's notes stay open when it learns its first spell, and are saved when its sheet closes", async ({
  join,
}) => {
  const page = await join("gm");
  const [bandit] = (await foes(page)).bandits;
  const sheet = await openSheet(page, bandit);
  await sheet.getByRole("group", { name: "Biography" }).locator(".toggle").click();
  await sheet.locator("prose-mirror textarea").fill("<p>A hedge wizard.</p>");
  await page.evaluate(
    (uuid) => void fromUuidSync(uuid).createEmbeddedDocuments("Item", [{ type: "spell", name: "Spark" }]),
    bandit,
  );
  await expect(sheet.locator(".item", { hasText: "Spark" })).toBeVisible();
  await expect(sheet.locator("prose-mirror textarea")).toBeFocused();
  await action(sheet, "close").click();
  await expect.poll(async () => (await stored(page, bandit)).biography).toBe("<p>A hedge wizard.</p>");
});

test("the GM's bar is never faded, and keeps the focus when a player connects", async ({ join }) => {
  const gm = await join("gm");
  await gm.locator("#blessures-threshold").fill("1");
  await join("player1");
  await expect(gm.locator("#players .player")).toHaveCount(2);
  await expect(gm.locator(".faded-ui .blessures-bar")).toHaveCount(0);
  await gm.keyboard.type("3");
  await expect(gm.locator("#blessures-threshold")).toHaveValue("13");
});

test("Tab and Space work on our controls, and do not reach Foundry's own keys", async ({ join }) => {
  const page = await join("gm");
  await scratch(page);
  const sheet = await openSheet(page, KONRAD);
  const undo = lastCard(page).locator('[data-do="undo"]');
  const stops = [".portrait", ".region", ".wound summary"].map((selector) => sheet.locator(selector).first());
  for (const stop of [...stops, undo, page.locator('[data-command="raise"]')]) {
    await stop.press("Tab");
    await expect(stop).not.toBeFocused();
  }
  await undo.press("Space");
  await expect.poll(() => woundsOf(page, KONRAD)).toEqual([]);
  expect(await page.evaluate(() => game.paused)).toBe(false);
});

test("a picture is saved, and nothing else with it, even if the sheet is redrawn meanwhile", async ({ join }) => {
  const page = await join("player1");
  const sheet = await openSheet(page, KONRAD);
  await sheet.locator('[name="system.ratings.will"]').fill("abc");
  await sheet.locator(".portrait").click();
  await scratch(page);
  await expect(sheet.locator(".masthead")).toContainText("Light wound");
  const { ratings } = await stored(page, KONRAD);
  await page.locator('dialog [name="src"]').fill("icons/svg/skull.svg");
  await page.keyboard.press("Enter");
  await expect.poll(() => page.evaluate((uuid) => fromUuidSync(uuid).img, KONRAD)).toBe("icons/svg/skull.svg");
  expect((await stored(page, KONRAD)).ratings).toEqual(ratings);
});

test("a caret, half-typed text, a fold and a click under way outlast the redraw of their part", async ({ join }) => {
  const page = await join("gm");
  await scratch(page);
  const sheet = await openSheet(page, KONRAD);
  await showTab(sheet, "biography");
  await expect(sheet.locator("prose-mirror").first()).toBeVisible();
  await showTab(sheet, "record");
  const biography = await sheet.locator('.tab[data-tab="biography"]').elementHandle();
  await sheet.locator(".wound summary").click();
  const name = sheet.getByRole("textbox", { name: "Name" });
  await name.fill("Conad");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await api(page, "inflict", KONRAD, { severity: "grave", location: "leftArm" });
  await expect(sheet.locator(".masthead")).toContainText("Grave wound");
  await expect(sheet.locator('.wound[data-severity="light"] .history')).toBeVisible();
  await page.keyboard.type("r");
  await api(page, "inflict", KONRAD, { severity: "light", location: "general", origin: "poison" });
  await expect(sheet.locator(".masthead")).toContainText("Poisoned");
  expect(await page.evaluate((uuid) => fromUuidSync(uuid).name, KONRAD)).toBe("Konrad");
  // Nothing was typed in the new box, so the browser sees no change in it.
  await page.keyboard.press("Tab");
  await expect(sheet.locator(".window-title")).toContainText("Conrad");
  expect(await biography.evaluate((part) => part.isConnected)).toBe(true);

  await showTab(sheet, "actions");
  const dodge = sheet.locator('.action-grid [data-roll="dodge"]');
  await dodge.hover();
  await page.mouse.down();
  await update(page, KONRAD, { system: { ratings: { agility: 9 } } });
  await expect(sheet.locator('[name="system.ratings.agility"]')).toHaveValue("9");
  const before = await dodge.innerText();
  await page.mouse.up();
  await expect(lastCard(page)).toContainText("Dodge");
  await expect(dodge).not.toHaveText(before, { useInnerText: true });
});
