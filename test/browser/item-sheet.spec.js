import {
  api,
  fromCompendium,
  KONRAD,
  lastCard,
  lastNotification,
  openSheet,
  stored,
  woundsOf,
} from "./support/play.js";
import { action, createItem, dialogOf, drop } from "./support/screens.js";
import { expect, rig, test } from "./support/table.js";

test("a weight is read as French people type it, or refused", async ({ join }) => {
  const page = await join("gm", { lang: "fr" });
  const uuid = await createItem(page, { type: "gear", name: "Corde" });
  const weight = (await openSheet(page, uuid)).locator('[name="system.weight"]');
  for (const [typed, value] of [
    ["1,5", 1.5],
    ["1 000", 1000],
    ["2.5", 2.5],
  ]) {
    await weight.fill(typed);
    await weight.press("Tab");
    await expect.poll(async () => (await stored(page, uuid)).weight).toBe(value);
  }
  await expect(weight).toHaveValue("2,5");
  for (const typed of ["abc", "-3", ""]) {
    await weight.fill(typed);
    await weight.press("Tab");
    await expect(weight).toHaveAttribute("aria-invalid", "true");
  }
  await expect(lastNotification(page)).toContainText("Poids (kg)");
  expect((await stored(page, uuid)).weight).toBe(2.5);
});

test("a weapon's sheet follows its bearer's wounds, and rolls", async ({ join }) => {
  const page = await join("gm");
  const sword = await page.evaluate((uuid) => fromUuidSync(uuid).items.getName("Sword").uuid, KONRAD);
  const sheet = await openSheet(page, sword);
  const [bonus, attack] = [sheet.locator('[name="system.attack"]'), sheet.locator('[data-roll="attack"]')];
  await expect(bonus).toHaveValue("+1");
  await expect(attack).toContainText("+8");
  await bonus.fill("3");
  await bonus.press("Enter");
  await expect(attack).toContainText("+10");
  await expect(bonus).toHaveValue("+3");
  await api(page, "inflict", KONRAD, { severity: "grave", location: "chest" });
  await expect(attack).toContainText("+7");
  await rig(page, [[20, 20]]);
  await attack.press("Enter");
  await expect(lastCard(page)).toContainText(/Sword\s*\+3/);
});

test("choices and boxes save, a blank choice as null", async ({ join }) => {
  const page = await join("gm");
  const uuid = await createItem(page, { type: "wound", name: "Hex", system: { location: "head" } });
  const sheet = await openSheet(page, uuid);
  await sheet.locator('[name="system.location"]').selectOption("");
  await sheet.locator('[name="system.origin"]').selectOption("cursed");
  await sheet.locator('[name="system.needsRitual"]').check();
  await expect.poll(() => stored(page, uuid)).toMatchObject({ location: null, origin: "cursed", needsRitual: true });
});

test("an ailment dropped on a weapon poisons it, and on a remedy is what it cures", async ({ join }) => {
  const page = await join("gm");
  const fever = await fromCompendium(page, "Marsh fever");
  const [blade, draught] = [
    await createItem(page, { type: "weapon", name: "Blade" }),
    await createItem(page, { type: "remedy", name: "Draught" }),
  ];
  const bladeSheet = await openSheet(page, blade);
  await drop(bladeSheet.locator(".page"), draught);
  await expect(lastNotification(page)).toContainText("neither a disease nor a poison");
  await drop(bladeSheet.locator(".page"), fever);
  await expect(bladeSheet.locator(".link")).toContainText("Marsh fever");
  const { key } = (await stored(page, blade)).poison.ailment;
  await action(bladeSheet, "unlink").click();
  await expect(bladeSheet.locator(".drop-zone")).toBeVisible();

  const draughtSheet = await openSheet(page, draught);
  await drop(draughtSheet.locator(".page"), fever);
  await expect(draughtSheet.locator(".link")).toContainText("Treats: Marsh fever");
  expect(await stored(page, draught)).toMatchObject({ kind: "antidote", cures: key });
});

test("an ailment exposes someone from its sheet, even in a locked compendium", async ({ join }) => {
  const page = await join("gm");
  await page.evaluate(
    async (uuid) => {
      await (await fromUuid(uuid)).sheet.render({ force: true });
    },
    await fromCompendium(page, "Marsh fever"),
  );
  await rig(page, [[1, 20]]);
  await page.getByRole("button", { name: "Expose someone" }).click();
  await dialogOf(page).getByRole("button", { name: "Konrad" }).click();
  await expect.poll(() => woundsOf(page, KONRAD)).toEqual(["light general"]);
});
