import {
  api,
  BRUNE,
  cardOf,
  foes,
  fromCompendium,
  holdDiceUntilEdited,
  KONRAD,
  lastNotification,
  messageCount,
  openSheet,
  refusal,
  TANCREDE,
  tokenOf,
  update,
  woundsOf,
  YSOLDE,
} from "./support/play.js";
import { dialogOf, drop } from "./support/screens.js";
import { expect, reload, rig, test } from "./support/table.js";

const d20 = (page, ...faces) =>
  rig(
    page,
    faces.map((face) => [face, 20]),
  );
const rowOf = (page, id, uuid) => cardOf(page, id).locator(`[data-row="${uuid}"]`);
const press = (root, name) => root.locator(`[data-do="${name}"]:visible`).last().click();
const shownMessages = (page) => page.locator(".chat-log > [data-message-id]:visible");
const asks = (page) => page.evaluate(() => game.messages.filter(({ type }) => type === "ask").map(({ id }) => id));

async function lastAsk(page, count) {
  await expect.poll(() => asks(page)).toHaveLength(count);
  return (await asks(page)).at(-1);
}

test("a group check fills one card, secrets hold, and characters oppose each other @both", async ({ join, settle }) => {
  const [gm, one, two] = [await join(), await join("player1"), await join("player2", { lang: "fr" })];
  await gm.locator('[data-command="ask"]').click();
  await dialogOf(gm).getByText("Will", { exact: true }).click();
  await dialogOf(gm).locator('[type="submit"]').click();
  const group = await lastAsk(gm, 1);

  await expect(rowOf(one, group, KONRAD).locator("button")).toHaveText(/Roll\s+\+4\s+65%/);
  await expect(rowOf(one, group, YSOLDE).locator("button")).toHaveCount(0);
  await d20(one, 3, 15);
  await rowOf(one, group, KONRAD).locator("button").dblclick();
  await expect(rowOf(two, group, KONRAD).locator("summary")).toContainText("Raté de 4");
  expect(await refusal(one, "answer", KONRAD, group)).toBe("Konrad has already answered.");
  expect(await refusal(one, "ask", [KONRAD], { rating: "will" })).toMatch(/GM/);

  // Two answers cross, and one counts.
  await Promise.all([d20(gm, 18), d20(two, 18), two.evaluate(() => (sandbox.latency = 60))]);
  await Promise.allSettled([api(two, "answer", YSOLDE, group), api(gm, "answer", YSOLDE, group)]);
  await two.evaluate(() => (sandbox.latency = 0));
  await press(rowOf(gm, group, TANCREDE), "skip");
  await settle();
  expect(await api(one, "results", group)).toEqual({
    answers: [
      { actor: KONRAD, success: false, margin: 4 },
      { actor: YSOLDE, success: true, margin: 14 },
    ],
    waiting: [BRUNE],
    success: null,
  });
  await press(rowOf(one, group, BRUNE), "answer");
  await expect(cardOf(gm, group).locator(".ask-outcome")).toHaveText("The group succeeds: 2 of 3");
  await reload(one);
  await expect(shownMessages(one)).toHaveCount(1);
  const text = await api(one, "toText", group);
  for (const line of ["Konrad 7 Failure by 4", "Tancrède · Skipped", "The group succeeds"])
    expect(text).toContain(line);

  // A secret threshold leaves no odds and no margin, on screen or in the stored text.
  const secret = await api(gm, "ask", [KONRAD, BRUNE], { skill: "Stealth", threshold: 17, secret: true });
  await expect(rowOf(one, secret, BRUNE).locator("button")).toHaveText(/^\s*Roll\s+\+9\s*$/);
  await d20(one, 3);
  const reply = await api(one, "answer", KONRAD, secret);
  await expect(rowOf(one, secret, KONRAD).locator("summary")).toHaveText(/8\s+Failure\s*$/);
  await rowOf(one, secret, KONRAD).locator("summary").click();
  await expect(rowOf(one, secret, KONRAD).locator(".card-die")).toHaveText("3");
  const stored = await one.evaluate((ids) => ids.map((id) => game.messages.get(id).content).join(), [secret, reply]);
  expect(stored + (await rowOf(one, secret, KONRAD).textContent())).not.toMatch(/17|by 9/);
  expect((await api(one, "results", secret)).answers).toEqual([{ actor: KONRAD, success: false, margin: null }]);

  const { bandits } = await foes(gm);
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .token.update({ hidden: true })
        .then(() => {}),
    bandits[0],
  );
  const blind = await api(gm, "ask", [YSOLDE, bandits[0]], { action: "perception", secret: "results" });
  await d20(gm, 10, 10);
  await press(cardOf(gm, blind), "rollForRest");
  await expect(cardOf(gm, blind).locator(".ask-outcome")).toBeVisible();
  await expect(shownMessages(two)).toHaveCount(3);
  await expect(cardOf(two, blind).locator("[data-row]")).toHaveText([/^\s*Ysolde\s+A répondu\s*$/]);
  await press(cardOf(gm, blind), "reveal");
  await expect(rowOf(two, blind, YSOLDE)).toContainText("Réussi de 4");
  const trap = await api(gm, "hazard", bandits[0], "Fire", { secret: "results" });
  await d20(gm, 2, 5);
  await api(gm, "answer", bandits[0], trap);
  expect(await woundsOf(gm, bandits[0])).toEqual([]);
  await api(gm, "revealRolls", trap);
  await expect.poll(() => woundsOf(two, bandits[0])).toEqual(["grave chest"]);
  await expect(shownMessages(two)).toHaveCount(3);

  const duel = await api(gm, "ask", KONRAD, { rating: "vigour", against: YSOLDE, againstWith: { rating: "will" } });
  await Promise.all([d20(one, 4), d20(two, 2)]);
  await press(rowOf(one, duel, KONRAD), "answer");
  await press(rowOf(two, duel, YSOLDE), "answer");
  await expect(cardOf(one, duel).locator(".ask-outcome")).toHaveText("Konrad wins");

  // The GM skips a rival whose dice are still in the air, and the threshold decides.
  const race = await api(gm, "ask", KONRAD, { rating: "will", against: YSOLDE });
  await holdDiceUntilEdited(two, race);
  await press(rowOf(two, race, YSOLDE), "answer");
  await two.waitForFunction(() => globalThis.thrown);
  await press(rowOf(gm, race, YSOLDE), "skip");
  await expect(lastNotification(two)).toContainText("Ysolde");
  await expect(rowOf(one, race, YSOLDE)).toContainText("Skipped");
  await expect(cardOf(one, race).locator(".ask-terms")).toContainText("Threshold 11");
  const bluff = await api(gm, "ask", KONRAD, { rating: "will", against: (await foes(gm)).boss });
  await expect(cardOf(one, bluff).locator(".ask-terms")).toContainText("Threshold 14");

  // Dice that go under are compared with a target, which the row gives.
  await api(gm, "useRuleset", "2d5");
  const low = await api(gm, "ask", KONRAD, { rating: "will", threshold: 11 });
  await rig(one, [
    [5, 6],
    [5, 6],
  ]);
  await press(rowOf(one, low, KONRAD), "answer");
  await expect(rowOf(one, low, KONRAD).locator("summary")).toHaveText(/8\s+target 4\s+Failure by 4/);
});

