import {
  advance,
  api,
  BRUNE,
  cardOf,
  DAY,
  foes,
  fromCompendium,
  KONRAD,
  lastCard,
  lastMessage,
  openSheet,
  update,
  woundsOf,
  YSOLDE,
} from "./support/play.js";
import { expect, rig, test } from "./support/table.js";

const read = (page, uuid, path) =>
  page.evaluate(([uuid, path]) => foundry.utils.getProperty(fromUuidSync(uuid), path), [uuid, path]);

const create = (page, uuid, type, data) =>
  page.evaluate(
    async ([uuid, type, data]) => (await fromUuidSync(uuid).createEmbeddedDocuments(type, [data]))[0].uuid,
    [uuid, type, data],
  );

async function handOut(page, uuid, name) {
  const data = await page.evaluate(async (uuid) => (await fromUuid(uuid)).toObject(), await fromCompendium(page, name));
  return create(page, uuid, "Item", data);
}

const adding = (key, value) => ({ key: `system.${key}`, mode: 2, value: String(value) });

test("a player's spell gives its effect, and nothing that it does not carry", async ({ join, settle }) => {
  const gm = await join();
  const owner = await gm.evaluate(
    (uuid) =>
      game.users.filter((user) => !user.isGM).findIndex((user) => fromUuidSync(uuid).testUserPermission(user, "OWNER")),
    YSOLDE,
  );
  const player = await join(`player${owner + 1}`);
  const spell = await handOut(gm, YSOLDE, "Blessing");
  await settle();
  expect(await read(player, KONRAD, "isOwner")).toBe(false);
  expect(await read(gm, YSOLDE, "system.bonuses.all")).toBe(0);

  await rig(player, [
    [20, 20],
    [20, 20],
  ]);
  const first = await api(player, "cast", YSOLDE, spell, { target: KONRAD });
  await expect(cardOf(gm, first)).toContainText(/A steadier hand.*Konrad.*Blessing takes effect/s);
  const second = await api(player, "cast", YSOLDE, spell, { target: KONRAD });
  await expect(cardOf(gm, second)).toContainText("Blessing is renewed");
  expect(await read(gm, KONRAD, "system.bonuses.all")).toBe(1);
  await expect(cardOf(gm, await api(gm, "roll", KONRAD, { action: "mental" }))).toContainText(/Blessing\s*\+1/);

  await player.evaluate(async (id) => {
    const { type, system } = game.messages.get(id).toObject();
    system.orders[0].order.effects[0].amounts[0].value = -9;
    await ChatMessage.implementation.create({ type, system });
  }, second);
  await settle();
  expect(await read(gm, KONRAD, "system.bonuses.all")).toBe(1);

  await gm.evaluate((uuid) => fromUuidSync(uuid).effects.getName("Blessing").delete(), KONRAD);
  await expect(lastCard(gm)).toContainText("Blessing ends");
  expect(await read(gm, KONRAD, "system.bonuses.all")).toBe(0);
  await api(gm, "undo", await lastMessage(gm));
  expect(await read(gm, KONRAD, "system.bonuses.all")).toBe(1);

  const { bandits } = await foes(gm);
  await rig(gm, [[20, 20]]);
  await api(gm, "cast", YSOLDE, spell, { target: bandits[0] });
  const bonuses = () => Promise.all(bandits.slice(0, 2).map((uuid) => read(gm, uuid, "system.bonuses.all")));
  expect(await bonuses()).toEqual([1, 0]);
  await advance(gm, 60);
  await expect.poll(bonuses).toEqual([0, 0]);

  // A card that has landed stays honest once its spell is deleted.
  await rig(player, [[20, 20]]);
  await api(gm, "rest", YSOLDE, { days: 2 });
  await settle();
  const last = await api(player, "cast", YSOLDE, spell, { target: KONRAD });
  await player.evaluate(async (uuid) => Boolean(await fromUuidSync(uuid).delete()), spell);
  await api(player, "undo", last);
  await api(player, "apply", last);
  expect(await read(player, KONRAD, "system.bonuses.all")).toBe(1);
});

test("a macro's effect is named, counts for its time, and comes back with an undone rest @both", async ({
  join,
  settle,
}) => {
  const gm = await join();
  const will = await read(gm, BRUNE, "system.ratings.will");
  await api(gm, "inflict", BRUNE, { severity: "light", location: "leftLeg" });
  const changes = [adding("ratings.will", 2), adding("bonuses.healing", 100)];
  await create(gm, BRUNE, "ActiveEffect", { name: "Charm", changes, duration: { seconds: DAY } });
  const sheet = await openSheet(gm, BRUNE);
  await expect(sheet.locator(".effect-list li")).toContainText(/Charm\s*1 day left\s*Will \+2/);
  await expect(sheet.locator("[name='system.ratings.will']")).toHaveValue(String(will));
  await expect(cardOf(gm, await api(gm, "roll", BRUNE, { action: "mental" }))).toContainText(/Charm\s*\+2/);

  await rig(gm, [
    [20, 20],
    [20, 20],
  ]);
  await api(gm, "rest", [BRUNE], { days: 1.5 });
  await expect(lastCard(gm)).toContainText("Charm ends");
  expect(await read(gm, BRUNE, "system.ratings.will")).toBe(will);
  expect(await woundsOf(gm, BRUNE)).toEqual(["light leftLeg"]);
  await api(gm, "undo", await lastMessage(gm));
  expect(await read(gm, BRUNE, "system.ratings.will")).toBe(will + 2);

  await advance(gm, 2 * DAY);
  await settle();
  expect(await woundsOf(gm, BRUNE)).toEqual([]);
  await expect(sheet.locator(".effect-list li")).toContainText(/Charm\s*ended/);
});

