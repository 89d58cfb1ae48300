/** Plays the sample world from outside the page. Actors go by uuid, which the API takes as well as a document. */
import { expect } from "./table.js";

export const KONRAD = "Actor.pcKonrad00000000";
export const YSOLDE = "Actor.pcYsolde00000000";
export const BRUNE = "Actor.pcBrune000000000";
export const TANCREDE = "Actor.pcTancrede000000";
export const DAY = 86_400;

/** The uuids of the actors of the NPC tokens on the map. */
export async function foes(page) {
  const tokensOf = (id) =>
    page.evaluate(
      (id) => canvas.scene.tokens.filter((token) => token.actorId === id).map((token) => token.actor.uuid),
      id,
    );
  return { bandits: await tokensOf("npcBandit0000000"), boss: (await tokensOf("npcBoss000000000"))[0] };
}

/**
 * Calls `game.system.api`. A message comes back as its id. Like a user, it first sees what others have done, unless the
 * test has slowed the wire in order to race them.
 */
export function api(page, name, ...args) {
  return page.evaluate(
    async ([name, args]) => {
      if (!sandbox.latency) await sandbox.caughtUp();
      const result = await game.system.api[name](...args);
      return result instanceof ChatMessage ? result.id : result;
    },
    [name, args],
  );
}

/** The message with which a call rejects. */
export const refusal = (page, name, ...args) =>
  page.evaluate(
    async ([name, args]) => {
      if (!sandbox.latency) await sandbox.caughtUp();
      try {
        await game.system.api[name](...args);
        return "no refusal";
      } catch (error) {
        return error.message;
      }
    },
    [name, args],
  );

export const woundsOf = async (page, uuid) =>
  (await api(page, "assess", uuid)).wounds.map(({ severity, location }) => `${severity} ${location}`);

export const itemOf = (page, uuid, name) =>
  page.evaluate(([uuid, name]) => fromUuidSync(uuid).items.getName(name).uuid, [uuid, name]);

export const fromCompendium = (page, name) =>
  page.evaluate(
    async (name) => (await game.packs.get("blessures.items-en").getDocuments()).find((item) => item.name === name).uuid,
    name,
  );

export const cardOf = (page, id) => page.locator(`.chat-log [data-message-id="${id}"] .blessures.card`);
/** A roll, whether it is drawn inside the card that it answers or has its own. */
export const answerOf = (page, id) => page.locator(`.chat-log [data-reply="${id}"]`).or(cardOf(page, id));
export const lastCard = (page) => page.locator(".chat-log .blessures.card").last();
/** Shows a card's arithmetic and corrections, or those of the last defence in it. */
export const unfold = (card) => card.locator("summary.card-title").last().click();
/** A card that has done its work says nothing of it. */
export const expectApplied = (card) =>
  expect(card.locator(".card-body").last()).toHaveAttribute("data-state", /^(applied|given)$/);
export const openTab = (page, tab) => page.locator(`#sidebar-tabs [data-tab="${tab}"]`).click();

export async function tokenOf(page, uuid) {
  const id = await page.evaluate((uuid) => fromUuidSync(uuid).getActiveTokens()[0].id, uuid);
  return page.locator(`.token[data-token-id="${id}"]`);
}

/** Waits for the token on the map to wear exactly these icons. */
export async function expectIcons(page, uuid, statuses) {
  const icons = (await tokenOf(page, uuid)).locator("[data-status]");
  await expect
    .poll(async () => (await icons.evaluateAll((all) => all.map((icon) => icon.dataset.status))).sort())
    .toEqual([...statuses].sort());
}

export const target = (page, ...uuids) =>
  page.evaluate((uuids) => {
    for (const token of game.user.targets) token.setTarget(false, { releaseOthers: false });
    for (const uuid of uuids) fromUuidSync(uuid).getActiveTokens()[0].setTarget(true, { releaseOthers: false });
  }, uuids);

export async function typeInChat(page, text) {
  await page.locator("#chat-message").fill(text);
  await page.locator("#chat-message").press("Enter");
}

export async function openSheet(page, uuid) {
  const id = await page.evaluate(async (uuid) => (await fromUuidSync(uuid).sheet.render({ force: true })).id, uuid);
  return page.locator(`[id="${id}"]`);
}

export const lastNotification = (page) => page.locator("#notifications .notification").last();

/** The button of an action at the top of a sheet. */
export const rollButton = (sheet, action) => sheet.locator(`.at-hand [data-roll="${action}"]`);

export const advance = (page, seconds) => page.evaluate((seconds) => game.time.advance(seconds), seconds);
export const stored = (page, uuid) => page.evaluate((uuid) => fromUuidSync(uuid).toObject().system, uuid);
export const update = (page, uuid, changes) =>
  page.evaluate(async ([uuid, changes]) => (await fromUuidSync(uuid).update(changes))?.id, [uuid, changes]);
export const lastMessage = (page) => page.evaluate(() => game.messages.contents.at(-1).id);
export const messageCount = (page) => page.evaluate(() => game.messages.size);
export const exportWorld = (page) => page.evaluate(() => sandbox.exportWorld());

/** Puts an actor's token on a square of the map. */
export const place = (page, uuid, column, row) =>
  page.evaluate(
    ([uuid, x, y]) =>
      fromUuidSync(uuid)
        .getActiveTokens()[0]
        .document.update({ x, y })
        .then(() => null),
    [uuid, column * 100, row * 100],
  );

/** This page's dice stay in the air until someone edits that card. `thrown` says that they are up. */
export const holdDiceUntilEdited = (page, card) =>
  page.evaluate((card) => {
    const { evaluate } = Roll.prototype;
    const edited = new Promise((resolve) => Hooks.on("updateChatMessage", ({ id }) => id === card && resolve()));
    Roll.prototype.evaluate = function () {
      globalThis.thrown = true;
      return edited.then(() => evaluate.call(this));
    };
  }, card);
