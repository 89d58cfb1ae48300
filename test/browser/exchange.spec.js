import { startFight, tracker } from "../faults/support.js";
import {
  advance,
  api,
  BRUNE,
  cardOf,
  DAY,
  foes,
  KONRAD,
  lastMessage,
  messageCount,
  update,
  woundsOf,
  YSOLDE,
} from "./support/play.js";
import { chatSize, foesAttack, partyAttacks, partyDefends, sixFoes } from "./support/round.js";
import { d20, expect, reload, rig, test } from "./support/table.js";

test.use({ viewport: { width: 1366, height: 768 } });

const CHEST = 5;
const seen = { useInnerText: true };

test("a defence fills in its attack's card, which tells the outcome and unfolds the arithmetic @both", async ({
  join,
  settle,
}) => {
  const gm = await join("gm");
  const player = await join("player1");
  const since = await messageCount(gm);
  const attack = await api(gm, "roll", (await foes(gm)).boss, { action: "attack", target: KONRAD });
  const card = cardOf(player, attack);
  await rig(player, d20(2, CHEST));
  await card.getByRole("button", { name: "Dodge" }).click();
  await expect(card).toContainText(
    /Konrad\s*Dodge.*Failure by 7.*Grave wound\s*Chest.*One more, and Konrad is out/s,
    seen,
  );
  await expect(card).not.toContainText(/Agility|location die|Applied/, seen);
  await settle();
  const { cards, height } = await chatSize(player, since);
  expect(cards).toBe(1);
  expect(height).toBeLessThanOrEqual(200);
  expect(await api(player, "toText", attack)).toMatch(
    /threshold 14.*Dice: 2.*Agility \+5.*Failure by 7.*location die/s,
  );

  await card.locator(".card-reply summary").click();
  await expect(card).toContainText(/Agility.*5 on the location die/s, seen);

  await cardOf(gm, attack).getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => woundsOf(gm, KONRAD)).toEqual([]);
  await rig(player, d20(19));
  await card.getByRole("button", { name: "Parry" }).click();
  await expect(card).toContainText(/Parry.*Success by 14.*1 earlier roll was undone/s, seen);
  const parry = await lastMessage(player);

  await reload(player);
  expect((await chatSize(player, since)).cards).toBe(1);
  await gm.evaluate((id) => void game.messages.get(id).delete(), attack);
  await expect(cardOf(player, parry)).toContainText("Success by 14");
});

for (const lang of ["en", "fr"])
  test(`a round of four against six fits in 900 px, and what waits stays in sight (${lang})`, async ({
    join,
    settle,
  }) => {
    const gm = await join("gm", { lang });
    const player = await join("player1", { lang });
    const pageOf = (uuid) => ([KONRAD, BRUNE].includes(uuid) ? player : gm);
    const six = await sixFoes(gm);
    const since = await messageCount(gm);
    const crowd = await foesAttack(gm, six);
    await partyDefends(pageOf);
    await partyAttacks(pageOf, six);
    await settle();
    for (const page of [gm, player]) {
      const { cards, tallest, height } = await chatSize(page, since);
      expect(cards).toBe(5);
      expect(tallest).toBeLessThanOrEqual(200);
      expect(height).toBeLessThanOrEqual(900);
      await expect(cardOf(page, crowd).locator("summary").first()).not.toBeInViewport();
    }

    const attack = await api(gm, "roll", six.at(-1), { action: "attack", target: KONRAD, override: true });
    for (let count = 0; count < 8; count++) await api(gm, "roll", YSOLDE, { action: "perception", threshold: 11 });
    const dodge = (page) => cardOf(page, attack).locator('[data-defence="dodge"]');
    await expect(dodge(player)).toBeInViewport({ ratio: 1 });
    await expect(dodge(gm), "Konrad's player is here to answer").not.toBeInViewport();
    await api(gm, "setState", six.at(-1), "defeated");
    await expect(dodge(player), "play has moved on").not.toBeInViewport();

    const last = cardOf(player, await api(gm, "roll", six[4], { action: "attack", target: BRUNE }));
    await rig(player, d20(2, CHEST));
    await last.locator('[data-defence="dodge"]').click();
    await expect(last.locator(".card-colour"), "the log follows a card that grows").toBeVisible();
    await expect(last).toBeInViewport({ ratio: 1 });
  });

test("a card names the trait that a blow meets, and the face that decides by itself", async ({ join }) => {
  const gm = await join("gm");
  const player = await join("player1");
  const { boss } = await foes(gm);
  await update(gm, boss, { "system.traits": { resists: ["slashing"], bloodless: true } });
  await rig(player, d20(20, CHEST));
  const card = cardOf(player, await api(player, "roll", KONRAD, { action: "attack", target: boss, bonus: -20 }));
  await expect(card).toContainText(/Masterstroke \+\d+.*Light wound.*Resists slashing.*cuts a dry notch/s, seen);
  await expect(card).toContainText(/Margin 2.*Resistance −3.*Light at least \+\d.*2 left/s);
});

const belowEdge = (page) =>
  page.locator(".chat-scroll").evaluate((log) => Math.floor(log.scrollHeight - log.scrollTop - log.clientHeight));

test("the chat stays at its end when its last card is filled in, or comes out of hiding", async ({ join, settle }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  async function expectAtEnd() {
    await settle();
    for (const page of [gm, player]) await expect.poll(() => belowEdge(page)).toBeLessThan(2);
  }
  await startFight(gm, [KONRAD, BRUNE, YSOLDE]);
  for (const severity of ["light", "grave"])
    for (const uuid of [KONRAD, BRUNE, YSOLDE]) await api(gm, "inflict", uuid, { severity, location: "chest" });
  await tracker(gm, "delete");
  await expectAtEnd();
  await advance(gm, 30 * DAY);
  await expectAtEnd();
});

test("the chat follows a card that grows twice in one frame, unless its reader has scrolled up", async ({ join }) => {
  const gm = await join("gm");
  for (let count = 0; count < 12; count++) await api(gm, "roll", YSOLDE, { action: "perception", threshold: 11 });
  const growTwice = () =>
    gm.locator(".chat-scroll").evaluate(async (log) => {
      const frame = () => new Promise(requestAnimationFrame);
      await sandbox.idle().then(frame).then(frame);
      for (let count = 0; count < 2; count++) {
        await game.messages.contents.at(-1).renderHTML();
        log.querySelector(".message:last-child").appendChild(document.createElement("div")).style.height = "100px";
        // The browser reports a scroll at its next frame, by when the card has grown.
        log.dispatchEvent(new Event("scroll"));
        await new Promise(setTimeout);
      }
      await frame().then(frame);
    });
  await growTwice();
  await expect.poll(() => belowEdge(gm)).toBeLessThan(2);

  await gm.locator(".chat-scroll").evaluate((log) => log.scrollTo({ top: 0 }));
  await growTwice();
  expect(await gm.locator(".chat-scroll").evaluate((log) => log.scrollTop)).toBe(0);
});
