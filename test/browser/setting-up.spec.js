/** Choosing rules, reading them, and the first things that a table tries. */
import { byId, savedWorld } from "../migrations/saved-world.js";
import { FORMAT_1 } from "../rules-file/support.js";
import { openEditor, vary } from "./support/editor.js";
import { api, BRUNE, KONRAD, lastCard, lastNotification, typeInChat, woundsOf, YSOLDE } from "./support/play.js";
import { expect, reload, rig, test } from "./support/table.js";

const rulesOf = (page) => page.evaluate(() => game.system.api.ruleset());
const question = (page) => page.locator("dialog.blessures, .dialog.blessures").last();
const game2d5 = (page) => page.locator('[data-do="ruleset"][data-ruleset="2d5"]');
const gameD20 = (page) => page.locator('[data-do="ruleset"][data-ruleset="d20"]');
const show = (page, uuid) =>
  page.evaluate(async (uuid) => Boolean(await (await fromUuid(uuid)).sheet.render({ force: true })), uuid);

test("the welcome card deals a first wound in one click, and not a second", async ({ join, settle }) => {
  const gm = await join("gm", { world: "empty" });
  const button = gm.getByRole("button", { name: "Wound Konrad" });
  await button.click();
  await expect(gm.locator(".application.blessures .slot.held")).toHaveCount(1);
  await expect(lastCard(gm).getByRole("button", { name: "Undo" })).toBeVisible();
  await settle();
  await button.click();
  await expect(gm.locator("#notifications")).toContainText("Konrad is wounded already");
  expect(await woundsOf(gm, KONRAD)).toEqual(["grave leftLeg"]);
});

test("changing game asks first, keeps a variant unless told, and says whom it wakes or fells", async ({
  join,
  settle,
}) => {
  const gm = await join("gm");
  await vary(gm, { "npc.hitPoints": 33 });
  for (const location of ["leftArm", "rightArm"]) await api(gm, "inflict", KONRAD, { severity: "grave", location });

  await gameD20(gm).click();
  await settle();
  await expect(question(gm)).toHaveCount(0);
  await game2d5(gm).click();
  await expect(question(gm)).toContainText("Your changes to the present rules will be lost");
  await expect(question(gm)).toContainText("Konrad will be back in the fight.");
  await question(gm).getByRole("button", { name: "Keep these rules" }).click();
  await settle();
  expect(await rulesOf(gm)).toMatchObject({ base: "d20", npc: { hitPoints: 33 } });

  await game2d5(gm).click();
  await question(gm).getByRole("button", { name: "Change the rules" }).click();
  await expect(game2d5(gm)).toHaveAttribute("aria-pressed", "true");
  await settle();
  expect((await api(gm, "assess", KONRAD)).out).toBe(false);

  await gameD20(gm).click();
  await expect(question(gm)).toContainText("the d20 game");
  await expect(question(gm)).not.toContainText("will be lost");
  await expect(question(gm)).toContainText("Konrad will be out of the fight.");
  await question(gm).getByRole("button", { name: "Change the rules" }).click();
  await expect(gameD20(gm)).toHaveAttribute("aria-pressed", "true");
  expect((await api(gm, "assess", KONRAD)).out, "as the GM was told").toBe(true);
});

test("the rules editor asks too, and stays open if the GM thinks better of it", async ({ join }) => {
  const gm = await join("gm");
  await openEditor(gm);
  await gm.getByRole("button", { name: /The 2d5 game/ }).click();
  await gm.getByRole("button", { name: "Save the rules" }).click();
  await question(gm).getByRole("button", { name: "Keep these rules" }).click();
  await expect(question(gm)).toHaveCount(0);
  await expect(gm.getByText("Not saved yet.")).toBeVisible();
  expect((await rulesOf(gm)).base).toBe("d20");
});

test("the GM's threshold follows a change of the ordinary one, and no other change", async ({ join }) => {
  const gm = await join("gm");
  const threshold = gm.locator("#blessures-threshold");
  await gm.evaluate(() => game.settings.set("blessures", "threshold", 16));
  await vary(gm, { "npc.hitPoints": 33 });
  await expect(threshold).toHaveValue("16");
  await vary(gm, { "roll.threshold": 13 });
  await expect(threshold).toHaveValue("13");
});

