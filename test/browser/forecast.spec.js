import { api, exportWorld, openTab, refusal } from "./support/play.js";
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

  await count.fill("97");
  await expect(window.getByRole("status")).toContainText("100 combatants at most");
  await window.getByLabel("Fights played").selectOption("100000");
  await count.fill("96");
  await action(window, "stop").click();
  await expect(window.getByRole("status")).toHaveText("The forecast was stopped.");
  expect(await refusal(page, "forecast", { foes: BANDIT, runs: 100_001 })).toContain("Fights played");

  expect(await page.evaluate(() => heard)).toEqual([]);
  expect(await exportWorld(page)).toEqual(before);
});