test("hazards wound from their rows, are corrected and undone there, and area spells are dodged", async ({ join }) => {
  const [gm, one, two] = [await join(), await join("player1"), await join("player2")];
  await gm.locator('[data-command="hazard"]').click();
  await dialogOf(gm).getByRole("button", { name: "Fire" }).click();
  const fire = await lastAsk(gm, 1);
  await d20(two, 2, 16);
  await press(rowOf(two, fire, YSOLDE), "answer");
  await expect(rowOf(one, fire, YSOLDE).locator(".ask-aside")).toContainText("Grave wound to the right leg");

  const row = rowOf(gm, fire, YSOLDE);
  await row.locator("summary").first().click();
  await row.locator('[data-field="severity"]').selectOption("light");
  await expect.poll(() => woundsOf(gm, YSOLDE)).toEqual(["light rightLeg"]);
  await press(row, "undo");
  await expect(rowOf(two, fire, YSOLDE)).toContainText("1 earlier roll was undone");
  await d20(two, 2, 13);
  await press(rowOf(two, fire, YSOLDE), "answer");
  await expect.poll(() => woundsOf(gm, YSOLDE)).toEqual(["grave leftArm"]);
  await press(cardOf(gm, fire).locator(".ask > footer"), "undo");
  await expect.poll(() => woundsOf(gm, YSOLDE)).toEqual([]);
  expect(await refusal(one, "answer", KONRAD, fire)).toBe("This roll is no longer asked for.");
  await press(cardOf(gm, fire).locator(".ask > footer"), "apply");
  await expect.poll(() => woundsOf(gm, YSOLDE)).toEqual(["grave leftArm"]);
  // With its question deleted, an answer is a card of its own.
  await gm.evaluate(
    (id) =>
      game.messages
        .get(id)
        .delete()
        .then(() => {}),
    fire,
  );
  await press(shownMessages(two).last(), "undo");
  await expect.poll(() => woundsOf(gm, YSOLDE)).toEqual([]);

  await drop(await tokenOf(gm, KONRAD), await fromCompendium(gm, "Dart trap"));
  const darts = await lastAsk(gm, 1);
  await expect(rowOf(one, darts, KONRAD).locator("button")).toHaveText([/Parry/, /Dodge/]);
  expect(await refusal(one, "answer", KONRAD, darts, { action: "move" })).toContain("dodge, parry");
  await drop(await openSheet(gm, BRUNE), await fromCompendium(gm, "Foul water"));
  await d20(one, 1);
  await api(one, "answer", BRUNE, await lastAsk(gm, 2));
  expect((await api(gm, "assess", BRUNE)).wounds).toMatchObject([{ origin: "disease" }]);

  const content = "<p>[[/danger chute de 6 m]] [[/ask Discrétion vs 12 secret]] [[/hazard lava]]</p>";
  const note = await gm.evaluate(async (content) => (await ChatMessage.create({ content })).id, content);
  const links = (page) => page.locator(`.chat-log [data-message-id="${note}"] .blessures-link`);
  await expect(links(one)).toHaveText(["Fall of 6 m against 14", "Stealth"]);
  await links(one).last().click();
  await expect(lastNotification(one)).toContainText("GM");
  await links(one).first().click();
  await d20(one, 3, 5);
  await api(one, "answer", KONRAD, await lastAsk(one, 3));
  expect(await woundsOf(gm, KONRAD)).toEqual(["grave chest"]);

  const { bandits } = await foes(gm);
  await d20(two, 12, 5);
  const cast = await two.evaluate(
    async ([caster, uuid, target]) => {
      const actor = fromUuidSync(caster);
      const [spell] = await actor.createEmbeddedDocuments("Item", [(await fromUuid(uuid)).toObject()]);
      return (await game.system.api.cast(actor, spell, { target })).id;
    },
    [YSOLDE, await fromCompendium(gm, "Fireball"), [TANCREDE, bandits[0]]],
  );
  expect(await woundsOf(gm, bandits[0])).toEqual(["grave chest"]);
  expect(await refusal(two, "defend", TANCREDE, cast, { action: "parry" })).toContain("cannot be parried");
  const before = await shownMessages(two).count();
  await d20(two, 8, 16);
  await press(rowOf(two, cast, TANCREDE), "answer");
  await expect(rowOf(one, cast, TANCREDE).locator(".ask-aside")).toContainText("Light wound to the right leg");
  await expect(shownMessages(two)).toHaveCount(before);
});