test("a player's rulebook and location table show the rules in force, as they change", async ({ join }) => {
  const gm = await join("gm");
  const player = await join("player1", { lang: "fr" });
  await show(player, "Compendium.blessures.rules-fr.JournalEntry.rulebook00000000");
  const book = player.locator(".viewer").first();
  await expect(book.getByRole("row", { name: "Légère 2–4 −1" })).toHaveCount(1);
  await expect(book.getByText("Une égalité est un échec")).toBeVisible();
  await expect(book.getByText("une blessure au cœur 3 rounds")).toBeVisible();
  const example = book.getByText("Brune a deux blessures légères");
  await expect(example).toBeVisible();

  const { bands, locations } = await rulesOf(gm);
  [bands[1].to, bands[2].from, locations.table[0].to, locations.table[1].from] = [3, 4, 1, 2];
  await vary(gm, { bands, locations, "roll.tiesSucceed": true, "track.slots.light": 5, "dying.heartRounds": 1 });
  for (const name of ["Légère 2–3 −1", "Légère mineure, légère et sérieuse 5", "2–3 Cœur"])
    await expect(book.getByRole("row", { name })).toHaveCount(1);
  await expect(book.getByText("Une égalité est un échec")).toBeHidden();
  await expect(book.getByText("Une égalité est une réussite")).toBeVisible();
  await expect(book.getByText("une blessure au cœur 1 round.")).toBeVisible();
  await expect(example).toBeHidden();

  await rig(player, [[2, 20]]);
  await player.evaluate(async () => {
    await (await fromUuid("Compendium.blessures.tables-fr.RollTable.location00000000")).draw();
  });
  await expect(player.locator(".chat-log .message").last()).toContainText("Cœur");
});

test("journal buttons and /rand20 take either language, skills and dragged links @both", async ({ join, settle }) => {
  const gm = await join("gm");
  const fever = "Compendium.blessures.items-en.Item.marshFever000000";
  const buttons = [
    "[[/check esquive contre 14]]",
    "[[/blessure légère à la jambe gauche]]",
    "[[/jet discretion +1]]",
    `[[/expose @UUID[${fever}]{Marsh fever}]]{The bog}`,
    "[[/expose fievre des marais]]",
    "[[/check juggling vs 12]]",
    "[[/wound grave jambe gauhce]]",
    `and @UUID[${fever}]`,
  ];
  const entry = await gm.evaluate(
    async (content) => {
      const pages = [{ name: "Traps", type: "text", text: { content } }];
      return (await JournalEntry.create({ name: "Marsh", pages })).uuid;
    },
    `<p>${buttons.join(" ")}</p>`,
  );
  await show(gm, entry);
  await expect(gm.locator(".viewer .blessures-link")).toHaveText([
    "Dodge against 14",
    "Light wound to the left leg",
    "Stealth +1",
    "The bog",
    "Marsh fever",
  ]);
  await expect(gm.locator(".viewer .blessures-link-broken")).toContainText([
    "“juggling” was not understood",
    "“jambe gauhce” was not understood",
  ]);
  await expect(gm.locator(".viewer .content-link")).toHaveCount(1);

  const control = (uuid) => gm.evaluate((uuid) => fromUuidSync(uuid).getActiveTokens()[0].control(), uuid);
  const lastRoll = async () => {
    await settle();
    return gm.evaluate(() => game.messages.contents.at(-1).system.modifiers.map(({ kind }) => kind));
  };
  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).createEmbeddedDocuments("Item", [{ name: "Discrétion", type: "skill" }]);
  }, YSOLDE);
  await control(YSOLDE);
  await gm.getByRole("button", { name: "Stealth +1" }).click();
  await expect(lastCard(gm)).toContainText("Discrétion");
  const skilled = await lastRoll();

  await control(KONRAD);
  await rig(gm, [[20, 20]]);
  await typeInChat(gm, "/rand20 DISCRÉTION +1 contre 12");
  await expect(lastCard(gm)).toContainText("against 12");
  expect(await lastRoll(), "without the skill, its rating alone").toHaveLength(skilled.length - 1);
  await typeInChat(gm, "/rand20 esquive contre douze");
  await expect(lastNotification(gm)).toContainText("“douze” was not understood");
});

