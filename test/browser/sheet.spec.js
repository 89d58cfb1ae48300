import {
  api,
  foes,
  fromCompendium,
  KONRAD,
  lastNotification,
  openSheet,
  update,
  woundsOf,
  YSOLDE,
} from "./support/play.js";
import { action, createItem, dialogOf, drop, showTab } from "./support/screens.js";
import { expect, reload, rig, test } from "./support/table.js";

const valueAt = (page, uuid, path) =>
  page.evaluate(([uuid, path]) => foundry.utils.getProperty(fromUuidSync(uuid), path), [uuid, path]);
const give = (page, uuid, items) =>
  page.evaluate(
    async ([uuid, items]) => {
      await fromUuidSync(uuid).createEmbeddedDocuments("Item", items);
    },
    [uuid, items],
  );
const region = (sheet, location) => sheet.locator(`.region[data-location="${location}"]`);

test("a failed parry shows on the body, the track and the next roll", async ({ join }) => {
  const gm = await join("gm");
  await update(gm, KONRAD, { system: { ratings: { combat: 0, agility: 5 } } });
  await gm.close();
  const page = await join("player1");
  const sheet = await openSheet(page, KONRAD);
  await rig(page, [
    [3, 20],
    [19, 20],
  ]);
  await sheet.locator('.at-hand [data-roll="parry"]').click();

  await expect(region(sheet, "leftLeg")).toHaveAttribute("data-severity", "grave");
  await expect(sheet.locator('[data-row="grave"] .held')).toHaveCount(1);
  await expect(sheet.locator(".wound")).toContainText("Needs good rest with care");
  await showTab(sheet, "actions");
  await expect(sheet.locator('[data-measure="walk"]')).toContainText("−60%");
  await expect(sheet.locator('.at-hand [data-roll="dodge"]')).toHaveAttribute(
    "data-tooltip-text",
    /Grave wound to the left leg −3/,
  );
});

test("a wound by hand takes two clicks, or the keyboard alone", async ({ join }) => {
  const page = await join("player1");
  const sheet = await openSheet(page, KONRAD);
  await region(sheet, "abdomen").click();
  await sheet.locator('.picker [data-severity="grave"]').click();
  await expect.poll(() => woundsOf(page, KONRAD)).toEqual(["grave abdomen"]);

  await region(sheet, "head").press("Enter");
  await expect(sheet.locator('.picker [data-severity="minor"]')).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(region(sheet, "head")).toBeFocused();
  await page.keyboard.press("Space");
  await expect(sheet.locator('.picker [data-severity="minor"]')).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await woundsOf(page, KONRAD)).sort()).toEqual(["grave abdomen", "light head"]);
});

test("a wound can be edited, closed, and then leave a mark @both", async ({ join }) => {
  const page = await join("gm");
  await api(page, "inflict", KONRAD, { severity: "light", location: "chest" });
  const sheet = await openSheet(page, KONRAD);
  await action(sheet, "editWound").click();
  await dialogOf(page).getByLabel("Other severities").check();
  await dialogOf(page).getByLabel("Very grave").check();
  await dialogOf(page).locator('[name="origin"]').selectOption("cursed");
  await dialogOf(page).locator('[name="needsRitual"]').check();
  await dialogOf(page).locator('[name="name"]').fill("<b>Bite</b>");
  await dialogOf(page).getByRole("button", { name: "Save" }).click();
  await expect(sheet.locator(".wound h3")).toHaveText("<b>Bite</b>");

  await action(sheet, "ritual").click();
  await expect(sheet.locator(".wound")).toContainText("Only healing magic");
  await action(sheet, "closeWound").click();
  await sheet.locator(".closed > summary").click();
  await sheet.locator(".closed details > summary").click();
  await sheet.getByRole("button", { name: "Leave a mark" }).click();
  await dialogOf(page).locator('[name="beauty"]').fill("2");
  await dialogOf(page).getByRole("button", { name: "Save" }).click();
  await expect(sheet.locator(".marks")).toContainText(/Strange mark\s+ChestBeauty −2/);
});

test("the dying count down, and only the GM decides their fate", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  await api(gm, "inflict", KONRAD, { severity: "critical", location: "leftLeg" });
  const [gmSheet, sheet] = [await openSheet(gm, KONRAD), await openSheet(player, KONRAD)];
  await gm.evaluate(() => game.time.advance(240));
  await expect(sheet.locator(".alerts")).toContainText("death comes in 8 minutes");
  await expect(sheet.locator('.at-hand [data-roll="attack"]')).toHaveAttribute("aria-disabled", "true");
  await expect(action(sheet, "fate")).toHaveCount(0);
  await gmSheet.locator('[data-fate="dead"]').click();
  await expect(sheet.locator(".alerts")).toHaveText("Dead");
});

