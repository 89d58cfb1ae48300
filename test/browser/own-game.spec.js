/** A GM's own ratings, and our additions switched off. */
import { startFight, tracker } from "../faults/support.js";
import { field, openEditor, press, save, vary } from "./support/editor.js";
import {
  api,
  BRUNE,
  cardOf,
  expectIcons,
  foes,
  fromCompendium,
  itemOf,
  KONRAD,
  lastMessage,
  lastNotification,
  openSheet,
  refusal,
  stored,
  typeInChat,
  update,
  woundsOf,
} from "./support/play.js";
import { action, closeWindows, showTab } from "./support/screens.js";
import { d20, expect, reload, rig, test } from "./support/table.js";

const RULEBOOK = "Compendium.blessures.rules-en.JournalEntry.rulebook00000000";
const SHIPPED = /Combat|Agility|Vigour|Will\b|Resistance|Beauty/;

const unfold = (editor, section) => editor.locator(`[data-section="${section}"] summary`).click();

/** The ratings and effects that a card's roll counts. */
const termsOf = (page, id) =>
  page.evaluate(async (id) => {
    await sandbox.caughtUp();
    return game.messages.get(id).system.modifiers.map(({ rating, name, value }) => `${name || rating} ${value}`);
  }, id);

async function openBook(page) {
  await page.evaluate(async (uuid) => Boolean(await (await fromUuid(uuid)).sheet.render({ force: true })), RULEBOOK);
  return page.locator(".viewer");
}

test("a GM invents five ratings, and a fight is played with them @both", async ({ join, settle }) => {
  const [gm, player] = [await join(), await join("player1")];
  const { bandits } = await foes(gm);
  const before = (await stored(gm, KONRAD)).ratings;
  const editor = await openEditor(gm);
  const rows = editor.locator(".rules-ratings li");
  const add = async (name) => {
    await field(editor, "newRating").fill(name);
    await field(editor, "newRating").press("Enter");
  };
  const replace = async (id, by) => {
    await editor.locator(`[data-rating="${id}"]`).click();
    await gm.locator("[name=replacedBy]").selectOption({ label: by });
    await gm.locator("dialog").getByRole("button", { name: "Remove" }).click();
    await expect(editor.locator(`[data-rating="${id}"]`)).toHaveCount(0);
  };

  await unfold(editor, "ownRatings");
  await add("vigueur");
  await expect(lastNotification(gm)).toContainText("already a rating called “vigueur”");
  for (const [name, ...replaced] of [
    ["Steel", "combat"],
    ["Grace", "agility", "beauty"],
    ["Guts", "vigour", "resistance"],
    ["Wits <b>", "will", "perception"],
    ["Spark", "magic"],
  ]) {
    await add(name);
    for (const id of replaced) await replace(id, name);
  }
  await expect(rows).toHaveCount(5);
  await field(editor, "ratings.4.name").fill("steel");
  await press(editor, "Save the rules");
  await expect(field(editor, "ratings.4.name")).toHaveAttribute("aria-invalid", "true");
  await field(editor, "ratings.4.name").fill("Sorcery");
  await field(editor, "ratings.4.shown").uncheck();
  await save(editor);

  await update(gm, KONRAD, { "system.ratings": { steel: 8, grace: 3 } });
  await reload(player);
  const sheet = await openSheet(player, KONRAD);
  await showTab(sheet, "actions");
  await expect(sheet).toContainText(/Steel.*Grace.*Guts.*Wits <b>/s);
  await expect(sheet).not.toContainText(new RegExp(`${SHIPPED.source}|Sorcery`));
  await closeWindows(player);

  await startFight(gm, [KONRAD, bandits[0]]);
  await rig(player, d20(5, 5, 6, 15, 9, 9));
  const blow = await api(player, "roll", KONRAD, { action: "attack", target: bandits[0] });
  expect(await termsOf(gm, blow)).toEqual(["steel 8", "Sword 1"]);
  await expectIcons(gm, bandits[0], ["wounded"]);
  await tracker(gm, "nextTurn");
  const attack = await api(gm, "roll", bandits[1], { action: "attack", target: KONRAD });
  expect((await termsOf(gm, await api(player, "defend", KONRAD, attack, { action: "dodge" })))[0]).toBe("grace 3");
  expect(await woundsOf(gm, KONRAD)).toEqual([expect.stringContaining("rightLeg")]);

  await test.step("typed rolls, asked checks, skills, ailments, experience, the forecast and the book follow", async () => {
    await typeInChat(player, "/rand20 guts vs 12");
    await settle();
    expect((await termsOf(gm, await lastMessage(gm)))[0]).toBe("guts 5");
    const asked = await api(gm, "ask", [KONRAD], { rating: "grace" });
    await expect(cardOf(player, asked)).toContainText("Grace");
    expect((await termsOf(gm, await api(player, "answer", KONRAD, asked)))[0]).toBe("grace 3");
    expect((await termsOf(gm, await api(player, "useItem", await itemOf(gm, BRUNE, "Stealth"))))[0]).toBe("grace 5");
    await api(gm, "expose", BRUNE, await fromCompendium(gm, "Marsh fever"));
    await api(gm, "award", KONRAD, { points: 12 });
    await api(player, "raise", KONRAD, { rating: "guts" });
    expect(await refusal(player, "roll", KONRAD, { action: "mental", rating: "luck" })).toContain("luck");
    expect((await api(gm, "forecast", { foes: bandits[1], runs: 20 })).runs).toBe(20);
    await expect(player.locator(".chat-log")).not.toContainText(SHIPPED);
    await expect(await openBook(player)).toContainText("ratings of its own: Steel, Grace, Guts, and Wits <b>.");
  });

  await api(gm, "useRuleset", "d20");
  expect((await stored(gm, KONRAD)).ratings).toMatchObject({ ...before, steel: 8, guts: 6 });
  await api(gm, "undo", blow, { override: true });
  await expectIcons(gm, bandits[0], []);
  await expect(player.locator(".chat-log")).toContainText("Vigour roll");
});

