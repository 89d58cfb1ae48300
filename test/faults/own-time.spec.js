/** An actor's time is its own, whatever happens to the clock, and wherever the actor goes. */
import * as play from "./support.js";

const { advance, api, blow, clockOf, DAYS, expect, patientOf, test, woundsOf } = play;
const { KONRAD, YSOLDE } = play;

test("ten rests hold against a calendar that ticks, at 500 ms", async ({ join, settle }) => {
  test.slow();
  // A tick that is much slower than our own write goes unseen, as docs/data.md says.
  const gm = await join("gm", { world: "empty", jitter: 0 });
  const uuid = await play.newCharacter(gm);
  await api(gm, "useRuleset", "2d5");
  const { wound } = await blow(gm, uuid, "grave", "leftLeg");
  await gm.evaluate(async (uuid) => {
    sandbox.latency = 500;
    const calendar = setInterval(() => game.time.advance(1), 1000);
    const rests = Array.from({ length: 10 }, () => game.system.api.rest(uuid, { days: 1, care: true }));
    await Promise.all(rests).finally(() => clearInterval(calendar));
  }, uuid);
  await settle();
  expect(Math.floor((await clockOf(gm)) / DAYS(1))).toBe(10);
  expect((await patientOf(gm, uuid)).wounds[wound].severity).not.toBe("grave");
});

test("a rest holds against a tick that lands right behind its own write", async ({ join }) => {
  const gm = await join("gm");
  const start = await clockOf(gm);
  await gm.evaluate((start) => {
    const { set } = game.time;
    game.time.set = async (time) => {
      game.time.set = set;
      await game.time.set(time);
      return game.time.set(start + 1);
    };
  }, start);
  await api(gm, "rest", KONRAD, { days: 1 });
  expect(await clockOf(gm)).toBe(start + DAYS(1));
});

test("two GMs who act at once go through one writer", async ({ join, settle }) => {
  const gms = [await join("gm"), await join("gm2")];
  const [gm] = gms;
  const both = async (...calls) => {
    for (const page of gms) await play.setLatency(page, 200);
    await Promise.all(calls.map((call, seat) => api(gms[seat], ...call)));
    for (const page of gms) await play.setLatency(page, 0);
    await settle();
  };
  const start = await clockOf(gm);

  const { card } = await blow(gm, KONRAD, "grave", "leftLeg");
  await settle();
  await both(["undo", card], ["rest", KONRAD, { days: 1 }]);
  expect(await woundsOf(gm, KONRAD), "an undone wound stays away").toEqual([]);

  await both(["rest", KONRAD, { days: 1 }], ["rest", YSOLDE, { days: 1 }]);
  const spans = await gm.evaluate(() => game.messages.contents.slice(-2).map(({ system }) => system.from));
  expect([spans[1] - spans[0], (await clockOf(gm)) - start], "two rests follow each other").toEqual([DAYS(1), DAYS(3)]);

  await api(gm, "useRuleset", "2d5");
  const { wound } = await blow(gm, KONRAD, "grave", "leftLeg");
  await api(gm, "rest", KONRAD, { days: 9, care: true });
  await settle();
  await both(["heal", KONRAD, wound, { healer: YSOLDE }], ["setRegimen", KONRAD, { mode: "rest" }]);
  expect((await patientOf(gm, KONRAD)).wounds[wound], "a cure starts the next step afresh").toMatchObject({
    progress: 0,
  });
});

test("an actor keeps the time that it had left @both", async ({ join, settle }) => {
  const gm = await join("gm", { world: "empty" });
  await api(gm, "useRuleset", "2d5");
  const uuid = await play.newCharacter(gm);
  await api(gm, "setRegimen", uuid, { mode: "care" });
  const { wound } = await blow(gm, uuid, "grave", "leftLeg");
  await advance(gm, DAYS(4));
  await settle();
  const age = async (uuid) => (await clockOf(gm)) - (await patientOf(gm, uuid)).wounds[wound].since;
  const left = await age(uuid);
  const json = await gm.evaluate((uuid) => JSON.stringify(fromUuidSync(uuid).toCompendium(null)), uuid);

  for (const jump of [DAYS(390), -DAYS(800)]) {
    await advance(gm, jump);
    await settle();
    const copies = await gm.evaluate(async (json) => {
      const created = await Actor.create(JSON.parse(json));
      const imported = await (await Actor.create({ name: "Blank", type: "character" })).importFromJSON(json);
      const replaced = await Actor.create({ name: "Blank", type: "character" });
      await replaced.update({ system: JSON.parse(json).system }, { diff: false, recursive: false });
      await sandbox.idle();
      return [created.uuid, imported.uuid, replaced.uuid];
    }, json);
    await advance(gm, 6);
    await settle();
    for (const copy of copies) {
      expect(await woundsOf(gm, copy)).toEqual(["grave leftLeg"]);
      expect(await age(copy)).toBe(left + 6);
      expect((await play.stored(gm, copy)).receipts).toEqual({});
    }
  }

  await test.step("a copy of a fighter does not wait for turns that it will never have", async () => {
    await play.startFight(gm, [uuid]);
    await blow(gm, uuid, "minor", "head");
    const copy = await gm.evaluate(async (uuid) => (await Actor.create(fromUuidSync(uuid).toCompendium())).uuid, uuid);
    await settle();
    expect(await woundsOf(gm, uuid)).toContain("minor head");
    expect(await woundsOf(gm, copy)).not.toContain("minor head");
  });
});

