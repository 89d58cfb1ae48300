import { api, KONRAD, lastCard, lastNotification, openSheet, TANCREDE, woundsOf, YSOLDE } from "./support/play.js";
import { action, dialogOf, openCare, SCREENS } from "./support/screens.js";
import { expect, rig, test } from "./support/table.js";

const cards = (page) => page.evaluate(() => game.messages.filter(({ type }) => type === "action").length);

test("the roll dialog gives exact odds as it is filled in, and refuses nonsense", async ({ join }) => {
  const page = await join("player1");
  const sheet = await openSheet(page, KONRAD);
  await sheet.locator('.at-hand [data-roll="dodge"]').click({ modifiers: ["Shift"] });
  const dialog = dialogOf(page);
  await dialog.locator('[name="bonus"]').fill("-2");
  await expect(dialog.locator(".sum b")).toHaveText("+3");
  // On 7 faces of 20, his gambeson takes 1 off the margin.
  await expect(dialog.locator(".odds-key b")).toHaveText(["60%", "1.8%", "10%", "15%", "13.3%", "0%"]);
  await dialog.locator('[name="atStake"]').uncheck();
  await expect(dialog.locator(".odds-key b")).toHaveText(["60%", "40%"]);

  for (const typed of ["", "abc", "1e9", "2.5"]) {
    await dialog.locator('[name="threshold"]').fill(typed);
    await dialog.locator('[name="threshold"]').press("Enter");
    await expect(dialog.getByRole("alert")).toContainText("whole number");
  }
  expect(await cards(page)).toBe(0);
  await dialog.locator('[name="threshold"]').fill("15");
  await dialog.locator('[name="threshold"]').press("Enter");
  await expect(lastNotification(page), "only the GM waives a risk").toContainText("Only the GM");
  await dialog.locator('[name="atStake"]').check();
  await dialog.locator('[name="threshold"]').press("Enter");
  await expect(dialog).toBeHidden();
  expect(await page.evaluate(() => game.messages.contents.at(-1).system.verdicts[0].threshold)).toBe(15);
});

test("the roll dialog suggests the better hand, and lets a malus be left out", async ({ join }) => {
  const page = await join("player1");
  await api(page, "inflict", KONRAD, { severity: "grave", location: "rightArm" });
  const dialog = await SCREENS.roll(page);
  await expect(dialog.locator(".option b")).toHaveText(["+5", "+7"]);
  await expect(dialog.getByRole("radio", { name: /Other hand Suggested/ })).toBeChecked();
  await dialog.getByRole("radio", { name: /Main hand/ }).check();
  await dialog.getByLabel("Grave wound to the right arm").uncheck();
  await dialog.locator('[name="aim"]').selectOption("head");
  await expect(dialog.locator(".sum b")).toHaveText("+4");
  await expect(dialog.locator(".falling b")).toHaveText("8.3%");
});

test("a player heals an ally whom they do not own in three clicks, and then must wait", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player2")];
  await api(gm, "inflict", KONRAD, { severity: "grave", location: "chest" });
  await api(gm, "inflict", TANCREDE, { severity: "critical", location: "head" });
  const sheet = await openSheet(player, YSOLDE);
  const choose = async () => {
    await action(sheet, "heal").click();
    await dialogOf(player).getByRole("button", { name: "Konrad" }).click();
    await expect(dialogOf(player).locator(".treatment h4")).toHaveText("Chest");
  };
  await choose();
  await action(dialogOf(player), "heal").click();
  await expect.poll(() => woundsOf(gm, KONRAD)).toEqual(["light chest"]);
  await expect(dialogOf(player)).toBeHidden();

  await choose();
  await expect(dialogOf(player).locator(".treatment")).toContainText("Already treated: wait 1 day");
  await expect(dialogOf(player).locator(".casting")).toContainText("brings magical fatigue");
});

test("in a fight, a light wound is examined before it is healed", async ({ join }) => {
  const page = await join("gm");
  await page.evaluate(async (uuid) => {
    const combat = await Combat.implementation.create({ scene: canvas.scene.id, active: true });
    const [token] = fromUuidSync(uuid).getActiveTokens();
    await combat.createEmbeddedDocuments("Combatant", [
      { tokenId: token.id, sceneId: canvas.scene.id, actorId: token.actor.id },
    ]);
    await combat.startCombat();
  }, KONRAD);
  await api(page, "inflict", KONRAD, { severity: "light", location: "chest" });
  const dialog = await SCREENS.heal(page);
  await action(dialog, "examine").click();
  await expect(dialog.locator(".treatment")).toContainText("Will heal wholly");
  await action(dialog, "heal").click();
  await expect.poll(() => woundsOf(page, KONRAD)).toEqual([]);
});

test("first aid stops an ally's bleeding", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player2")];
  await api(gm, "inflict", KONRAD, { severity: "critical", location: "leftLeg" });
  const alerts = (await openSheet(gm, KONRAD)).locator(".alerts");
  await expect(alerts).toContainText("death comes");
  await (await SCREENS.firstAid(player)).getByRole("button", { name: "Konrad" }).click();
  await expect(alerts).not.toContainText("death comes");
});

test("only a limb can be severed, and a prosthesis shows on the body", async ({ join }) => {
  const page = await join("gm");
  const sheet = await openSheet(page, KONRAD);
  await sheet.getByRole("button", { name: "Add a mark" }).click();
  const dialog = dialogOf(page);
  await dialog.locator('[name="kind"]').selectOption("severed");
  await expect(dialog.getByRole("alert")).toHaveText("Choose a limb.");
  await dialog.locator('[name="location"]').selectOption("leftLeg");
  await dialog.locator('[name="prosthesis"]').fill("Peg");
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(sheet.locator('.region[data-location="leftLeg"]')).toHaveAttribute("aria-label", "Left leg: prosthesis");
  await sheet.getByRole("button", { name: "Edit this mark" }).click();
  await action(dialogOf(page), "remove").click();
  await expect(sheet.locator(".marks")).toHaveText("No lasting mark.");
});

test("a plain roll shows its margin before it becomes a wound @both", async ({ join }) => {
  const page = await join("player1");
  const dialog = await SCREENS.resolve(page);
  await expect(dialog.locator(".verdict")).toContainText(/Margin of failure: 7\s+Grave wound/);
  await dialog.locator('[name="threshold"]').fill("7");
  await expect(dialog.locator(".verdict")).toContainText("Light wound");
  await rig(page, [[5, 20]]);
  await dialog.getByRole("button", { name: "Inflict the wound" }).click();
  await expect.poll(() => woundsOf(page, KONRAD)).toEqual(["light chest"]);
});

test("a player asks the GM for a rest", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  await action(await openCare(await openSheet(player, KONRAD)), "rest").click();
  await player.locator('dialog [name="days"]').fill("soon");
  await player.keyboard.press("Enter");
  await expect(player.locator("dialog").getByRole("alert")).toContainText("Enter a number");
  await expect(player.locator('dialog [name="days"]')).toHaveValue("soon");
  await player.keyboard.type("3");
  await player.keyboard.press("Enter");
  await expect(lastCard(gm)).toContainText("3 days");
});