test("a region asks once for each entry, with two GMs or with none @both", async ({ join, settle }) => {
  const [gm, gm2, one, two] = [await join(), await join("gm2"), await join("player1"), await join("player2")];
  const behaviour = await gm.evaluate(
    async (hazard) => {
      const shapes = [{ type: "rectangle", x: 400, y: 0, width: 200, height: 200 }];
      const behaviors = [{ type: "blessures.hazard", system: { hazard } }];
      const [region] = await canvas.scene.createEmbeddedDocuments("Region", [{ name: "Scree", shapes, behaviors }]);
      return region.behaviors.contents[0].uuid;
    },
    await fromCompendium(gm, "Rockfall"),
  );
  async function walk(...xs) {
    for (const x of xs)
      await one.evaluate(
        async ([uuid, x]) => (await fromUuidSync(uuid).getActiveTokens()[0].document.update({ x, y: 0 })).id,
        [KONRAD, x],
      );
    await settle();
  }
  const set = (changes) => update(gm, behaviour, changes);

  const before = await messageCount(gm);
  await walk(400, 500, 600);
  const rocks = await lastAsk(gm2, 1);
  expect(await messageCount(gm)).toBe(before + 1);
  await expect(cardOf(two, rocks)).toContainText("Rockfall");

  // Someone who is away is moved across it, and leaves it armed.
  await set({ system: { disarms: true } });
  await api(gm, "setRegimen", KONRAD, { mode: "away" });
  await walk(500, 600);
  await expect(gm.locator("#notifications .notification")).toHaveCount(0);
  await api(gm, "setRegimen", KONRAD, { mode: "active" });
  await walk(500);
  await lastAsk(gm2, 2);
  await expect.poll(() => one.evaluate((uuid) => fromUuidSync(uuid).disabled, behaviour)).toBe(true);
  await walk(600, 500, 600);
  expect(await asks(gm)).toHaveLength(2);

  await set({ disabled: false });
  await Promise.all([gm.close(), gm2.close()]);
  await one.waitForFunction(() => !game.users.activeGM);
  await walk(500);
  await d20(one, 3, 1);
  await press(rowOf(one, await lastAsk(one, 3), KONRAD), "answer");
  await expect.poll(() => woundsOf(one, KONRAD)).toEqual(["grave head"]);
});