test("focus, typed text, tab and scroll survive a wound from the GM", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  await give(
    player,
    KONRAD,
    Array.from({ length: 40 }, (_, index) => ({ type: "skill", name: `Skill ${index}` })),
  );
  const sheet = await openSheet(player, KONRAD);
  await showTab(sheet, "actions");
  const [walk, run] = ["walk", "run"].map((gait) => sheet.locator(`[name="system.movement.${gait}"]`));
  const scroll = () => sheet.locator(".tab.active").evaluate((tab) => tab.scrollTop);
  await walk.fill("1");
  const scrolled = await scroll();
  expect(scrolled).toBeGreaterThan(500);

  await api(gm, "inflict", KONRAD, { severity: "light", location: "chest" });
  await expect(sheet.locator(".masthead")).toContainText("Light wound");
  // The browser may move it by a line, to keep what is read in place.
  expect(Math.abs((await scroll()) - scrolled)).toBeLessThan(20);
  await player.keyboard.type("2");
  await expect(walk).toHaveValue("12");
  await player.keyboard.press("Tab");
  await expect.poll(() => valueAt(gm, KONRAD, "system.movement.walk")).toBe(12);
  await expect(run).toBeFocused();
  await expect(run).toBeInViewport();
});

test("a redraw puts back controls that no longer show what is stored", async ({ join }) => {
  const page = await join("gm");
  await api(page, "setRegimen", KONRAD, { mode: "rest" });
  const sheet = await openSheet(page, KONRAD);
  const [mode, comfort] = ["mode", "comfort"].map((name) => sheet.locator(`[name="regimen.${name}"]`));
  const rating = sheet.locator('[name="system.ratings.will"]');
  const will = await rating.inputValue();
  // No event is fired, so nothing is saved, as after a refusal.
  await mode.evaluate((select) => (select.value = "care"));
  await comfort.evaluate((box) => (box.checked = false));
  await rating.evaluate((input) => (input.value = "19"));
  await page.evaluate((uuid) => void fromUuidSync(uuid).sheet.render(), KONRAD);
  await expect(mode).toHaveValue("rest");
  await expect(comfort).toBeChecked();
  await expect(rating).toHaveValue(will);
});

test("a field saves alone, and a bad one is refused in sight", async ({ join }) => {
  const page = await join("gm");
  const sheet = await openSheet(page, KONRAD);
  await page.evaluate(() => Hooks.on("preUpdateActor", (_actor, { system }) => void (globalThis.sent = system)));
  const [combat, will] = ["Combat", "Will"].map((name) => sheet.getByRole("textbox", { name }));
  await combat.fill("500");
  await will.fill("9");
  await will.press("Enter");
  await expect.poll(() => page.evaluate(() => globalThis.sent)).toEqual({ ratings: { will: 9 } });
  await expect(combat).toHaveAttribute("aria-invalid", "true");
  await expect(combat).toHaveValue("500");
  await expect(lastNotification(page)).toContainText("from −100 to 100");

  await sheet.getByRole("textbox", { name: "Name" }).fill("K".repeat(121));
  await page.keyboard.press("Enter");
  await expect(lastNotification(page)).toContainText("120 characters");
  expect([await valueAt(page, KONRAD, "name"), await valueAt(page, KONRAD, "system.ratings.combat")]).toEqual([
    "Konrad",
    7,
  ]);
});

test("a biography being written outlasts a re-render, and saves", async ({ join }) => {
  const page = await join("player1");
  const sheet = await openSheet(page, KONRAD);
  await showTab(sheet, "biography");
  await sheet.locator("prose-mirror .toggle").click();
  await sheet.locator("prose-mirror textarea").fill("<p>Born in a barn.</p>");
  await api(page, "inflict", KONRAD, { severity: "light", location: "chest" });
  await sheet.locator('prose-mirror [data-action="save"]').click();
  await expect(sheet.locator("prose-mirror .editor-content")).toHaveText("Born in a barn.");
  expect(await valueAt(page, KONRAD, "system.biography")).toBe("<p>Born in a barn.</p>");
});

test("items sort and are found whatever their accents", async ({ join }) => {
  const page = await join("player1", { lang: "fr" });
  await give(
    page,
    KONRAD,
    ["Œil", "Esquive", "Épée", "Dague"].map((name) => ({ type: "remedy", name })),
  );
  const sheet = await openSheet(page, KONRAD);
  await showTab(sheet, "gear");
  const names = sheet.locator('[data-item-type="remedy"] .item-name');
  await expect(names).toHaveText(["Dague", "Épée", "Esquive", "Œil"]);
  await sheet.getByRole("searchbox").pressSequentially("oeil");
  await expect(names).toHaveText(["Œil"]);
  await sheet.getByRole("searchbox").fill("epee");
  await expect(names).toHaveText(["Épée"]);
});

test("a dropped wound is inflicted; an ailment exposes, or is learnt in its own zone", async ({ join }) => {
  const page = await join("gm");
  const sheet = await openSheet(page, KONRAD);
  const fever = await fromCompendium(page, "Marsh fever");
  await drop(
    sheet.locator(".plate"),
    await createItem(page, { type: "wound", name: "Fall", system: { severity: "grave", location: "leftArm" } }),
  );
  await expect(sheet.locator(".wound h3")).toHaveText(["Fall"]);
  await rig(page, [[1, 20]]);
  await drop(sheet.locator(".plate"), fever);
  await expect(sheet.locator(".wound h3")).toHaveText(["Fall", "Marsh fever"]);

  await showTab(sheet, "magic");
  await drop(sheet.locator(".drop-zone"), fever);
  await expect(sheet.locator('[data-item-type="ailment"] .item-name')).toHaveText(["Marsh fever"]);
});