test("an effect on a hidden rating still counts, and one on a removed rating goes to its replacement", async ({
  join,
}) => {
  const gm = await join();
  await gm.evaluate(async (uuid) => {
    const changes = [{ key: "system.ratings.combat", mode: 2, value: "2" }];
    await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Fury", changes }]);
  }, KONRAD);
  const { ratings } = await api(gm, "ruleset");
  await vary(gm, { ratings: ratings.map((one) => ({ ...one, hidden: one.id === "combat" })) });
  expect(await termsOf(gm, await api(gm, "roll", KONRAD, { action: "parry", atStake: false }))).toEqual(
    expect.arrayContaining(["combat 7", "Fury 2"]),
  );
  const sheet = await openSheet(gm, KONRAD);
  await expect(sheet.locator('[name="system.ratings.combat"]')).toHaveCount(0);
  await expect(sheet).toContainText("Combat +2");

  await vary(gm, {
    ratings: ratings.filter(({ id }) => id !== "combat"),
    formerRatings: [{ id: "combat", replacedBy: "vigour" }],
    "roll.ratings": { attack: "vigour", parry: "vigour", kick: "vigour", throw: "vigour" },
  });
  expect(await termsOf(gm, await api(gm, "roll", KONRAD, { action: "physical" }))).toEqual(["vigour 6", "Fury 2"]);
});

test("going by the book in mid-fight leaves the editor, the sheet and the rulebook, and loses nothing", async ({
  join,
}) => {
  const [gm, player] = [await join(), await join("player1")];
  const { bandits, boss } = await foes(gm);
  await update(gm, boss, { "system.traits.resists": ["slashing"] });
  await startFight(gm, [KONRAD, boss, bandits[0]]);
  await rig(player, d20(15, 1, 15));
  const blow = await api(player, "roll", KONRAD, { action: "attack", target: boss });
  const trip = await api(player, "roll", KONRAD, { manoeuvre: "trip", target: bandits[0] });
  const waiting = await api(gm, "roll", bandits[1], { manoeuvre: "hold", target: KONRAD });
  const [sheet, book] = [await openSheet(player, KONRAD), await openBook(player)];
  const pages = book.locator(".journal-entry-page:visible");
  await expect(book.getByRole("row", { name: /^Prone Attacks −2 and Defences −2/ })).toBeVisible();

  const editor = await openEditor(gm);
  const sections = editor.locator("details");
  const offered = await sections.count();
  await unfold(editor, "conditions");
  await field(editor, "conditions.prone.defences").fill("-3");
  await unfold(editor, "additions");
  await press(editor, "By the book");
  await expect(sections).toHaveCount(offered - 8);
  await save(editor);

  await expect(action(sheet, "manoeuvres")).toHaveCount(0);
  await expect(pages).toHaveCount(11);
  await expectIcons(player, bandits[0], []);
  expect(await api(gm, "thresholds", boss)).toEqual({ attack: 14, defence: 14 });
  await rig(player, d20(2));
  await api(player, "defend", KONRAD, waiting, { action: "dodge" });
  await expectIcons(gm, KONRAD, []);
  await tracker(gm, "nextTurn");
  await expect(cardOf(player, blow)).toContainText("Resists slashing");

  await openEditor(gm);
  await unfold(editor, "additions");
  await field(editor, "additions.manoeuvres").check();
  await expect(field(editor, "conditions.prone.defences")).toHaveValue("-3");
  await save(editor);
  await expect(pages).toHaveCount(12);
  await expectIcons(player, bandits[0], ["prone"]);
  await api(player, "undo", trip);
  await expectIcons(player, bandits[0], []);
  await api(player, "undo", blow);
  expect(await woundsOf(gm, boss)).toEqual([]);
});
