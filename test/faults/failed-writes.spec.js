/** A write that is vetoed, or whose writer is cut off, ends as if nothing had gone wrong. */
import * as play from "./support.js";

const { api, blow, button, cardOf, expect, patientOf, refusal, test, woundsOf } = play;
const { BRUNE, KONRAD, YSOLDE } = play;

const veto = (page, hook, on) =>
  page.evaluate(
    ([hook, on]) => (on ? void (globalThis.veto = Hooks.on(hook, () => false)) : Hooks.off(hook, globalThis.veto)),
    [hook, on],
  );

test("a vetoed write rejects, spends nothing, and can be tried again", async ({ join, settle }) => {
  const [gm, player] = [await join("gm"), await join("player2")];
  const potion = await play.itemOf(gm, YSOLDE, "Mana potion");
  await blow(gm, YSOLDE, "grave", "general", { origin: "exhaustion" });
  const state = async () => [await woundsOf(gm, YSOLDE), (await play.stored(gm, potion)).quantity];
  const [, quantity] = await state();

  for (const hook of ["preUpdateActor", "preUpdateItem"]) {
    await veto(gm, hook, true);
    expect(await refusal(player, "useItem", potion)).toMatch(/could not be saved/);
    expect(await state()).toEqual([["grave general"], quantity]);
    await veto(gm, hook, false);
  }
  await expect(play.lastCard(player)).toContainText("Could not be saved");
  await button(play.lastCard(player), "Try again").click();
  await play.expectApplied(play.lastCard(player));
  await settle();
  expect((await state())[1]).toBe(quantity - 1);

  await test.step("thirty ticks against a veto post one report", async () => {
    await blow(gm, KONRAD, "critical", "leftLeg");
    await veto(gm, "preUpdateActor", true);
    const before = await play.messageCount(gm);
    await gm.evaluate(async () => {
      for (let tick = 0; tick < 30; tick++) await game.time.advance(60);
    });
    await settle();
    expect((await play.messageCount(gm)) - before).toBe(1);
    await veto(gm, "preUpdateActor", false);
    await button(play.lastCard(gm), "Try again").click();
    await expect(button(play.lastCard(gm), "Dead")).toBeVisible();
  });
});

test("a rest whose report cannot be filled in says so, and the report's button finishes it", async ({ join }) => {
  const gm = await join("gm", { world: "empty" });
  const uuid = await play.newCharacter(gm);
  await blow(gm, uuid, "grave", "leftLeg");
  await veto(gm, "preUpdateChatMessage", true);
  expect(await refusal(gm, "rest", uuid, { days: 1, care: true })).toMatch(/not been applied yet/);
  await veto(gm, "preUpdateChatMessage", false);
  await button(play.lastCard(gm), "Try again").click();
  await expect(button(play.lastCard(gm), "Undo")).toBeVisible();
  expect([await woundsOf(gm, uuid), await play.clockOf(gm)]).toEqual([["light leftLeg"], play.DAY]);
});

test("with nobody to apply them, cards wait and then count once", async ({ join, settle }) => {
  const [gm, player] = [await join("gm"), await join("player2")];
  const { bandits } = await play.foes(gm);
  const { wound } = await blow(gm, KONRAD, "light");
  const hit = await play.attack(player, play.TANCREDE, bandits[0], 12);
  expect(await woundsOf(gm, bandits[0])).toHaveLength(1);
  await gm.close();
  await settle();

  const cures = [];
  for (let count = 0; count < 2; count++) cures.push(await api(player, "heal", KONRAD, wound, { healer: YSOLDE }));
  await api(player, "undo", hit);
  await expect(cardOf(player, hit)).toContainText("Undo not applied yet");

  const back = await join("gm");
  await play.expectApplied(cardOf(player, cures[0]));
  await expect(cardOf(player, cures[1])).toContainText("No effect, and nothing spent");
  await settle();
  expect((await patientOf(back, YSOLDE)).casting.streak).toBe(1);
  expect(await woundsOf(back, bandits[0])).toEqual([]);
});

test("an undo is finished however late the GM comes back", async ({ join, settle, context }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  const { bandits } = await play.foes(gm);
  const hit = await play.attack(player, BRUNE, bandits[0], 8);
  await gm.close();
  await settle();
  await api(player, "undo", hit);
  await context.addInitScript(() => {
    const now = Date.now;
    Date.now = () => now() + 11 * 60_000;
  });
  const back = await join("gm");
  await expect.poll(() => woundsOf(back, bandits[0])).toEqual([]);
});

