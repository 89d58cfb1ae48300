import { api, BRUNE, DAY, foes, KONRAD, lastNotification, openSheet, TANCREDE, woundsOf } from "./support/play.js";
import { action, bedOf, openInfirmary } from "./support/screens.js";
import { expect, test } from "./support/table.js";

const worldTime = (page) => page.evaluate(() => game.time.worldTime);

test("the party rests in three clicks, as the preview said", async ({ join }) => {
  const page = await join("gm");
  await api(page, "inflict", KONRAD, { severity: "grave", location: "chest" });
  const start = await worldTime(page);
  const infirmary = await openInfirmary(page);
  const forecast = bedOf(infirmary, KONRAD).locator(".forecast");
  await expect(forecast).toHaveText("Light");
  await infirmary.locator('[data-days="3"]').click();
  await expect(forecast).toHaveText("Healed");
  await infirmary.getByRole("button", { name: "Rest for 3 days" }).click();
  await expect.poll(() => worldTime(page)).toBe(start + 3 * DAY);
  expect(await woundsOf(page, KONRAD)).toEqual([]);
  await expect(page.locator(".blessures.card").last()).toContainText("Grave wound to the chest: healed.");
});

test("without care, the preview says what will not heal, and it does not", async ({ join }) => {
  const page = await join("gm");
  await api(page, "inflict", KONRAD, { severity: "grave", location: "chest" });
  const start = await worldTime(page);
  const infirmary = await openInfirmary(page);
  await infirmary.locator('[name="care"]').uncheck();
  await expect(bedOf(infirmary, KONRAD).locator(".forecast")).toContainText(/Grave\s+Needs good rest with care/);
  await infirmary.getByRole("button", { name: "Rest for 1 day" }).click();
  await expect.poll(() => worldTime(page)).toBe(start + DAY);
  expect(await woundsOf(page, KONRAD)).toEqual(["grave chest"]);
});

test("no time passes on a bad number of days, or on Enter in the search box", async ({ join, settle }) => {
  const page = await join("gm");
  const start = await worldTime(page);
  const infirmary = await openInfirmary(page);
  await infirmary.getByRole("searchbox").fill("tancrede");
  await page.keyboard.press("Enter");
  await expect(infirmary.locator(".bed")).toHaveCount(1);
  for (const typed of ["0", "-2", "", "999999"]) {
    await infirmary.locator('[name="days"]').fill(typed);
    await page.keyboard.press("Enter");
    await expect(infirmary.getByRole("alert")).toContainText("Enter a number");
  }
  await settle();
  expect(await worldTime(page)).toBe(start);
});

test("the most urgent come first, and the GM rules on them", async ({ join }) => {
  const page = await join("gm");
  const infirmary = await openInfirmary(page);
  const [bandit] = (await foes(page)).bandits;
  await api(page, "inflict", BRUNE, { severity: "grave", location: "chest" });
  await api(page, "inflict", TANCREDE, { severity: "critical", location: "leftLeg" });
  await api(page, "inflict", bandit, { severity: "light", location: "chest" });
  await expect(infirmary.locator(".bed").first()).toHaveAttribute("data-uuid", TANCREDE);
  await expect(bedOf(infirmary, TANCREDE)).not.toContainText("will not stop the dying");
  await infirmary.locator('[name="care"]').uncheck();
  await expect(bedOf(infirmary, TANCREDE)).toContainText("will not stop the dying");
  await bedOf(infirmary, TANCREDE).locator('[data-fate="unconscious"]').click();
  await expect(bedOf(infirmary, TANCREDE)).not.toContainText("death comes");
  await bedOf(infirmary, BRUNE).locator('[name="regimen"]').selectOption("care");
  await expect(bedOf(infirmary, BRUNE)).toContainText("Becomes light in 1 day");
  await infirmary.locator('[name="npcs"]').check();
  await expect(bedOf(infirmary, bandit)).toBeVisible();
});

