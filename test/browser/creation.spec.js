/** Making a character, the lock on its figures, and the lists behind "+". */
import { api, KONRAD, openSheet, openTab, refusal } from "./support/play.js";
import { action, showTab } from "./support/screens.js";
import { expect, reload, test } from "./support/table.js";

const screenOf = (page) => page.locator(".blessures-creation");
const calling = (page, id) => screenOf(page).locator(`[data-calling="${id}"]`);
const step = (page, id, by) => screenOf(page).locator(`[data-rating="${id}"][data-by="${by}"]`);
const left = (page, what) => screenOf(page).locator(`[data-left="${what}"]`);
const picked = (page, key) => screenOf(page).locator(`[data-picked="${key}"]`);
const play = (page) => action(screenOf(page), "play");
const notices = (page) => page.locator("#notifications");

async function pick(page, search) {
  await screenOf(page).locator('[name="search"]').fill(search);
  await expect(screenOf(page).locator(".entries > li")).toHaveCount(1);
  await action(screenOf(page).locator(".entries"), "pick").click();
}

const charactersOf = (page) =>
  page.evaluate(() =>
    game.actors
      .filter(({ type }) => type === "character")
      .map(({ uuid, name, img, items, system: { ratings, coins, load, gender } }) => ({
        uuid,
        name,
        img,
        ratings,
        coins,
        gender,
        carry: load.carry,
        items: Object.fromEntries(items.map(({ name, system }) => [name, system.quantity ?? system.bonus ?? 1])),
        count: items.size,
      })),
  );

async function changeRules(gm, changes) {
  await gm.evaluate((changes) => {
    const { ruleset, useRuleset } = game.system.api;
    return useRuleset(foundry.utils.mergeObject(ruleset(), changes));
  }, changes);
}

test("a French player who may not create actors plays a calling in three clicks, once @both", async ({
  join,
  settle,
}) => {
  const gm = await join("gm", { world: "empty" });
  const player = await join("player1", { lang: "fr", latency: 30 });
  await player.getByRole("button", { name: "Créer mon personnage" }).click();
  await player.getByRole("button", { name: "Éclaireur" }).click();
  await player.getByRole("button", { name: "Jouer ce personnage" }).dblclick();
  await expect(player.locator(".blessures-person")).toBeVisible();
  await expect(screenOf(player)).toHaveCount(0);
  await expect(player.locator(".blessures-invitation")).toBeHidden();
  await settle();
  const [scout, ...others] = await charactersOf(gm);
  expect(others).toEqual([]);
  expect(scout).toMatchObject({ name: "Éclaireur", carry: 25, ratings: { perception: 7 }, items: { Flèches: 20 } });
  expect(scout.img).toContain("calling-scout");
  expect(await player.evaluate(() => game.user.character.uuid)).toBe(scout.uuid);
  await expect(gm.locator(".chat-log")).toContainText("Éclaireur is ready to play.");
  expect(await refusal(player, "createCharacter", { calling: "mage" })).toContain("déjà un personnage");

  // Every calling is playable as it comes, and a macro is held to the budget.
  expect(await refusal(gm, "createCharacter", { calling: "soldier", ratings: { will: 7 } })).toContain(
    "2 points too many",
  );
  expect(await refusal(gm, "createCharacter", { name: "A", ratings: { combat: 10 } })).toContain("from 2 to 7");
  expect(await refusal(gm, "createCharacter", { name: "A", ratings: { luck: 3 } })).toContain("luck");
  expect(await refusal(gm, "createCharacter", { calling: "king" })).toContain("soldier");
  expect(await refusal(gm, "createCharacter")).toContain("name");
  expect(await charactersOf(gm)).toHaveLength(1);
  const rolled = await gm.evaluate(async () => {
    const { callings, createCharacter, roll } = game.system.api;
    const fit = [];
    for (const calling of callings()) {
      const actor = await createCharacter({ calling });
      const { weight, carry } = actor.system.load;
      await roll(actor, { action: "attack", atStake: false });
      fit.push(weight > 0 && weight <= carry && (await fetch(actor.prototypeToken.texture.src)).ok);
    }
    return fit;
  });
  expect(rolled).toEqual(Array(8).fill(true));
});

