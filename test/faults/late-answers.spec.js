/** An answer and the undo of its question cross on the wire. */
import * as play from "./support.js";

const { api, callOnHeldWire, curse, expect, KONRAD, lastMessage, refusal, rig, test, woundsOf, YSOLDE } = play;

const DODGE = { action: "dodge" };
const hazard = (gm, who, more) => api(gm, "ask", who, { threshold: 14, rating: "agility", harm: {}, ...more });

/** Waits only until the server has the call's card. Gives the function that waits for the call's end. */
async function post(page, ...call) {
  await page.evaluate(() => sandbox.caughtUp());
  const before = await lastMessage(page);
  const ending = refusal(page, ...call);
  await expect.poll(() => lastMessage(page)).not.toBe(before);
  return () => ending;
}

/** This page's 3D dice stay in the air until `land` is called on it. */
const holdDice = (page) =>
  page.evaluate(() => {
    const landing = new Promise((land) => Object.assign(globalThis, { land }));
    game.dice3d = { waitFor3DAnimationByMessageID: () => landing };
  });

/** Each is given a page and a call for the undo, then the same for the answer. */
const ORDERS = {
  async "the undo"(undo, answer) {
    const letGo = await callOnHeldWire(...answer);
    await api(...undo);
    await letGo();
  },
  async "the answer"(undo, answer) {
    const letGo = await callOnHeldWire(...undo);
    const ending = await post(...answer);
    await Promise.all([letGo(), ending()]);
  },
};

for (const [first, cross] of Object.entries(ORDERS)) {
  test(`nobody is hurt by an undone question, when ${first} reaches the server first`, async ({ join, settle }) => {
    const [gm, one, two] = [await join("gm"), await join("player1"), await join("player2")];
    const { boss, bandits } = await play.foes(gm);
    await curse(one);

    async function expectHarmless(asker, question, answer, victim = KONRAD) {
      await settle();
      await cross([asker, "undo", question], answer);
      await settle();
      expect(await woundsOf(asker, victim)).toEqual([]);
    }

    await test.step("a defence, which is asked for again once the attack is redone", async () => {
      const attack = await api(gm, "roll", boss, { action: "attack", target: KONRAD });
      await expectHarmless(gm, attack, [one, "defend", KONRAD, attack, DODGE]);
      await expect(play.button(play.cardOf(one, attack), "Redo")).toHaveCount(0);
      await api(gm, "apply", attack);
      const answer = await api(one, "defend", KONRAD, attack, DODGE);
      expect(await woundsOf(gm, KONRAD)).toHaveLength(1);
      await api(gm, "undo", answer);
    });

    await test.step("a roll against a hazard", async () => {
      const question = await hazard(gm, KONRAD);
      await expectHarmless(gm, question, [one, "answer", KONRAD, question]);
    });

    await test.step("a player's blow that the GM applies to a foe", async () => {
      await rig(two, play.d20(19));
      const blow = await api(two, "roll", YSOLDE, { action: "attack" });
      await expectHarmless(two, blow, [gm, "applyTo", blow, bandits[0]], bandits[0]);
    });

    await test.step("a player against another, with no GM", async () => {
      await gm.close();
      await one.waitForFunction(() => !game.users.activeGM);
      await rig(two, play.d20(19));
      const attack = await api(two, "roll", YSOLDE, { action: "attack", target: KONRAD });
      await expectHarmless(two, attack, [one, "defend", KONRAD, attack, DODGE]);
    });
  });

  test(`a blind answer is revealed with the others, when ${first.replace("undo", "reveal")} comes first`, async ({
    join,
    settle,
  }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    const question = await hazard(gm, KONRAD, { secret: "results" });
    await curse(player);
    await cross([gm, "revealRolls", question], [player, "answer", KONRAD, question]);
    await settle();
    expect(await api(player, "results", question)).toMatchObject({ answers: [{ success: false }] });
    expect(await woundsOf(gm, KONRAD)).toHaveLength(1);
  });
}

test("an attack that is undone and deleted while the 3D dice fall hurts nobody", async ({ join, settle }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  const attack = await api(gm, "roll", (await play.foes(gm)).boss, { action: "attack", target: KONRAD });
  await Promise.all([curse(player), holdDice(gm)]);
  const ending = await post(player, "defend", KONRAD, attack, DODGE);
  await api(gm, "undo", attack);
  await settle();
  await play.deleteMessage(gm, attack);
  await gm.evaluate(() => land());
  await ending();
  await settle();
  expect(await woundsOf(gm, KONRAD)).toEqual([]);
});

test("a defence whose attack was deleted meanwhile counts, unless that was undone first", async ({ join, settle }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  await curse(player);
  for (const isUndone of [true, false]) {
    const attack = await api(gm, "roll", (await play.foes(gm)).boss, { action: "attack", target: KONRAD });
    const letGo = await callOnHeldWire(player, "defend", KONRAD, attack, DODGE);
    if (isUndone) await api(gm, "undo", attack);
    await play.deleteMessage(gm, attack);
    await letGo();
    await settle();
    expect(await woundsOf(gm, KONRAD)).toHaveLength(isUndone ? 0 : 1);
    if (!isUndone) continue;
    // With its attack gone, it is a card like any other.
    const defence = await lastMessage(gm);
    await api(gm, "apply", defence);
    expect(await woundsOf(gm, KONRAD)).toHaveLength(1);
    await api(gm, "undo", defence);
  }
});

test("a hazard is redone with the answers that it had", async ({ join, settle }) => {
  const [gm, one, two] = [await join("gm"), await join("player1"), await join("player2")];
  const wounds = async () => [(await woundsOf(gm, KONRAD)).length, (await woundsOf(gm, YSOLDE)).length];
  await Promise.all([curse(one), curse(two)]);

  await test.step("one of which crossed a skip", async () => {
    const question = await hazard(gm, [KONRAD, YSOLDE]);
    const letGo = await callOnHeldWire(one, "answer", KONRAD, question);
    await api(gm, "skip", KONRAD, question);
    await letGo();
    await api(two, "answer", YSOLDE, question);
    await api(gm, "undo", question);
    await api(gm, "apply", question);
    expect(await wounds()).toEqual([1, 1]);
    await api(gm, "undo", question);
  });

  await test.step("whose 3D dice were still falling", async () => {
    const question = await hazard(gm, [KONRAD, YSOLDE]);
    await Promise.all([rig(one, play.d20(20)), holdDice(gm)]);
    const endings = [await post(one, "answer", KONRAD, question), await post(two, "answer", YSOLDE, question)];
    await api(gm, "undo", question);
    await gm.evaluate(() => land());
    for (const ending of endings) await ending();
    await settle();
    await api(gm, "apply", question);
    expect((await api(gm, "results", question)).waiting).toEqual([]);
    expect(await wounds()).toEqual([0, 1]);
  });
});

test("the undo of an attack does not tell its player how a blind defence went", async ({ join }) => {
  const [, one, two] = [await join("gm"), await join("player1"), await join("player2")];
  await one.evaluate(async () => {
    const [key, mode] = game.release.generation >= 14 ? ["messageMode", "blind"] : ["rollMode", "blindroll"];
    await game.settings.set("core", key, mode);
  });
  for (const face of [20, 1]) {
    await Promise.all([rig(one, play.d20(face)), rig(two, play.d20(14))]);
    const attack = await api(two, "roll", YSOLDE, { action: "attack", target: KONRAD });
    await api(one, "defend", KONRAD, attack, DODGE);
    expect(await refusal(two, "undo", attack)).toContain("a hidden card");
  }
});