test("someone left out of a rest goes on as they were", async ({ join }) => {
  const page = await join("gm");
  for (const uuid of [KONRAD, BRUNE]) await api(page, "inflict", uuid, { severity: "grave", location: "chest" });
  const infirmary = await openInfirmary(page);
  await bedOf(infirmary, BRUNE).getByLabel("Takes this rest").uncheck();
  await infirmary.locator('[data-days="3"]').click();
  await infirmary.getByRole("button", { name: "Rest for 3 days" }).click();
  await expect.poll(() => woundsOf(page, KONRAD)).toEqual([]);
  expect(await woundsOf(page, BRUNE)).toEqual(["grave chest"]);
});

test("after the clock is set back, counting can restart", async ({ join }) => {
  const page = await join("gm");
  await api(page, "inflict", KONRAD, { severity: "light", location: "leftArm" });
  // A day is lived, and saved nowhere. Then the clock goes back in steps.
  for (const days of [1, -0.5, -10.5]) await page.evaluate((seconds) => game.time.advance(seconds), days * DAY);
  const infirmary = await openInfirmary(page);
  await expect(bedOf(infirmary, KONRAD)).toContainText("Heals in 13 days");
  await action(infirmary, "restart").click();
  await expect(bedOf(infirmary, KONRAD)).toContainText("Heals in 2 days");
  await expect(action(infirmary, "restart")).toBeHidden();
});

test("a crowd is drawn a page at a time", async ({ join }) => {
  const page = await join("gm");
  await page.evaluate(async () => {
    await Actor.implementation.createDocuments(
      Array.from({ length: 96 }, (_, index) => ({
        type: "character",
        name: `Soldier ${index}`,
        ownership: { default: 3 },
      })),
    );
  });
  const infirmary = await openInfirmary(page);
  await expect(infirmary).toContainText("100 patients chosen");
  await expect(infirmary.locator(".bed")).toHaveCount(12);
  await action(infirmary, "more").click();
  await expect(infirmary.locator(".bed")).toHaveCount(36);
});

test("the GM's bar sets the threshold and calls a breather, and players have none", async ({ join }) => {
  const [gm, other, player] = [await join("gm"), await join("gm2"), await join("player1")];
  const threshold = (page) => page.locator("#blessures-threshold");
  await gm.locator('[data-command="raise"]').click();
  await expect(threshold(other)).toHaveValue("12");
  await threshold(gm).fill("many");
  await threshold(gm).press("Enter");
  await expect(lastNotification(gm)).toContainText("many");
  await threshold(gm).fill("15");
  await threshold(gm).press("Enter");
  await expect(threshold(other)).toHaveValue("15");

  await api(gm, "inflict", KONRAD, { severity: "minor", location: "chest" });
  await gm.locator('[data-command="breather"]').click();
  await expect.poll(() => woundsOf(gm, KONRAD)).toEqual([]);
  await expect(player.locator(".blessures-bar")).toHaveCount(0);
});

test("whoever asked for a rest takes it, whatever was ticked or searched before, and is told", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  await api(gm, "inflict", KONRAD, { severity: "grave", location: "chest" });
  await action(await openSheet(player, KONRAD), "rest").click();
  await player.locator('dialog [name="days"]').fill("3");
  await player.keyboard.press("Enter");
  const request = (page) => page.locator(".blessures.card", { hasText: "Konrad asks for 3 days" });
  const infirmary = await openInfirmary(gm);
  const takes = bedOf(infirmary, KONRAD).getByLabel("Takes this rest");
  for (const closes of [true, false]) {
    await takes.uncheck();
    await infirmary.getByRole("searchbox").fill("brune");
    if (closes) await action(infirmary, "close").click();
    await request(gm).getByRole("button").press("Enter");
    await expect(takes).toBeChecked();
    await expect(infirmary.getByRole("searchbox")).toHaveValue("");
  }
  await infirmary.getByRole("button", { name: "Rest for 3 days" }).click();
  await expect(request(player)).toContainText("The GM has granted a rest.");
  await expect(request(gm).getByRole("button")).toHaveCount(0);
  expect(await woundsOf(gm, KONRAD)).toEqual([]);
});