test("a draft outlasts a reload, an overspent budget and a GM who is away", async ({ join, settle }) => {
  const first = await join("gm", { world: "empty" });
  await first.evaluate(() =>
    Item.createDocuments([
      { name: "Sabre", type: "weapon", system: { price: 60, attack: 2, weight: 35 }, ownership: { default: 2 } },
      { name: "Sabre of doom", type: "weapon", system: { price: 1 } },
    ]),
  );
  await first.close();
  const player = await join("player1");
  expect(await refusal(player, "createCharacter", { calling: "mage" })).toContain("no GM is connected");
  await openTab(player, "actors");
  await player.getByRole("button", { name: "Make a character" }).click();
  await calling(player, "soldier").click();
  await expect(screenOf(player).locator('[data-odds="hits"]')).toContainText("75%");
  await screenOf(player).locator('[name="name"]').fill("<b>Aude</b>");
  await screenOf(player).locator('[name="gender"]').selectOption("feminine");
  await step(player, "will", 1).click();
  await pick(player, "sabre");
  await expect(screenOf(player).locator('[data-odds="hits"]')).toContainText("80%");
  await expect(left(player, "load")).toContainText("Overloaded");
  await play(player).click();
  await expect(notices(player)).toContainText("1 point too many. The equipment costs 60 more");
  await calling(player, "mage").click();
  await player.locator('dialog [data-action="no"]').click();
  await settle();

  await reload(player);
  await expect(screenOf(player).locator('[name="name"]')).toHaveValue("<b>Aude</b>");
  await expect(left(player, "points")).toHaveText("1 point over");
  await step(player, "beauty", -1).click();
  await action(picked(player, "sword"), "pick").click();
  await play(player).click();
  await expect(screenOf(player)).toContainText("as soon as a GM is connected");
  await action(screenOf(player), "withdraw").click();
  await screenOf(player).locator('[name="name"]').fill("Aude");
  await play(player).click();
  await expect(screenOf(player)).toContainText("as soon as a GM is connected");

  const gm = await join("gm");
  await expect(player.locator(".blessures-person")).toBeVisible();
  await settle();
  expect(await charactersOf(gm)).toMatchObject([
    { name: "Aude", gender: "feminine", coins: 0, ratings: { will: 6, beauty: 3 }, items: { Sabre: 1, Athletics: 2 } },
  ]);
});

test("a blank character leads its player there, and the GM reopens, skips or switches it off @both", async ({
  join,
  settle,
}) => {
  const gm = await join("gm", { world: "empty" });
  const player = await join("player1");
  const give = (name) =>
    gm.evaluate(async (name) => {
      const actor = await Actor.create({ name, type: "character" });
      await actor.createEmbeddedDocuments("Item", [{ name: "Heirloom", type: "gear", system: { price: 500 } }]);
      await canvas.scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument()).toObject()]);
      return (await actor.update({ ownership: { default: 3 } })).uuid;
    }, name);
  await player.getByRole("button", { name: "Make my character" }).click();
  await calling(player, "surgeon").click();
  const uuid = await give("Odo");
  await expect(screenOf(player).locator('[name="name"]').last()).toHaveValue("Odo");
  await expect(calling(player, "surgeon")).toHaveAttribute("aria-pressed", "true");

  // The write is cut off once the items are there. The second try neither doubles them nor counts them as gifts.
  await player.evaluate(() => Hooks.once("preUpdateActor", () => false));
  await play(player).click();
  await expect(notices(player)).toContainText("Odo");
  await calling(player, "soldier").click();
  await play(player).click();
  await expect(screenOf(player)).toHaveCount(0);
  await settle();
  const [made] = await charactersOf(gm);
  expect(made).toMatchObject({ name: "Odo", coins: 0, carry: 30, count: 10, items: { Heirloom: 1, Sword: 1 } });
  expect(await gm.evaluate(() => canvas.scene.tokens.contents[0].texture.src)).toContain("token/calling-soldier");

  await api(gm, "award", uuid, { points: 20 });
  await api(player, "raise", uuid, { rating: "combat" });
  const sheet = await openSheet(gm, uuid);
  await sheet.locator(".header-control").first().click();
  await action(sheet, "reopenMaking").click();
  await expect(left(player, "points")).toHaveText("All spent");
  await action(picked(player, "sword"), "pick").click();
  await pick(player, "spear");
  await picked(player, "riding").locator('[data-by="-1"]').click();
  await picked(player, "athletics").locator('[data-by="1"]').click();
  // What is sold goes even if this client makes no other write.
  await player.evaluate(() => void Hooks.on("preDeleteItem", () => false));
  await play(player).click();
  await expect(screenOf(player)).toHaveCount(0);
  await settle();
  const { Sword: _sword, Riding: _riding, ...kept } = made.items;
  expect(await charactersOf(gm)).toEqual([
    {
      ...made,
      coins: 45,
      count: 9,
      ratings: { ...made.ratings, combat: 8 },
      items: { ...kept, Spear: 1, Athletics: 3 },
    },
  ]);

  const other = await openSheet(gm, await give("Ada"));
  await expect(screenOf(player)).toBeVisible();
  await action(other, "skipMaking").click();
  await expect(screenOf(player)).toHaveCount(0);
  await give("Eve");
  await expect(screenOf(player)).toBeVisible();
  await changeRules(gm, { additions: { creation: false } });
  await expect(screenOf(player)).toHaveCount(0);
  await expect(player.locator('[data-command="creation"]:visible')).toHaveCount(0);
  expect(await api(player, "callings")).toEqual([]);
  expect(await refusal(gm, "createCharacter", { calling: "mage" })).toContain("Making a character");
});

