import { api, cardOf, foes, itemOf, KONRAD, lastCard, openSheet, update, woundsOf, unfold } from "./support/play.js";
import { expect, rig, test } from "./support/table.js";

test("a card shows what armour took off, and a correction meets the armour of that moment", async ({ join }) => {
  const gm = await join("gm");
  const { boss } = await foes(gm);
  const hitPoints = () => gm.evaluate((uuid) => fromUuidSync(uuid).system.hp.value, boss);
  const blow = { location: "chest", damageType: "slashing" };

  expect(await api(gm, "inflict", boss, { ...blow, margin: 2 })).toBeNull();
  await expect(lastCard(gm)).toContainText("Blow turned");
  await api(gm, "inflict", boss, { ...blow, margin: 7 });
  const card = lastCard(gm);
  await expect(card.locator(".card-sum span")).toHaveText(["Margin 7", "Mail shirt −3", "4 left"]);
  expect([await woundsOf(gm, boss), await hitPoints()]).toEqual([["light chest"], 16]);

  await update(gm, await itemOf(gm, boss, "Mail shirt"), { "system.equipped": false });
  const id = await gm.evaluate(() => game.messages.contents.at(-1).id);
  const after = async (correction) => {
    await api(gm, "correct", id, correction);
    return [...(await woundsOf(gm, boss)), await hitPoints()];
  };
  expect(await after({ location: "head" })).toEqual(["grave head", 13]);
  expect(await after({ location: "abdomen", damageType: "piercing" })).toEqual(["grave abdomen", 15]);
  expect(await after({ severity: "critical" })).toEqual(["critical abdomen", 12]);
  expect(await after({ damageType: "slashing" })).toEqual(["critical abdomen", 12]);
  await unfold(card);
  await card.getByLabel("Ignore armour").click();
  await expect.poll(hitPoints).toBe(16);
});

test("one piece is worn in a slot, however it comes to be worn", async ({ join, settle }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  const suit = (name) => ({ name, type: "armour", system: { slot: "body" } });
  const add = (page, ...items) =>
    page.evaluate(
      async ([uuid, items]) => (await fromUuidSync(uuid).createEmbeddedDocuments("Item", items)).length,
      [KONRAD, items],
    );
  const worn = async (uuid = KONRAD) => {
    await settle();
    const items = await gm.evaluate((uuid) => fromUuidSync(uuid).toObject().items, uuid);
    return items.filter(({ system }) => system.slot === "body" && system.equipped).map(({ name }) => name);
  };

  await add(player, suit("First"), suit("Second"));
  expect(await worn()).toEqual(["Second"]);
  await update(player, await itemOf(gm, KONRAD, "Gambeson"), { "system.equipped": true });
  expect(await worn()).toEqual(["Gambeson"]);
  await Promise.all([add(gm, suit("Third")), add(player, suit("Fourth"))]);
  expect(await worn()).toEqual([expect.stringMatching(/Third|Fourth/)]);
  const twin = { name: "Twin", type: "npc", items: [suit("First"), suit("Second")] };
  expect(await worn(await gm.evaluate(async (data) => (await Actor.create(data)).uuid, twin))).toEqual(["Second"]);

  // A defence that is waiting follows the shield, and its dialog can choose the sword instead.
  await api(gm, "roll", (await foes(gm)).boss, { action: "attack", target: KONRAD });
  await lastCard(player)
    .getByRole("button", { name: "Parry +9" })
    .click({ modifiers: ["Shift"] });
  const dialog = player.locator(".blessures-dialog");
  await dialog.getByLabel("Parry with").selectOption({ label: "Sword" });
  await expect(dialog.locator(".sum b")).toHaveText("+8");
  await update(player, await itemOf(gm, KONRAD, "Buckler"), { "system.equipped": false });
  await expect(lastCard(player).getByRole("button", { name: "Parry +8" })).toBeVisible();

  // A piece with only the fields of format 1 says how to make it protect, and its sheet can do that.
  await add(player, { name: "Old mail", type: "armour", system: { parry: 2 } });
  const sheet = await openSheet(player, await itemOf(player, KONRAD, "Old mail"));
  await expect(sheet).toContainText("stops no blow yet");
  await sheet.getByLabel("Slot").selectOption("body");
  await sheet.getByLabel("chest").check();
  await sheet.getByLabel("abdomen").check();
  await sheet.getByLabel("Against slashing").fill("3");
  await sheet.getByLabel("Against slashing").press("Enter");
  await expect(sheet).toContainText("Covers chest and abdomen");
  await expect(sheet).not.toContainText("stops no blow yet");
  expect(await worn()).toEqual(["Old mail"]);
});

test("a player's blow must meet its victim's armour, as it was when the card was made", async ({ join, settle }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  const { boss } = await foes(gm);
  await gm.evaluate(() => game.settings.set("blessures", "confirm", true));
  await settle();
  await rig(player, [
    [12, 20],
    [5, 20],
  ]);
  const id = await api(player, "roll", KONRAD, { action: "attack", target: boss });
  const honest = await player.evaluate((id) => game.messages.get(id).toObject().system, id);
  expect(honest.orders[0].order).toMatchObject({ margin: 6, absorbed: 3, severity: "light" });

  const bare = { severity: "grave", stops: [], absorbed: 0 };
  for (const lie of [bare, { ...bare, armour: [] }, { ...bare, ignoreArmour: true }]) {
    const system = { ...honest, orders: [{ actor: boss, order: { ...honest.orders[0].order, ...lie } }] };
    const forged = await player.evaluate(
      async (system) => (await ChatMessage.create({ type: "action", system })).id,
      system,
    );
    await expect(cardOf(gm, forged).locator(".card-body")).toHaveAttribute("data-state", "forbidden");
  }

  await update(gm, await itemOf(gm, boss, "Mail shirt"), { "system.protection.slashing": 9 });
  await gm.evaluate((id) => ui.chat.updateMessage(game.messages.get(id)), id);
  await expect(cardOf(gm, id).locator(".card-body")).toHaveAttribute("data-state", "unapproved");
  await api(gm, "apply", id);
  expect(await woundsOf(gm, boss)).toEqual(["light chest"]);
});