test("outside effects take no news from the clock, and start afresh when switched on or retimed", async ({
  join,
  settle,
}) => {
  const gm = await join();
  await api(gm, "inflict", BRUNE, { severity: "light", location: "leftLeg" });
  await rig(gm, [[20, 20]]);
  // Word of the effect comes while the clock's report is still being posted.
  await gm.evaluate(
    async ([uuid, seconds, data]) => {
      await Promise.all([
        game.time.advance(seconds),
        fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [data]),
      ]);
    },
    [BRUNE, 4 * DAY, { name: "Calm", duration: { seconds: 30 * DAY } }],
  );
  await settle();
  expect(await woundsOf(gm, BRUNE)).toEqual([]);
  await expect(lastCard(gm)).toContainText(/Brune.*leg/s);
  await api(gm, "undo", await lastMessage(gm));
  expect(await woundsOf(gm, BRUNE)).toEqual(["light leftLeg"]);

  const change = async (uuid, changes) => {
    await update(gm, uuid, changes);
    await settle();
  };
  const torc = await create(gm, KONRAD, "Item", { type: "gear", name: "Torc" });
  const changes = [adding("bonuses.healing", 50)];
  const glow = await create(gm, torc, "ActiveEffect", {
    name: "Glow",
    changes,
    disabled: true,
    duration: { seconds: 60 },
  });
  await advance(gm, 60);
  await settle();
  await change(glow, { disabled: false });
  expect(await read(gm, KONRAD, "system.bonuses.healing")).toBe(50);

  await advance(gm, 60);
  await expect.poll(() => read(gm, KONRAD, "system.bonuses.healing")).toBe(0);
  await change(glow, { changes: [adding("bonuses.healing", 200)], duration: { seconds: 120 } });
  expect(Object.values(await read(gm, KONRAD, "system.effects"))).toMatchObject([{ amounts: [{ value: 200 }] }]);

  await change(torc, { system: { quantity: 0 } });
  expect(await read(gm, KONRAD, "system.bonuses.healing")).toBe(0);

  const [bandit] = (await foes(gm)).bandits;
  await api(gm, "inflict", bandit, { severity: "light", location: "leftLeg" });
  const rage = { name: "Rage", changes: [adding("threshold", 2)], duration: { rounds: 10 } };
  const shared = await create(gm, "Actor.npcBandit0000000", "ActiveEffect", rage);
  await settle();
  await advance(gm, 60);
  await expect.poll(() => read(gm, bandit, "system.threshold")).toBe(11);
  await change(shared, { duration: { rounds: 100 } });
  expect(await read(gm, bandit, "system.threshold")).toBe(13);
});

test("the dialog makes effects for an actor and for a worn item, and a remedy gives its own @both", async ({
  core,
  join,
}) => {
  const gm = await join();
  const dialog = gm.locator(".blessures-dialog");
  const cloak = await create(gm, KONRAD, "Item", { type: "armour", name: "Cloak" });
  const item = await openSheet(gm, cloak);
  await item.locator("[data-action='addEffect']").click();
  await dialog.locator("[name='target0']").selectOption({ label: "Dodge" });
  await dialog.locator("[name='value0']").fill("two");
  await expect(dialog.locator(".field-error")).toBeVisible();
  await dialog.locator("[name='value0']").fill("2");
  await dialog.locator("[data-action='editor']").click();
  await expect(gm.locator(".active-effect-config")).toContainText("system.bonuses.dodge: 2");
  await expect(item.locator(".effect-list li")).toContainText(/Cloak\s*while worn\s*Dodge \+2/);
  expect(await read(gm, KONRAD, "system.bonuses.dodge")).toBe(2);
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .update({ system: { equipped: false } })
        .then(() => {}),
    cloak,
  );
  expect(await read(gm, KONRAD, "system.bonuses.dodge")).toBe(0);

  // What the dialog cannot show comes through an edit as it was, with what only v14 stores.
  const [path, glow] =
    core === 14
      ? ["system.changes", { key: "token.light", type: "override", value: { dim: 2 }, phase: "final" }]
      : ["changes", { key: "flags.world.glow", mode: 5, value: "2", priority: 7 }];
  const effect = await read(gm, cloak, "effects.contents.0.uuid");
  await update(gm, effect, { [path]: [...(await read(gm, effect, `_source.${path}`)), glow] });
  await item.locator("[data-action='editEffect']").dispatchEvent("click");
  await dialog.locator("[name='value0']").fill("3");
  await dialog.locator("[type='submit']").click();
  await expect.poll(() => read(gm, effect, `_source.${path}`)).toMatchObject([{ value: "3" }, glow]);

  const sheet = await openSheet(gm, KONRAD);
  await sheet.locator("[data-action='addEffect']").click();
  await dialog.locator("[name='name']").fill("<b>Drunk</b>");
  await dialog.locator("[name='value0']").fill("-1");
  await dialog.locator("[name='unit']").selectOption("hours");
  await dialog.locator("[type='submit']").click();
  await expect(sheet.locator(".effect-list li")).toContainText(/<b>Drunk<\/b>\s*3 hours left\s*All actions −1/);
  await sheet.locator("[data-action='endEffect']").click();
  await expect(sheet.locator(".effect-list li")).toHaveCount(0);

  const salve = await handOut(gm, KONRAD, "Healing salve");
  await sheet.locator("nav [data-tab='gear']").click();
  await sheet.locator(".item", { hasText: "Healing salve" }).locator("[data-action='useItem']").click();
  await expect.poll(() => read(gm, KONRAD, "system.bonuses.healing")).toBe(100);
  expect(await read(gm, salve, "system.quantity")).toBe(0);
});
