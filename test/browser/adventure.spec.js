/** The adventure, played from an empty world as its journal says, with the figures that ship. */
import {
  api,
  BRUNE,
  DAY,
  exportWorld,
  KONRAD,
  lastCard,
  lastNotification,
  openSheet,
  openTab,
  TANCREDE,
  target,
  tokenOf,
  typeInChat,
  woundsOf,
  YSOLDE,
} from "./support/play.js";
import { d20, expect, reload, rig, test } from "./support/table.js";

test.use({ figures: "shipped" });

const SCENE = "Scene.hospice000000000";
const journalOf = (page) => page.locator(".application.viewer:has(.journal-entry-page)");
const picture = (page) => page.locator("#board").evaluate((board) => getComputedStyle(board).backgroundImage);

/** Other windows may lie over the journal. */
async function follow(page, name) {
  await page.evaluate(() => game.journal.contents[0].sheet.bringToFront());
  await journalOf(page).locator("a:visible", { hasText: name }).first().click();
}

const foeOf = (page, key) =>
  page.evaluate((uuid) => fromUuidSync(uuid).actor.uuid, `${SCENE}.Token.${key.padEnd(16, "0")}`);
const fighters = (page) =>
  page.evaluate(() => (game.combat?.started ? game.combat.combatants.map(({ name }) => name).sort() : []));
const endFight = (page) =>
  page.evaluate(() =>
    sandbox
      .idle()
      .then(() => game.combat.delete())
      .then(() => null),
  );

const walk = (page, uuid, column, row) =>
  page.evaluate(
    ([uuid, x, y]) => fromUuidSync(uuid).getActiveTokens()[0].document.move([{ x, y }]),
    [uuid, column * 100, row * 100],
  );

const select = (page, ...uuids) =>
  page.evaluate((uuids) => {
    canvas.tokens.releaseAll();
    for (const uuid of uuids) fromUuidSync(uuid).getActiveTokens()[0].control({ releaseOthers: false });
  }, uuids);

const gearOf = (uuid, key) => `${uuid}.Item.${key.padEnd(16, "0")}`;

async function attackFromMap(page, uuid, foe) {
  await target(page, foe);
  await (await tokenOf(page, uuid)).dispatchEvent("contextmenu");
  await page.locator(".blessures-hud [data-roll='attack']").dispatchEvent("click");
}

/** A 20, to the head. */
async function strike(page, uuid, weapon, target) {
  await rig(page, d20(20, 1));
  await api(page, "useItem", gearOf(uuid, weapon), { target });
}

