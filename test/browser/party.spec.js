import {
  advance,
  api,
  BRUNE,
  cardOf,
  DAY,
  foes,
  KONRAD,
  lastCard,
  lastNotification,
  openSheet,
  refusal,
  stored,
  TANCREDE,
  update,
  woundsOf,
  YSOLDE,
} from "./support/play.js";
import { action, openInfirmary } from "./support/screens.js";
import { expect, test } from "./support/table.js";

const rowOf = (window, uuid) => window.locator(`li[data-uuid="${uuid}"]`);
const party = (page) => page.evaluate(() => game.system.api.party().map(({ uuid }) => uuid));

async function openFromBar(page, command, title) {
  await page.locator(`[data-command="${command}"]`).click();
  return page.locator(".blessures-dialog", { has: page.locator(".window-title", { hasText: title }) });
}

test("the party takes in an ally, rests without its enemies, and waits for whoever is away", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  const [ally, enemy] = (await foes(gm)).bandits;
  for (const uuid of [KONRAD, BRUNE, ally, enemy])
    await api(gm, "inflict", uuid, { severity: "light", location: "leftArm" });
  await api(gm, "setRegimen", YSOLDE, { mode: "care", carer: BRUNE });
  await api(gm, "setRegimen", BRUNE, { mode: "rest" });
  await advance(gm, DAY);

  const dialog = await openFromBar(gm, "party", "Party");
  await dialog.getByRole("combobox").selectOption(ally);
  await action(dialog, "join").click();
  await expect(rowOf(dialog, ally)).toBeVisible();
  await action(rowOf(dialog, TANCREDE), "leave").click();
  await action(rowOf(dialog, BRUNE), "goAway").dblclick();
  await expect.poll(() => party(player)).toEqual([KONRAD, YSOLDE, ally]);
  await expect.poll(async () => (await stored(gm, YSOLDE)).regimen.carerIs).toBe("away");
  expect(await refusal(player, "setRegimen", BRUNE, { mode: "active" })).toContain("only the GM");
  expect(await refusal(player, "setParty", [KONRAD])).toContain("GM");
  expect(await refusal(gm, "rest", BRUNE, { days: 1 })).toBe("Brune is away.");
  expect(await refusal(gm, "ask", BRUNE, { action: "move" })).toBe("Brune is away.");
  expect(await refusal(gm, "firstAid", KONRAD, { healer: BRUNE })).toBe("Brune is away.");
  const asked = await api(gm, "ask", [KONRAD, BRUNE], { action: "move" });
  expect((await api(gm, "results", asked)).waiting).toEqual([KONRAD]);
  await action(dialog, "close").click();

  const infirmary = await openInfirmary(gm);
  await expect(infirmary.locator(".bed")).toHaveCount(4);
  await infirmary.locator('[name="npcs"]').check();
  for (const uuid of [enemy, BRUNE])
    await expect(rowOf(infirmary, uuid).getByLabel("Takes this rest")).not.toBeChecked();
  await infirmary.getByRole("button", { name: "Rest for 1 day" }).click();
  await expect(lastCard(player).locator("h4")).toHaveText(["Konrad", /Bandit/]);
  expect(await woundsOf(gm, enemy)).toEqual(["light leftArm"]);

  await advance(gm, 40 * DAY);
  const sheet = await openSheet(player, BRUNE);
  await expect(sheet).toContainText("Time stands still");
  await action(infirmary, "party").click();
  await action(rowOf(dialog, BRUNE), "comeBack").click();
  await expect(sheet).toContainText("Heals in 2 days");
  await expect(sheet.locator('[name="regimen.mode"]')).toHaveValue("rest");

  await update(gm, BRUNE, { "system.regimen.mode": "away" });
  await expect(lastCard(player)).toContainText("Away from now on");

  await gm.evaluate((uuid) => fromUuidSync(uuid).token.delete(), ally);
  await expect(rowOf(dialog, ally)).toHaveCount(0);
});

