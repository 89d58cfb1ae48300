import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { makeRelease, unpackRelease } from "../../tools/release/package.mjs";
import { expectIcons, KONRAD, lastCard, openSheet, openTab, rollButton, woundsOf } from "./support/play.js";
import { expect, rig, test } from "./support/table.js";

const WORDS = {
  en: {
    failure: "Failure by 6",
    wound: "Grave wound",
    place: "Right leg",
    malus: "Grave wound to the right leg−3",
    undo: "Undo",
    party: "Import the sample party",
    book: "Open the rulebook",
  },
  fr: {
    failure: "Raté de 6",
    wound: "Blessure grave",
    place: "Jambe droite",
    malus: "Blessure grave à la jambe droite−3",
    undo: "Annuler",
    party: "Importer le groupe d’exemple",
    book: "Ouvrir le livre de règles",
  },
};

async function setThreshold(gm, value) {
  await gm.locator("#blessures-threshold").fill(String(value));
  await gm.locator("#blessures-threshold").press("Enter");
}

for (const [lang, other] of [
  ["en", "fr"],
  ["fr", "en"],
]) {
  test(`a failed parry becomes a wound, an icon and a malus, and one click undoes it (${lang}) @both`, async ({
    join,
    settle,
  }) => {
    const gm = await join("gm", { lang: other });
    const player = await join("player1", { lang });
    await setThreshold(gm, 16);
    await settle();
    const sheet = await openSheet(player, KONRAD);

    await rig(player, [
      [1, 20],
      [15, 20],
      [20, 20],
    ]);
    await rollButton(sheet, "parry").click();
    for (const [page, words] of [
      [player, WORDS[lang]],
      [gm, WORDS[other]],
    ]) {
      await expect(lastCard(page).locator(".card-verdict")).toContainText(words.failure);
      await expect(lastCard(page).locator(".severity")).toHaveText(words.wound);
      await expect(lastCard(page).locator(".card-location")).toHaveText(words.place);
      await expectIcons(page, KONRAD, ["grave", "limping"]);
    }
    await expect(sheet.locator('[data-row="grave"] .slot.held')).toHaveCount(1);
    await expect(sheet.locator('.region[data-location="rightLeg"]')).toHaveAttribute("data-severity", "grave");

    await rollButton(sheet, "dodge").click();
    await expect(lastCard(player).locator(".card-terms")).toContainText(WORDS[lang].malus);

    await player.getByRole("button", { name: WORDS[lang].undo }).click();
    await expectIcons(gm, KONRAD, []);
    await expect(sheet.locator(".slot.held")).toHaveCount(0);
    expect(await woundsOf(gm, KONRAD)).toEqual([]);
  });
}

const released = test.extend({
  systemDir: async ({}, use) => {
    const folder = await mkdtemp(joinPath(tmpdir(), "blessures-zip-"));
    const { zipPath } = await makeRelease({ outDir: joinPath(folder, "release") });
    await unpackRelease(zipPath, joinPath(folder, "blessures"));
    await use(joinPath(folder, "blessures"));
    await rm(folder, { recursive: true });
  },
});

for (const [lang, words] of Object.entries(WORDS)) {
  released(`from the release zip to a first wound, by the welcome card (${lang})`, async ({ join, settle }) => {
    const gm = await join("gm", { lang, world: "empty" });
    await gm.getByRole("button", { name: words.party }).click();
    await expect.poll(() => gm.evaluate(() => game.actors.size)).toBe(6);
    await gm.getByRole("button", { name: words.party }).click();
    await settle();
    expect(await gm.evaluate(() => [game.actors.size, game.messages.size])).toEqual([6, 1]);

    await setThreshold(gm, 16);
    await openTab(gm, "actors");
    await gm.getByRole("button", { name: "Konrad", exact: true }).click();
    await rig(gm, [
      [1, 20],
      [15, 20],
    ]);
    await rollButton(gm, "parry").click();
    await expect(lastCard(gm).locator(".severity")).toHaveText(words.wound);
    await expect
      .poll(() => gm.evaluate((uuid) => [...fromUuidSync(uuid).statuses], KONRAD))
      .toEqual(["grave", "limping"]);

    await gm.getByRole("button", { name: words.book }).click();
    await expect(gm.locator(".application").last()).toContainText("Par le Fer et par le Verbe");
  });
}