test("a GM and two players play it through, in French", async ({ join, settle }) => {
  test.slow();
  const gm = await join("gm", { world: "empty", lang: "fr" });
  const [one, two] = [await join("player1", { lang: "fr" }), await join("player2", { lang: "fr" })];
  const isOut = async (uuid) => (await api(gm, "assess", uuid)).out;

  await test.step("the welcome card sets the scene, and the journal hands out the characters", async () => {
    await gm.getByRole("button", { name: "Jouer l’aventure" }).dblclick();
    await expect(journalOf(gm)).toContainText("la cloche ne sonne pas");
    await expect(journalOf(gm).locator(".broken, .blessures-link-broken")).toHaveCount(0);
    await expect(journalOf(gm)).not.toContainText(/@\w+\[|\[\[/);

    await expect(one.locator("#board .token")).toHaveCount(4);
    await follow(gm, "Distribuer les personnages");
    await gm.getByLabel("Tancrède", { exact: true }).selectOption({ label: "Joueur 2" });
    await gm.getByLabel("Brune", { exact: true }).selectOption({ label: "Joueur 1" });
    await gm.getByRole("button", { name: "Distribuer" }).click();
    await settle();
    expect(await picture(one)).toContain("maps/hospice.svg");
    const hand = (page) =>
      page.evaluate(() => [
        game.user.character.name,
        game.actors
          .filter(({ visible }) => visible)
          .map(({ name }) => name)
          .sort(),
      ]);
    expect(await hand(one)).toEqual(["Konrad", ["Brune", "Konrad"]]);
    expect(await hand(two)).toEqual(["Ysolde", ["Tancrède", "Ysolde"]]);
    expect(
      await one.evaluate(() => [...game.journal, ...game.items, ...game.macros].some(({ visible }) => visible)),
    ).toBe(false);
  });

  await test.step("the dogs", async () => {
    await journalOf(gm).getByText("Lâcher les chiens").dblclick();
    await expect.poll(() => fighters(one)).toHaveLength(7);
    expect(await gm.evaluate(() => game.combats.size)).toBe(1);
    await expect(one.locator("#board .token")).toHaveCount(7);
    const dog = await foeOf(gm, "dogs2");
    await walk(gm, dog, 8, 7);
    await attackFromMap(gm, dog, KONRAD);
    await rig(one, d20(18));
    await lastCard(one).getByRole("button", { name: "Parade" }).click();
    await settle();
    await rig(one, d20(20, 1));
    await attackFromMap(one, KONRAD, dog);
    await expect.poll(() => isOut(dog)).toBe(true);
    await strike(one, BRUNE, "bow", await foeOf(gm, "dogs1"));
    await strike(two, YSOLDE, "fireBolt", await foeOf(gm, "dogs3"));
    await endFight(gm);
    await follow(gm, "Lâcher les chiens");
    await expect(lastNotification(gm)).toContainText("ne tient encore debout");
    expect(await woundsOf(gm, KONRAD)).toEqual([]);
  });

  await test.step("nobody sees the cord, and the scythe swings once", async () => {
    await select(gm);
    await follow(gm, "Perception contre 14");
    await expect(lastCard(one).locator("[data-row]")).toHaveCount(4);
    await expect(lastCard(one)).not.toContainText("14");
    await walk(one, KONRAD, 14, 7);
    await expect(lastCard(one)).toContainText("Faux piégée");
    await rig(one, d20(2, 20));
    await lastCard(one).locator(`[data-row="${KONRAD}"] button`).first().click();
    await expect.poll(() => woundsOf(gm, KONRAD)).toEqual([expect.stringMatching(/^grave \w+Leg$/)]);
    await settle();
    const cards = await gm.evaluate(() => game.messages.size);
    await walk(one, BRUNE, 15, 8);
    await settle();
    expect(await gm.evaluate(() => game.messages.size)).toBe(cards);
  });

  await test.step("the supper", async () => {
    await walk(one, KONRAD, 18, 6);
    await walk(one, BRUNE, 17, 8);
    await follow(gm, "Interrompre le souper");
    await expect.poll(() => fighters(two)).toEqual(expect.arrayContaining(["Bandit (2)", "Braconnier (1)"]));
    const [bandit, poacher, last] = await Promise.all([1, 2, 3].map((place) => foeOf(gm, `supper${place}`)));
    await strike(one, KONRAD, "sword", bandit);
    await strike(one, BRUNE, "bow", last);
    await select(one, BRUNE);
    await rig(one, d20(20, 1));
    await typeInChat(one, await journalOf(gm).locator("code").innerText());
    await expect.poll(() => Promise.all([bandit, poacher, last].map(isOut))).toEqual([true, true, true]);
    await endFight(gm);
  });

  await test.step("the wine keeps its secret until Tancrède looks", async () => {
    await select(gm, BRUNE);
    await rig(gm, d20(2));
    await follow(gm, "Belladone");
    await expect.poll(() => woundsOf(gm, BRUNE)).toEqual(["light general"]);
    const sheet = await openSheet(one, BRUNE);
    await expect(sheet).toContainText("Sa cause est inconnue");
    await expect(one.locator("body")).not.toContainText("Belladone");
    const [{ id }] = (await api(gm, "assess", BRUNE)).wounds;
    await api(two, "examine", BRUNE, id, { healer: TANCREDE });
    await expect(sheet).toContainText("Belladone");
    await api(two, "useItem", gearOf(TANCREDE, "charcoal"), { target: BRUNE });
  });

  await test.step("the night", async () => {
    await select(gm);
    const start = await gm.evaluate(() => game.time.worldTime);
    await follow(gm, "Ouvrir l’infirmerie");
    await gm.getByRole("button", { name: "Se reposer 1 jour" }).click();
    await expect.poll(() => gm.evaluate(() => game.time.worldTime)).toBe(start + DAY);
    await expect.poll(() => woundsOf(gm, BRUNE)).toEqual([]);
    expect(await woundsOf(gm, KONRAD)).toEqual([expect.stringMatching(/^light \w+Leg$/)]);
  });

  await test.step("the captain", async () => {
    await walk(one, BRUNE, 7, 8);
    await follow(gm, "Faire entrer le capitaine");
    await expect.poll(() => fighters(one)).toContain("Capitaine Roussel");
    const captain = await foeOf(gm, "return1");
    for (let shots = 0; shots < 4 && !(await isOut(captain)); shots++) await strike(one, BRUNE, "bow", captain);
    expect(await isOut(captain)).toBe(true);
    await endFight(gm);
    await api(gm, "award", await gm.evaluate(() => game.system.api.party().map(({ uuid }) => uuid)), { points: 4 });
    await expect(lastCard(two)).toContainText("Ysolde");
  });
});

test("importing again, by any door or in another language, only brings back what is missing @both", async ({
  join,
  settle,
}) => {
  const gm = await join("gm", { world: "empty" });
  await gm.getByRole("button", { name: "Wound Konrad" }).click();
  await expect.poll(() => woundsOf(gm, KONRAD).catch(() => [])).toEqual(["grave leftLeg"]);
  await settle();
  await reload(gm);
  const play = gm.getByRole("button", { name: "Play the adventure" });
  await play.dblclick();
  await expect.poll(() => picture(gm)).toContain("maps/hospice.svg");
  await expect(journalOf(gm)).toBeVisible();
  await gm.evaluate(async () => {
    await game.journal.contents[0].pages.contents[0].update({ name: "My own notes" });
    await canvas.scene.tokens.getName("Konrad").update({ x: 900 });
  });
  await settle();
  const before = await exportWorld(gm);
  await play.click();
  await expect(lastNotification(gm)).toContainText("already here");
  expect(await exportWorld(gm)).toEqual(before);

  await gm.evaluate(() =>
    game.actors
      .get("npcHound00000000")
      .delete()
      .then(() => null),
  );
  await reload(gm);
  await openTab(gm, "compendium");
  await gm.getByText("Aventure (FR)").click();
  await gm.locator("#sidebar").getByRole("button", { name: "L’Hospice du Gué" }).click();
  await gm.locator(".application.viewer").getByRole("button", { name: "Import" }).click();
  await expect(lastNotification(gm)).toContainText("left as it was");
  const after = await exportWorld(gm);
  expect(after.Actor).toHaveLength(before.Actor.length);
  expect([after.Scene, after.JournalEntry]).toEqual([before.Scene, before.JournalEntry]);
  expect(await woundsOf(gm, KONRAD)).toEqual(["grave leftLeg"]);
});

test("the sandbox opens on it, and it follows the welcome card's choices @both", async ({ join, settle }) => {
  const gm = await join("gm", { world: undefined });
  expect(await picture(gm)).toContain("maps/hospice.svg");
  expect(await gm.evaluate(() => game.users.players.map(({ character }) => character.name))).toEqual([
    "Konrad",
    "Ysolde",
  ]);
  const text = () => journalOf(gm).innerText();
  await expect.poll(text).toContain("springs by itself");
  await follow(gm, "Disarm the trap");
  await expect(lastNotification(gm)).toContainText("disarmed");
  await walk(gm, KONRAD, 14, 7);
  await settle();
  expect(await gm.evaluate(() => game.messages.some(({ type }) => type === "ask"))).toBe(false);

  const choice = (name) => gm.locator(".chat-log").getByRole("button", { name });
  await choice("By the book").click();
  await expect(choice("By the book")).toHaveAttribute("aria-pressed", "true");
  await expect(gm.locator("#notifications")).not.toContainText("body plan");
  await choice("2d5").click();
  await gm.locator('.dialog [data-action="yes"]').click();
  await expect.poll(async () => (await api(gm, "ruleset")).base).toBe("2d5");
  expect(await text()).toContain("the first in line rolls");
  expect(await text()).not.toMatch(/springs by itself|Forecast|secret/);
  await follow(gm, "Loose the dogs");
  await expect.poll(() => fighters(gm)).toHaveLength(7);
  await choice("With additions").click();
  await expect.poll(text).toContain("springs by itself");
  expect((await api(gm, "ruleset")).base).toBe("2d5");
});