test("a row drags as its item", async ({ join }) => {
  const page = await join("player1");
  const sheet = await openSheet(page, KONRAD);
  await api(page, "inflict", KONRAD, { severity: "light", location: "chest" });
  await showTab(sheet, "gear");
  const { uuid } = await sheet.locator(".item", { hasText: "Sword" }).evaluate((row) => {
    const dataTransfer = new DataTransfer();
    row.dispatchEvent(new DragEvent("dragstart", { dataTransfer, bubbles: true }));
    return JSON.parse(dataTransfer.getData("text/plain"));
  });
  expect(await valueAt(page, uuid, "name")).toBe("Sword");
});

test("the regimen changes what a wound promises", async ({ join }) => {
  const page = await join("player1");
  await api(page, "inflict", KONRAD, { severity: "grave", location: "chest" });
  const sheet = await openSheet(page, KONRAD);
  await sheet.locator('[name="regimen.mode"]').selectOption("care");
  await expect(sheet.locator(".wound")).toContainText("Becomes light in 1 day");
  await sheet.locator('[name="regimen.carer"]').selectOption({ label: "Ysolde" });
  await expect.poll(() => valueAt(page, KONRAD, "system.regimen.carer")).toBe(YSOLDE);
});

test("an observer reads, and a limited viewer sees only portrait and biography", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player2")];
  const userId = await player.evaluate(() => game.user.id);
  await api(gm, "inflict", KONRAD, { severity: "grave", location: "chest" });
  await update(gm, KONRAD, { ownership: { [userId]: 2 } });
  await expect.poll(() => valueAt(player, KONRAD, "permission")).toBe(2);
  const sheet = await openSheet(player, KONRAD);
  await expect(sheet.locator(".wound")).toBeVisible();
  await expect(action(sheet, "editWound")).toBeHidden();
  await expect(sheet.getByRole("textbox", { name: "Combat" })).toBeDisabled();
  await showTab(sheet, "gear");
  await expect(sheet.locator(".item", { hasText: "Sword" })).toBeVisible();

  await update(gm, KONRAD, { ownership: { [userId]: 1 } });
  await expect(sheet.locator(".limited .prose")).toContainText("soldier");
  await expect(sheet.locator(".wound, .ratings, .item")).toHaveCount(0);
});

test("a wound that cannot be read stays in sight, and can be fixed @both", async ({ join }) => {
  const page = await join("gm");
  const id = await api(page, "inflict", KONRAD, { severity: "grave", location: "chest" });
  await update(page, KONRAD, { system: { wounds: { [id]: { location: "antenna" } } } });
  await reload(page);
  const sheet = await openSheet(page, KONRAD);
  await expect(sheet.locator(".unsound")).toContainText("antenna");
  await sheet.getByRole("button", { name: "Fix" }).click();
  await dialogOf(page).locator('[name="location"]').selectOption("leftLeg");
  await dialogOf(page).getByRole("button", { name: "Save" }).click();
  await expect.poll(() => woundsOf(page, KONRAD)).toEqual(["grave leftLeg"]);
});

test("an NPC becomes a boss, whose hit points an observer does not see", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  const [bandit] = (await foes(gm)).bandits;
  await update(gm, "Actor.npcBandit0000000", { ownership: { default: 2 } });
  const sheet = await openSheet(gm, bandit);
  await action(sheet, "toggleEditing").click();
  await action(sheet, "makeBoss").click();
  await expect(sheet.locator('[name="system.threshold"]')).toHaveValue("14");
  await action(sheet, "toggleEditing").click();
  await region(sheet, "chest").press("Enter");
  await sheet.locator('.picker [data-severity="grave"]').click();
  await expect(sheet.locator(".hit-points")).toHaveText("Hit points: 15 of 20");

  const seen = await openSheet(player, bandit);
  await expect(seen.locator(".wound")).toBeVisible();
  await expect(seen.locator('.hit-points, .cost, [name="system.hitPoints"]')).toHaveCount(0);
});

test("the sheets of unlinked tokens are told apart, even if the tokens share a name", async ({ join }) => {
  const page = await join("gm");
  const { bandits } = await foes(page);
  for (const uuid of bandits) await openSheet(page, uuid);
  const titles = page.locator(".blessures-person .window-title");
  await expect(titles).toHaveText(["NPC: Bandit (1)", "NPC: Bandit (2)", "NPC: Bandit (3)"]);
  await page.evaluate(async (uuids) => {
    for (const [index, name] of ["Thug", "Chief", "Thug"].entries())
      await fromUuidSync(uuids[index]).token.update({ name });
  }, bandits);
  await expect(titles).toHaveText(["NPC: Thug (1)", "NPC: Chief", "NPC: Thug (2)"]);
  await expect(page.locator(".masthead .token-name")).toHaveText(["Thug (1)", "Chief", "Thug (2)"]);
});
