import {
  api,
  fromCompendium,
  KONRAD,
  lastCard,
  lastNotification,
  openSheet,
  refusal,
  rollButton,
  woundsOf,
  YSOLDE,
} from "./support/play.js";
import { action, dialogOf, drop, openCare, showTab } from "./support/screens.js";
import { expect, test } from "./support/table.js";

const BANDIT = "Actor.npcBandit0000000";

const listOf = (sheet, type) => sheet.locator(`.items[data-item-type="${type}"]`);
const rowOf = (sheet, name) =>
  sheet.locator(".item").filter({ has: sheet.page().getByRole("button", { name, exact: true }) });
const itemSheet = (page) => page.locator(".blessures-item");

async function openEquipment(page, uuid) {
  const sheet = await openSheet(page, uuid);
  await showTab(sheet, "gear");
  return sheet;
}

test("a player makes a weapon, stows it, takes it up and deletes it", async ({ join }) => {
  const page = await join("player1");
  const sheet = await openEquipment(page, KONRAD);
  const attack = rollButton(sheet, "attack").locator(".figure");
  const before = await attack.textContent();

  await action(listOf(sheet, "weapon"), "createItem").click();
  await action(page.locator(".blessures-picker"), "blank").click();
  for (const [name, value] of Object.entries({ name: "Flail", "system.attack": "5" })) {
    await itemSheet(page).locator(`[name="${name}"]`).fill(value);
    await itemSheet(page).locator(`[name="${name}"]`).press("Tab");
  }
  await expect(attack).toHaveText("+12");
  await action(itemSheet(page), "close").click();

  const flail = rowOf(sheet, "Flail");
  await action(flail, "equip").click();
  await expect(action(flail, "equip")).toHaveAttribute("aria-pressed", "false");
  await expect(attack).toHaveText(before);
  await action(flail, "equip").click();
  await expect(attack).toHaveText("+12");

  await action(flail, "describeItem").click();
  await expect(flail).toContainText("It has no description yet.");
  await action(flail, "deleteItem").click();
  await page.getByRole("button", { name: "No", exact: true }).click();
  await expect(flail).toBeVisible();
  await action(flail, "deleteItem").click();
  await page.getByRole("button", { name: "Yes", exact: true }).click();
  await expect(flail).toHaveCount(0);
  await expect(attack).toHaveText(before);
});

test("a potion is drunk or given from its row, and undoing gives it back", async ({ join }) => {
  const gm = await join("gm");
  for (const uuid of [YSOLDE, KONRAD])
    await api(gm, "inflict", uuid, { severity: "light", location: "general", origin: "exhaustion" });
  const page = await join("player2");
  const potion = rowOf(await openEquipment(page, YSOLDE), "Mana potion");

  await action(potion, "useItem").click();
  await expect.poll(() => woundsOf(page, YSOLDE)).toEqual([]);
  await expect(potion).toContainText("×1");

  await action(potion, "giveItem").click();
  await dialogOf(page).getByRole("button", { name: "Konrad" }).click();
  await expect.poll(() => woundsOf(page, KONRAD)).toEqual([]);
  await expect(potion).toContainText("×0");
  await expect(action(potion, "useItem")).toHaveAttribute("aria-disabled", "true");

  await lastCard(page).getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => woundsOf(page, KONRAD)).toEqual(["light general"]);
  await expect(potion).toContainText("×1");
});

test("a GM who overrides a refusal has a potion given to someone dead", async ({ join }) => {
  const gm = await join("gm");
  await api(gm, "inflict", KONRAD, { severity: "light", location: "general", origin: "exhaustion" });
  await api(gm, "declare", KONRAD, "dead");
  const potion = await gm.evaluate((uuid) => fromUuidSync(uuid).items.getName("Mana potion").uuid, YSOLDE);

  expect(await refusal(gm, "useItem", potion, { target: KONRAD })).toContain("dead");
  expect(await refusal(gm, "useItem", potion, { target: KONRAD, override: true })).toBe("no refusal");
  expect(await woundsOf(gm, KONRAD)).toEqual([]);

  await api(gm, "inflict", YSOLDE, { severity: "light", location: "general", origin: "exhaustion" });
  await api(gm, "declare", YSOLDE, "dead");
  await action(rowOf(await openEquipment(gm, YSOLDE), "Mana potion"), "useItem").click();
  await gm.getByRole("button", { name: "Do it anyway" }).click();
  await expect.poll(() => woundsOf(gm, YSOLDE)).toEqual([]);
});

test("a player's healing magic needs a healing spell", async ({ join }) => {
  const page = await join("player1");
  const sheet = await openSheet(page, KONRAD);
  await action(await openCare(sheet), "heal").click({ force: true });
  await expect(lastNotification(page)).toContainText("needs a healing spell");
  await drop(sheet.locator(".masthead"), await fromCompendium(page, "Healing touch"));
  await action(sheet.locator(".masthead"), "heal").click();
  await expect(dialogOf(page)).toContainText("Healing touch");
});

test("an NPC gets its first spell, skill and known ailment from its sheet", async ({ join }) => {
  const page = await join("gm");
  const sheet = await openSheet(page, BANDIT);
  await action(sheet, "toggleEditing").click();
  for (const type of ["spell", "skill"]) {
    await expect(listOf(sheet, type)).toHaveCount(0);
    await sheet.getByRole("button", { name: `Add a ${type}` }).click();
    await action(page.locator(".blessures-picker"), "blank").click();
    await action(itemSheet(page), "close").click();
    await expect(listOf(sheet, type).locator(".item")).toHaveCount(1);
  }
  await sheet.locator('[data-action="createItem"][data-item-type="ailment"]').click();
  await page.locator(".blessures-picker").getByRole("button", { name: "Add: Marsh fever" }).click();
  await expect(listOf(sheet, "ailment")).toContainText("Marsh fever");
  expect(await woundsOf(page, BANDIT)).toEqual([]);
});
