import * as play from "./support/play.js";
import { d20, expect, rig, test } from "./support/table.js";

const { api, BRUNE, foes, KONRAD, lastCard, tokenOf, update, YSOLDE } = play;

const memberOf = (page, uuid) => page.locator(`.blessures-strip li[data-key="${uuid}"]`);

test("the party's strip follows wounds, the clock and the roster, and keeps secrets @both", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player2")];
  const konrad = memberOf(player, KONRAD);
  await expect(player.locator(".blessures-strip li")).toHaveCount(4);
  await expect(konrad.locator(".trouble")).toHaveText("Unhurt");

  await api(gm, "inflict", KONRAD, { severity: "light", origin: "poison", name: "Hemlock", secret: true });
  await expect(memberOf(gm, KONRAD)).toContainText("Hemlock");
  await expect(konrad.locator(".notch[data-severity]")).toHaveCount(1);
  expect(await konrad.evaluate((row) => row.outerHTML)).not.toMatch(/hemlock|poison/i);

  await api(gm, "inflict", KONRAD, { severity: "critical", location: "leftLeg" });
  const blow = await play.lastMessage(gm);
  await expect(konrad.locator('[data-part="leftLeg"]')).toHaveAttribute("data-severity", "critical");
  await play.advance(gm, 240);
  await expect(konrad.locator(".trouble")).toContainText("8 minutes");
  await api(gm, "undo", blow);
  await expect(konrad.locator(".notch[data-severity]")).toHaveCount(1);

  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).getActiveTokens()[0].document.update({ name: "<b>The Stranger" });
  }, KONRAD);
  await expect(konrad.locator("strong")).toHaveText("<b>The Stranger");
  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).getActiveTokens()[0].document.update({ hidden: true });
  }, KONRAD);
  await expect(konrad).toHaveCount(0);
  await gm.evaluate(async (uuid) => Boolean(await fromUuidSync(uuid).delete()), BRUNE);
  await expect(gm.locator(".blessures-strip li")).toHaveCount(3);

  await memberOf(player, YSOLDE).getByRole("button").click();
  await expect(player.locator(".blessures-person .window-title")).toContainText("Ysolde");
  await player.evaluate(() => game.settings.set("blessures", "partyStrip", false));
  await expect(player.locator(".blessures-strip")).toBeHidden();
  await expect(gm.locator(".blessures-strip")).toBeVisible();
});

test("a token's HUD shows its figure and rolls for it, and goes from token to token @both", async ({ join }) => {
  const page = await join("gm");
  const { boss } = await foes(page);
  const hud = page.locator("#token-hud .blessures-hud");
  const open = async (uuid) => (await tokenOf(page, uuid)).dispatchEvent("contextmenu");
  await page.evaluate(() => game.settings.set("blessures", "threshold", 16));
  await open(KONRAD);
  await expect(hud.locator("[data-roll]")).toHaveText([/Attack/, /Parry/, /Dodge/]);
  const before = await play.messageCount(page);
  await rig(page, d20(1, 15));
  await hud.locator('[data-roll="parry"]').dblclick();
  await expect(hud.locator('[data-part="rightLeg"]')).toHaveAttribute("data-severity", "grave");
  expect(await play.messageCount(page)).toBe(before + 1);

  // Foundry redraws the HUD when its token changes.
  await page.evaluate(async () => Boolean(await canvas.tokens.hud.document.update({ name: "Sir Konrad" })));
  await update(page, KONRAD, { "system.ratings.agility": 9 });
  await expect(hud.locator('[data-roll="dodge"]')).toContainText("+6");

  await open(boss);
  await expect(hud.locator("[data-roll]")).toHaveText([/Attack/]);
  await expect(hud.getByRole("img", { name: "Hit points: 20 of 20" })).toBeVisible();
  await play.target(page, KONRAD);
  await hud.locator('[data-roll="attack"]').click();
  await expect(lastCard(page)).toContainText(/Greatsword.*Sir Konrad\s*must defend/s);
  await page.evaluate(async () => Boolean(await canvas.tokens.hud.document.delete()));
  await expect(hud).toHaveCount(0);
});
