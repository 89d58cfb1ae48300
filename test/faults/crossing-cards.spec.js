/** A card that another one has crossed says why it did nothing, and spends nothing. */
import * as play from "./support.js";

const { api, blow, button, cardOf, expect, KONRAD, lastMessage, patientOf, test, woundsOf, YSOLDE } = play;

/** The page's next card is held back between the click and the server. Gives the function that lets it go. */
async function click(page, name, ...args) {
  await page.evaluate(() => {
    const { implementation } = ChatMessage;
    const { create } = implementation;
    implementation.create = async (...given) => {
      implementation.create = create;
      await new Promise((resolve) => (globalThis.letGo = resolve));
      return implementation.create(...given);
    };
  });
  const refusal = play.refusal(page, name, ...args);
  await page.waitForFunction(() => globalThis.letGo);
  return async () => {
    await page.evaluate(() => {
      globalThis.letGo();
      delete globalThis.letGo;
    });
    return refusal;
  };
}

const burn = (page) => blow(page, YSOLDE, "critical", "general", { origin: "exhaustion" });

/** Gives an actor more cards than it can remember. */
const forget = (page, uuid) =>
  page.evaluate(async (uuid) => {
    for (let count = 0; count < 62; count++)
      await game.system.api.setCondition(uuid, "prone", { active: count % 2 === 0 });
  }, uuid);

test("a spell that a mana burn has crossed has no effect, and says why", async ({ join, settle }) => {
  const [gm, player] = [await join("gm"), await join("player2")];
  const { wound } = await blow(gm, KONRAD, "grave");
  const land = await click(player, "heal", KONRAD, wound, { healer: YSOLDE });
  const { card: cause } = await burn(gm);
  expect(await land()).toMatch(/has mana burn/);
  const card = cardOf(player, await lastMessage(player));
  await expect(card).toContainText("No effect, and nothing spent");
  await expect(card).toContainText("has mana burn");
  await settle();
  const state = async () => [await woundsOf(gm, KONRAD), (await patientOf(gm, YSOLDE)).casting.streak];
  expect(await state()).toEqual([["grave chest"], 0]);

  await test.step("without the burn, the spell was cast after all", async () => {
    await api(gm, "undo", cause);
    await play.expectApplied(card);
    await expect.poll(state).toEqual([["light chest"], 1]);
  });
});

test("a rolled spell that could not be cast hits nobody, even once its caster has forgotten it", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player2")];
  const { bandits } = await play.foes(gm);
  const spell = await gm.evaluate(
    (uuid) => fromUuidSync(uuid).items.find(({ system }) => system.kind === "attack").uuid,
    YSOLDE,
  );
  await play.rig(player, [[18, 20]]);
  const land = await click(player, "cast", YSOLDE, spell, { target: bandits[0] });
  await burn(gm);
  expect(await land()).toMatch(/has mana burn/);
  const id = await lastMessage(player);
  await expect(cardOf(player, id)).toContainText(/has mana burn.*No effect, and nothing spent/s);
  await expect.poll(() => gm.evaluate((id) => game.messages.get(id).content, id)).not.toMatch(/Bandit/);

  await forget(gm, YSOLDE);
  await play.reload(gm);
  await play.inflict(gm, KONRAD, "light");
  expect(await woundsOf(gm, bandits[0])).toEqual([]);
});

test("nobody defends against a spell that could not be cast", async ({ join }) => {
  const gm = await join("gm");
  const spell = await gm.evaluate(
    (uuid) => fromUuidSync(uuid).items.find(({ system }) => system.kind === "attack").uuid,
    YSOLDE,
  );
  await play.rig(gm, [[18, 20]]);
  const land = await click(gm, "cast", YSOLDE, spell, { target: KONRAD });
  await burn(gm);
  expect(await land()).toMatch(/has mana burn/);
  const id = await lastMessage(gm);
  expect(await gm.evaluate((id) => game.messages.get(id).system.challenges.length, id)).toBe(1);
  await expect(button(cardOf(gm, id), /Dodge/)).toHaveCount(0);
  const dodge = await api(gm, "roll", KONRAD, { action: "dodge" });
  expect(await gm.evaluate((id) => game.messages.get(id).system.answers, dodge)).toBe("");
});

test("a refused cure stays free once its patient has forgotten it", async ({ join }) => {
  const gm = await join("gm");
  const { wound, card } = await blow(gm, KONRAD, "grave");
  const land = await click(gm, "heal", KONRAD, wound, { healer: YSOLDE });
  await api(gm, "undo", card);
  expect(await land()).not.toBe("no refusal");
  await forget(gm, KONRAD);
  await play.reload(gm);
  await play.inflict(gm, KONRAD, "light");
  expect((await patientOf(gm, YSOLDE)).casting.streak).toBe(0);
});

test("a card that would void a later one names it", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player2")];
  const { wound } = await blow(gm, KONRAD, "grave", "chest", { origin: "cursed", needsRitual: true });
  await api(gm, "ritual", KONRAD, wound);
  const ritual = await lastMessage(gm);
  await gm.evaluate((id) => {
    const message = game.messages.get(id);
    message.update = async (...given) => {
      delete message.update;
      await new Promise((resolve) => (globalThis.letGo = resolve));
      return message.update(...given);
    };
  }, ritual);
  const refusal = play.refusal(gm, "undo", ritual);
  await gm.waitForFunction(() => globalThis.letGo);
  await api(player, "heal", KONRAD, wound, { healer: YSOLDE });
  await gm.evaluate(() => globalThis.letGo());
  expect(await refusal).toMatch(/later cards depend on this one.*Healing/);
  await expect(cardOf(gm, ritual)).toContainText("another card is in the way");
});