test("experience is awarded, spent once at the price shown, and undone exactly @both", async ({ join, settle }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  const numbers = async () => {
    const { experience, ratings } = await stored(gm, KONRAD);
    const bonus = await gm.evaluate((uuid) => fromUuidSync(uuid).system.bonus, skill);
    return [experience, ratings.will, bonus];
  };
  await update(gm, KONRAD, { "system.ratings.will": 5 });
  const skill = await gm.evaluate(async (uuid) => {
    const parent = fromUuidSync(uuid);
    await ActiveEffect.create(
      { name: "Resolve", changes: [{ key: "system.ratings.will", mode: 2, value: "3" }] },
      { parent },
    );
    return (await Item.create({ type: "skill", name: "<b>Fishing</b>", system: { bonus: 2 } }, { parent })).uuid;
  }, KONRAD);
  const sheet = await openSheet(player, KONRAD);
  await expect(action(sheet, "growth")).toHaveCount(0);

  // A scout's hidden token does not hide the award from the others.
  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).getActiveTokens()[0].document.update({ hidden: true });
  }, YSOLDE);
  const dialog = await openFromBar(gm, "award", "Award experience");
  await dialog.locator('[name="points"]').fill("−3");
  await expect(dialog.getByRole("alert")).toContainText("from 1 to");
  await dialog.locator('[name="points"]').fill(" 20 ");
  await dialog.locator('[name="reason"]').fill("The mill");
  await dialog.getByLabel("Brune").uncheck();
  await dialog.getByRole("button", { name: "Award 20 points each" }).dblclick();
  await expect(lastCard(player).locator("summary strong")).toHaveText(["Konrad", "Tancrède", "Ysolde"]);
  const award = await gm.evaluate(() => game.messages.contents.at(-1).id);
  expect(await api(gm, "toText", award)).toMatch(/^Konrad\n- Gains \d+ points\.$/m);
  expect(await refusal(player, "award", KONRAD, { points: 5 })).toContain("GM");

  await sheet.getByRole("button", { name: "20 experience points" }).click();
  const growth = player.locator(".blessures-dialog .growth");
  const will = growth.locator('[data-rating="will"]');
  await expect(will).toHaveText("12 pts");
  await will.dblclick();
  await expect(growth.locator(".ledger li")).toHaveText([/Will raised to 6\s*−12/, /The mill\s*\+20/]);
  await will.press("Enter");
  await expect(lastNotification(player)).toContainText("too little experience");

  // A write that is turned down spends nothing.
  const veto = await gm.evaluate(() => Hooks.on("preUpdateActor", () => false));
  expect(await refusal(player, "raise", KONRAD, { skill })).toContain("saved");
  await gm.evaluate((id) => Hooks.off("preUpdateActor", id), veto);
  expect(await numbers()).toEqual([8, 6, 2]);

  const twice = await player.evaluate(
    async ([uuid, skill]) => {
      const tries = await Promise.allSettled([0, 1].map(() => game.system.api.raise(uuid, { skill })));
      return tries.map(({ value, reason }) => value?.id ?? reason.message);
    },
    [KONRAD, skill],
  );
  expect(twice[1]).toContain("changed meanwhile");
  expect(await numbers()).toEqual([5, 6, 3]);
  await expect(growth).toContainText("<b>Fishing</b> raised to +3");
  await api(player, "undo", twice[0]);
  await settle();
  expect(await numbers()).toEqual([8, 6, 2]);
  await api(player, "apply", twice[0]);

  await update(gm, skill, { "system.bonus": 7 });
  expect(await refusal(player, "undo", twice[0])).toContain("edited by hand");
  await update(gm, skill, { "system.bonus": 3 });
  expect(await refusal(gm, "undo", award)).toContain("Growth");
  await api(gm, "undo", award, { override: true });
  await expect(cardOf(player, award)).toContainText("Undone");
  expect(await numbers()).toEqual([0, 5, 2]);
  expect((await stored(gm, YSOLDE)).experience).toBe(0);
});