/** Makes the page's nth write from now go wrong: it is vetoed, or it is the last that the page ever sends. */
function sabotage([nth, how]) {
  let count = 0;
  globalThis.struck = false;
  const hooks = [
    "preCreateChatMessage",
    "preUpdateChatMessage",
    "preUpdateActor",
    "preCreateActiveEffect",
    "preDeleteActiveEffect",
  ];
  const strike = () => ++count === nth && (globalThis.struck = true);
  const wrong = () => (how === "veto" ? false : void sandbox.disconnect());
  const ids = hooks.map((hook) => [hook, Hooks.on(hook, () => (strike() ? wrong() : undefined))]);
  const { set } = game.time;
  game.time.set = async (time) => (strike() && wrong() === false ? game.time.worldTime : set.call(game.time, time));
  globalThis.mend = () => {
    for (const [hook, id] of ids) Hooks.off(hook, id);
    game.time.set = set;
  };
}

/** Each is played on two fresh characters with a grave wound. */
const DEEDS = {
  "a blow": { act: (api, [first]) => api.inflict(first, { severity: "critical", location: "chest" }) },
  "a rest": { act: (api, actors) => api.rest(actors, { days: 2, care: true }) },
  "the undo of a rest": {
    prepare: (api, actors) => api.rest(actors, { days: 2, care: true }),
    act: (api) => api.undo(game.messages.contents.at(-1)),
  },
};

const run = (page, deed, actors) =>
  page.evaluate(`(${deed})(game.system.api, ${JSON.stringify(actors)}).then(() => null)`);

for (const [name, { prepare, act }] of Object.entries(DEEDS)) {
  test(`${name} ends the same, whichever of its writes goes wrong`, async ({ join, settle }) => {
    test.slow();
    const [gm, other] = [await join("gm", { world: "empty" }), await join("gm2")];
    const [writer, witness] = (await gm.evaluate(() => game.user.isActiveGM)) ? [gm, other] : [other, gm];

    async function outcome(nth, how) {
      await witness.evaluate(async () => {
        for (const Class of [Actor, ChatMessage]) await Class.deleteDocuments([], { deleteAll: true });
      });
      const start = await play.clockOf(witness);
      const actors = [await play.newCharacter(witness), await play.newCharacter(witness)];
      for (const uuid of actors) await blow(witness, uuid, "grave", "leftLeg");
      if (prepare) await run(witness, prepare, actors);
      await settle();
      const last = () => witness.evaluate(() => JSON.stringify(game.messages.contents.at(-1)));
      const before = await last();
      await writer.evaluate(sabotage, [nth, how]);
      const acting = run(writer, act, actors).catch(() => null);
      await Promise.race([
        acting,
        how === "drop" ? writer.waitForFunction(() => globalThis.struck).catch(() => null) : acting,
      ]);
      const struck = await writer.evaluate(() => (globalThis.mend(), globalThis.struck));
      // After a veto on an icon or on the report itself, the work is finished when someone next connects.
      if (struck && how === "drop") {
        await witness.waitForFunction(() => game.user.isActiveGM);
        await settle();
        await play.reload(writer);
      } else await writer.evaluate(() => Hooks.callAll("userConnected", game.user, true));
      await settle();
      if ((await last()) === before) await run(writer, act, actors);
      const retry = button(play.lastCard(witness), "Try again");
      // The button goes by itself if the writer finishes first.
      await retry.evaluateAll((buttons) => buttons.forEach((one) => one.click()));
      await expect(retry).toHaveCount(0);
      await settle();
      const clock = (await play.clockOf(witness)) - start;
      const people = [];
      for (const uuid of actors) {
        const wounds = Object.values((await patientOf(witness, uuid)).wounds);
        const shown = wounds.map(({ state, severity, progress, since }) => [state, severity, progress, since - start]);
        people.push([shown.sort((a, b) => String(a).localeCompare(String(b))), await play.iconsOf(witness, uuid)]);
      }
      return { struck, state: { clock, people, card: await play.lastCard(witness).innerText() } };
    }

    const { state: undisturbed } = await outcome(0, "veto");
    for (const how of ["veto", "drop"]) {
      let nth = 0;
      for (let struck = true; struck;) {
        const result = await outcome(++nth, how);
        expect(result.state, `${how} at write ${nth}`).toEqual(undisturbed);
        ({ struck } = result);
      }
      expect(nth, "writes that were tried").toBeGreaterThan(2);
    }
  });
}

test("a GM who drops just after a tick is saved leaves the question to the next", async ({ join, settle }) => {
  const gm = await join("gm");
  await blow(gm, KONRAD, "critical", "leftLeg");
  await gm.evaluate(() => {
    Hooks.once("updateActor", () => sandbox.disconnect());
    void game.time.advance(800);
  });
  await expect.poll(async () => Object.values((await patientOf(gm, KONRAD)).wounds)[0].dyingAsked).toBe(true);
  await play.reload(gm);
  await settle();
  await expect(button(gm.locator(".chat-log"), "Dead")).toHaveCount(1);
});