test("a player's macros use their one character, and the rest macro asks the GM", async ({ join, settle }) => {
  const gm = await join("gm");
  const player = await join("player1");
  await gm.evaluate(async (uuid) => {
    const user = game.users.find(({ character }) => character?.name === "Konrad");
    await user.update({ character: null });
    for (const actor of game.actors) await actor.update({ ownership: { [user.id]: actor.uuid === uuid ? 3 : 0 } });
  }, BRUNE);
  await settle();
  const run = (id) =>
    player.evaluate(async (uuid) => (await fromUuid(uuid)).execute(), `Compendium.blessures.macros-en.Macro.${id}`);
  await run("resist0000000000");
  await expect(gm.locator(".chat-log .message").last()).toContainText(/Brune.*Vigour roll/s);
  await run("rest000000000000");
  await expect(lastCard(gm)).toContainText(/Brune.* asks for 1 day of rest/);
  await expect(player.locator("#notifications .notification")).toHaveCount(0);
});

test("a misspelt option is warned of, and the call goes on", async ({ join }) => {
  const gm = await join("gm");
  const warnings = [];
  gm.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  await api(gm, "roll", KONRAD, { action: "perception", treshold: 14, bonus: 1, override: true });
  await api(gm, "inflict", KONRAD, { severity: "light", place: "head" });
  await api(gm, "malus", KONRAD, "attack", { hands: "off" });
  await api(gm, "rest", [KONRAD], { days: 1, care: true, confort: false });
  expect(warnings.map((text) => /“(\w+)”/.exec(text)[1])).toEqual(["treshold", "place", "hands", "confort"]);
  expect(warnings[0]).toContain("threshold");
});

test.describe("rules of an earlier release keep their game, and the new defaults are offered once", () => {
  const KEPT = {
    crowd: { extraTarget: 0 },
    convalescenceMalus: 0,
    track: { stunForbids: false },
    load: { slows: false },
    roll: { extremeFaces: false },
    reach: { refuses: false },
  };
  const NEW = {
    crowd: { extraTarget: -2 },
    convalescenceMalus: -2,
    track: { stunForbids: true },
    load: { slows: true },
    roll: { extremeFaces: true },
    reach: { refuses: true },
  };
  const offers = (page) => page.locator(".chat-log .card", { hasText: "New rules are available" });

  test("in a world that never chose any", async ({ join, settle }) => {
    const gm = await join("gm", { world: "empty" });
    const { User, Setting } = savedWorld().world;
    const world = { User, Setting: [byId(Setting)["blessures.format"]] };
    await gm.evaluate((world) => sandbox.loadWorld(world, { replace: true }), world);
    await reload(gm);
    await reload(gm);
    expect(await rulesOf(gm)).toMatchObject(KEPT);
    await expect(offers(gm).locator("li")).toHaveCount(13);
    await offers(gm).getByRole("button", { name: "Play with the new rules" }).click();
    await expect(offers(gm)).toContainText("Your choice is made");
    await settle();
    expect(await rulesOf(gm)).toMatchObject(NEW);
  });

  test("in a macro's data, and in a file", async ({ join }) => {
    const gm = await join("gm");
    const old = JSON.parse(FORMAT_1);
    await api(gm, "useRuleset", old);
    expect(await rulesOf(gm)).toMatchObject({ ...KEPT, bands: old.bands });
    await expect(offers(gm)).toHaveCount(1);
    await gm.evaluate(async () => Boolean(await game.messages.contents.at(-1).delete()));
    await api(gm, "useRuleset", old);
    await expect(offers(gm)).toHaveCount(0);

    await openEditor(gm);
    const file = { name: "old.json", mimeType: "application/json", buffer: Buffer.from(FORMAT_1) };
    await gm.locator(".application.blessures input[type=file]").setInputFiles(file);
    await question(gm).getByRole("button", { name: "Play with the new rules" }).click();
    await expect(gm.getByText("“old.json” is in the editor")).toBeVisible();
    await gm.getByRole("button", { name: "Save the rules" }).click();
    await expect.poll(() => rulesOf(gm)).toMatchObject({ ...NEW, bands: old.bands });
  });
});