test("undone days leave each wound the time that it had, wherever the clock is", async ({ join, settle }) => {
  const gm = await join("gm", { world: "empty" });
  const timeToLive = async (uuid, wound) => (await patientOf(gm, uuid)).wounds[wound].dyingAt - (await clockOf(gm));
  const restedWeek = async () => {
    const uuid = await play.newCharacter(gm);
    await blow(gm, uuid, "light");
    return { uuid, report: await api(gm, "rest", uuid, { days: 7, care: true }) };
  };

  for (const back of [0, 6, DAYS(7), DAYS(9)]) {
    const { uuid, report } = await restedWeek();
    await advance(gm, -back);
    const { wound, card } = await blow(gm, uuid, "critical", "leftLeg");
    await play.deleteMessage(gm, card);
    await api(gm, "undo", report);
    await advance(gm, 10);
    await settle();
    expect([await timeToLive(uuid, wound), await woundsOf(gm, uuid)], `set back by ${back}`).toEqual([
      590,
      expect.arrayContaining(["light chest"]),
    ]);
    await gm.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .delete()
          .then(() => null),
      uuid,
    );
  }

  await test.step("a bystander's days are undone under the rules of their time", async () => {
    await api(gm, "useRuleset", "2d5");
    const [sleeper, bystander] = [await play.newCharacter(gm), await play.newCharacter(gm)];
    await api(gm, "setRegimen", bystander, { mode: "care" });
    await blow(gm, bystander, "grave", "leftLeg");
    await advance(gm, DAYS(8));
    const report = await api(gm, "rest", sleeper, { days: 1 });
    await api(gm, "useRuleset", "d20");
    await api(gm, "undo", report);
    expect(await woundsOf(gm, bystander)).toEqual(["grave leftLeg"]);
  });
});

test("cards that are older than their actor are inert", async ({ join, settle }) => {
  const gm = await join("gm", { world: "empty" });
  const importParty = async () => {
    await gm.locator('.chat-log [data-do="party"]').click();
    await gm.waitForFunction((uuid) => fromUuidSync(uuid), KONRAD);
  };
  await importParty();
  const { card } = await blow(gm, KONRAD, "grave");
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .delete()
        .then(() => null),
    KONRAD,
  );
  await importParty();
  await join("player1");
  await settle();
  expect(await woundsOf(gm, KONRAD)).toEqual([]);
  await expect(play.cardOf(gm, card)).toContainText("Too old");
});

test("undoing a base actor's wound takes it from its tokens @both", async ({ join, settle }) => {
  const gm = await join("gm");
  const base = "Actor.npcBandit0000000";
  const { bandits } = await play.foes(gm);
  await play.update(gm, base, { "system.mode": "track" });
  const { card, wound } = await blow(gm, base, "light");
  await blow(gm, bandits[0], "light", "leftArm");
  await advance(gm, 61);
  await settle();
  await api(gm, "heal", bandits[0], wound, { healer: YSOLDE });
  await api(gm, "correct", card, { damageType: "slashing" });
  expect(await woundsOf(gm, bandits[0]), "a copy that was healed stays so").toEqual(["light leftArm"]);
  await api(gm, "undo", card);
  await settle();
  expect([await woundsOf(gm, bandits[0]), await woundsOf(gm, bandits[1])]).toEqual([["light leftArm"], []]);
});

test("ticks of the clock share a report, and one that is undone stays so", async ({ join, settle }) => {
  const gm = await join("gm", { world: "empty" });
  const actors = await gm.evaluate(async () => {
    // Every die shows its highest face, so that no wound is infected as it closes.
    CONFIG.Dice.randomUniform = () => 0.001;
    const made = await Actor.createDocuments(
      Array.from({ length: 12 }, (_, n) => ({ name: `No. ${n}`, type: "character" })),
    );
    for (const actor of made) {
      await game.system.api.inflict(actor, { severity: "light", location: "chest" });
      await game.time.advance(1);
    }
    return made.map(({ uuid }) => uuid);
  });
  const hurt = async () => (await Promise.all(actors.map((uuid) => woundsOf(gm, uuid)))).flat().length;
  await advance(gm, DAYS(3) - 13);
  await settle();
  expect(await hurt()).toBe(12);

  const before = await play.messageCount(gm);
  await gm.evaluate(async () => {
    for (let tick = 0; tick < 14; tick++) await game.time.advance(1).then(() => sandbox.idle());
  });
  await settle();
  expect([await hurt(), (await play.messageCount(gm)) - before]).toEqual([0, 1]);
  await expect(play.lastCard(gm).locator(".card-patient")).toHaveCount(12);

  await api(gm, "undo", await play.lastMessage(gm));
  await advance(gm, 1);
  await settle();
  expect(await hurt()).toBe(12);
});
