import { api, exportWorld, foes, KONRAD, openTab, refusal } from "./support/play.js";
import { action } from "./support/screens.js";
import { expect, test } from "./support/table.js";

const BANDIT = "Actor.npcBandit0000000";

test("the tracker's forecast follows a count, agrees with the API, can be stopped, and leaves no trace", async ({
  join,
}) => {
  const page = await join("gm");
  await page.evaluate(async (uuid) => {
    await fromUuidSync(uuid).getActiveTokens()[0].document.toggleCombatant({ active: true });
    await sandbox.idle();
    globalThis.heard = [];
    for (const hook of ["preWound", "wound", "heal"]) Hooks.on(`blessures.${hook}`, () => heard.push(hook));
  }, BANDIT);
  await openTab(page, "combat");
  const before = await exportWorld(page);

  await page.getByRole("button", { name: "Forecast this fight" }).click();
  const window = page.locator(".blessures-forecast");
  const count = window.getByLabel("how many");
  await expect(count).toHaveValue("1");
  await window.getByLabel("Rounds at most").fill("1");
  await count.fill("9");
  await expect(count).toHaveAccessibleName("Bandit: how many");
  const { win, stopped, anyHurt } = await api(page, "forecast", { foes: { actor: BANDIT, count: 9 }, rounds: 1 });
  expect([win, stopped > 0.9]).toEqual([0, true]);
  await expect(window.locator('[data-risk="anyHurt"] .figure')).toHaveText(`${Math.round(anyHurt * 100)}%`);
  await expect(window.locator('[data-side="foes"] .attacks > span')).toHaveText(["Sword", "from afar: Sling"]);
  await expect(window.locator("li", { hasText: "Brune" }).locator(".attacks").first()).toHaveText(
    "Hunting bow, keeping away",
  );

  await count.fill("97");
  await expect(window.getByRole("status")).toContainText("100 combatants at most");
  await window.getByLabel("Fights played").selectOption("100000");
  await count.fill("96");
  // An estimate comes long before the end, and stays when the work is stopped.
  await expect(window.locator(".estimate")).toHaveText(/^Estimate from [\d,]+ fights?\.$/);
  await action(window, "stop").click();
  await expect(window.getByRole("status")).toHaveText("The forecast was stopped.");
  await expect(window.locator('[data-risk="anyHurt"] .figure')).toBeVisible();
  expect(await refusal(page, "forecast", { foes: BANDIT, runs: 100_001 })).toContain("Fights played");

  expect(await page.evaluate(() => heard)).toEqual([]);
  expect(await exportWorld(page)).toEqual(before);
});

test("friendly tokens side with the party while they are there, and a player cannot size up a foe", async ({
  join,
}) => {
  const page = await join("gm");
  const { bandits, boss } = await foes(page);
  const select = (...uuids) =>
    page.evaluate((uuids) => {
      canvas.tokens.releaseAll();
      for (const uuid of uuids) fromUuidSync(uuid).getActiveTokens()[0].control({ releaseOthers: false });
    }, uuids);
  await page.evaluate(
    async ([ally, bandits]) => {
      await fromUuidSync(ally).getActiveTokens()[0].document.update({ disposition: 1 });
      for (const uuid of bandits) await fromUuidSync(uuid).token.toggleCombatant({ active: true });
      const changes = [{ key: "system.threshold", mode: 2, value: "-2" }];
      await fromUuidSync(bandits[1]).createEmbeddedDocuments("ActiveEffect", [{ name: "Hex", changes }]);
    },
    [boss, bandits],
  );
  const window = page.locator(".blessures-forecast");
  const names = (side) => window.locator(`[data-side="${side}"] strong`);

  await select(boss);
  await api(page, "openForecast");
  await expect(names("foes")).toHaveText(["Bandit"]);
  await action(window, "selection").click();
  await expect(names("foes")).toHaveText(["Bandit captain"]);
  await select(boss, bandits[0]);
  await action(window, "selection").click();
  await expect(names("party").last()).toHaveText("Bandit captain");
  await action(window, "tracker").click();
  await expect(names("party")).toHaveCount(4);

  await api(page, "setState", bandits[0], "defeated");
  await expect(window).toContainText("1 already down");
  await action(window, "fewer").click();
  await expect(window).not.toContainText("already down");

  const player = await join("player1");
  expect(await refusal(player, "openForecast")).toContain("GM");
  expect(await refusal(player, "forecast", { foes: bandits[1] })).toContain("whose whole sheet");
  expect(await refusal(player, "forecast", { party: BANDIT, foes: KONRAD })).toContain("whose whole sheet");
  expect(await api(player, "forecast", { foes: { actor: KONRAD, count: undefined }, runs: 3 })).toMatchObject({
    runs: 3,
  });
});