test('a player types no rating or skill unless allowed, and "+" offers the lists', async ({ join, settle }) => {
  const player = await join("player1");
  const figures = () =>
    player.evaluate((uuid) => {
      const { system, items } = fromUuidSync(uuid);
      return [system.ratings.will, items.getName("Athletics").system.bonus, items.getName("Stealth")?.system.bonus];
    }, KONRAD);
  const retype = (page, will, bonus) =>
    page.evaluate(
      async ([uuid, will, bonus]) => {
        await fromUuidSync(uuid).update({ "system.ratings.will": will });
        await fromUuidSync(uuid).items.getName("Athletics").update({ "system.bonus": bonus });
      },
      [KONRAD, will, bonus],
    );
  const [will, athletics] = await figures();
  const sheet = await openSheet(player, KONRAD);
  const box = sheet.locator('[name="system.ratings.will"]');
  await box.fill("10");
  await box.press("Tab");
  await expect(notices(player)).toContainText("go up by experience");
  await expect(box).toHaveValue(String(will));
  await retype(player, 9, 9);

  await showTab(sheet, "actions");
  await action(sheet.locator('[data-item-type="skill"]'), "createItem").click();
  const picker = player.locator(".blessures-picker");
  await expect(picker.getByRole("button", { name: "Add: Athletics" })).toBeDisabled();
  await picker.getByRole("button", { name: "Add: Stealth" }).dblclick();
  await expect(picker.getByRole("button", { name: "Add: Stealth" })).toBeDisabled();
  expect(await figures()).toEqual([will, athletics, 0]);

  // With no GM online, it is the player's own client that writes what experience buys.
  const first = await join("gm");
  await api(first, "award", KONRAD, { points: 20 });
  await first.close();
  await player.waitForFunction(() => !game.users.activeGM);
  await api(player, "raise", KONRAD, { rating: "will" });
  await player.evaluate(
    (uuid) => game.system.api.raise(uuid, { skill: fromUuidSync(uuid).items.getName("Stealth") }).then(() => {}),
    KONRAD,
  );
  expect(await figures()).toEqual([will + 1, athletics, 1]);

  const gm = await join("gm");
  await retype(gm, 12, 7);
  await settle();
  expect(await figures()).toEqual([12, 7, 1]);
  await changeRules(gm, { creation: { locked: false } });
  await settle();
  await retype(player, 3, 4);
  expect(await figures()).toEqual([3, 4, 1]);
});

test('it follows the GM\'s ratings and game as they change, and by the book leaves only the lists behind "+"', async ({
  join,
  settle,
}) => {
  const gm = await join("gm", { world: "empty" });
  const player = await join("player1");
  await player.getByRole("button", { name: "Make my character" }).click();
  await calling(player, "soldier").click();
  await api(gm, "useRuleset", "2d5");
  const { ratings } = await api(gm, "ruleset");
  await changeRules(gm, {
    ratings: [
      ...ratings.map((one) => ({ ...one, hidden: ["magic", "beauty"].includes(one.id) })),
      { id: "luck", name: "<i>Luck</i>", hidden: false },
    ],
    creation: { purse: 300 },
  });
  await expect(screenOf(player).locator(".points > li").last()).toContainText("<i>Luck</i>");
  await expect(screenOf(player).locator("[data-calling]")).toHaveCount(6);
  await expect(screenOf(player).locator('[data-list="spell"]')).toHaveCount(0);
  await expect(screenOf(player).locator(".outlook")).toContainText("threshold 9");

  // Nothing was chosen by hand, so the calling has followed.
  await expect(left(player, "points")).toHaveText("All spent");
  await pick(player, "mail shirt");
  await play(player).click();
  const sheet = player.locator(".blessures-person");
  await expect(sheet).toBeVisible();
  await settle();
  const worn = await player.evaluate(() =>
    game.user.character.items.filter(({ system }) => system.slot === "body" && system.equipped).map(({ name }) => name),
  );
  expect(worn).toEqual(["Mail shirt"]);
  const [{ ratings: made, uuid }] = await charactersOf(gm);
  expect(made).toMatchObject({ combat: 7, luck: 4 });

  await api(gm, "useRuleset", "d20", { byTheBook: true });
  await settle();
  await expect(gm.locator('[data-command="creation"]:visible')).toHaveCount(0);
  await sheet.locator('[name="system.ratings.will"]').fill("9");
  await showTab(sheet, "gear");
  await action(sheet.locator('[data-item-type="weapon"]'), "createItem").click();
  await player.locator(".blessures-picker").getByRole("button", { name: "Add: Spear" }).click();
  await expect(sheet.locator('[data-item-type="weapon"]')).toContainText("Spear");
  expect(await player.evaluate((uuid) => fromUuidSync(uuid).system.ratings.will, uuid)).toBe(9);
});
