import {
  advance,
  api,
  catchAilment,
  curse,
  DAYS,
  expect,
  inflict,
  lastMessage,
  messageCount,
  newCharacter,
  startFight,
  stored,
  test,
  tracker,
  update,
  woundsOf,
  writesOf,
} from "./support.js";

test("turns", async ({ join, settle }) => {
  const gm = await join("gm", { world: "empty" });
  const [bearer, second, third] = [await newCharacter(gm), await newCharacter(gm), await newCharacter(gm)];
  const events = async (id) => (await stored(gm, bearer)).wounds[id].history.map(({ event }) => event);
  const combatant = (changes) =>
    gm.evaluate(
      async ([uuid, changes]) => {
        const [own] = game.combat.getCombatantsByActor(fromUuidSync(uuid));
        await (changes ? own.update(changes) : own.delete());
      },
      [bearer, changes],
    );

  await test.step("going back and forward over a turn does nothing more", async () => {
    await startFight(gm, [second, bearer, third]);
    const minor = await inflict(gm, bearer, "minor");
    await inflict(gm, bearer, "light");
    await tracker(gm, "nextTurn", "nextTurn");
    const [before, cards] = [await stored(gm, bearer), await messageCount(gm)];
    await writesOf(gm);
    for (let count = 0; count < 3; count++) await tracker(gm, "previousTurn", "previousTurn", "nextTurn", "nextTurn");
    expect(new Set(await writesOf(gm))).toEqual(new Set(["Combat"]));
    expect([await stored(gm, bearer), await messageCount(gm)]).toEqual([before, cards]);
    expect(await events(minor)).toEqual(["inflicted", "faded"]);
    await tracker(gm, "delete");
  });

  const skipDefeated = async () => {
    await gm.evaluate(() => game.settings.set("core", "combatTrackerConfig", { skipDefeated: true }));
    await api(gm, "declare", bearer, "unconscious");
    expect(await gm.evaluate(() => game.combat.turns[1].defeated)).toBe(true);
  };
  const edges = {
    first: { order: [bearer, second], survives: ["nextTurn"], ends: "nextTurn" },
    alone: { order: [bearer], survives: [], ends: "nextTurn" },
    "jumped by Next Round": { order: [second, third, bearer], survives: ["nextTurn"], ends: "nextRound" },
    "re-sorted": {
      order: [second, bearer, third],
      meanwhile: () => combatant({ initiative: 1 }),
      survives: ["nextTurn"],
      ends: "nextTurn",
    },
    "skipped as defeated": { order: [second, bearer, third], meanwhile: skipDefeated, survives: [], ends: "nextTurn" },
  };
  for (const [name, { order, meanwhile, survives, ends }] of Object.entries(edges)) {
    await test.step(`a minor wound ends at its bearer's next turn: ${name}`, async () => {
      await startFight(gm, order);
      const minor = await inflict(gm, bearer, "minor");
      await meanwhile?.();
      await tracker(gm, ...survives);
      expect(await events(minor)).toEqual(["inflicted"]);
      await tracker(gm, ends);
      expect(await events(minor)).toEqual(["inflicted", "faded"]);
      await tracker(gm, "nextRound", "delete");
      expect(await events(minor)).toEqual(["inflicted", "faded"]);
    });
  }

  await api(gm, "declare", bearer, "conscious");
  await catchAilment(gm, bearer, "Plague");
  for (const [name, remove] of Object.entries({
    combat: () => tracker(gm, "delete"),
    combatant: () => combatant(null),
  })) {
    await test.step(`deleting the ${name} ends only what counts turns`, async () => {
      await startFight(gm, [second, bearer]);
      await inflict(gm, bearer, "minor");
      await remove();
      await settle();
      expect((await woundsOf(gm, bearer)).sort()).toEqual(["grave general", "light chest"]);
      const wounds = Object.values((await stored(gm, bearer)).wounds);
      expect(wounds.filter(({ fadesAt, hindersUntil, lingers }) => fadesAt ?? hindersUntil ?? lingers)).toEqual([]);
    });
  }
});

test("the world clock", async ({ join, settle }) => {
  const gm = await join("gm", { world: "empty" });
  const setClock = async (time) => {
    await gm.evaluate((time) => game.time.set(time), time);
    await settle();
  };
  await api(gm, "useRuleset", "2d5");
  const patient = async (start) => {
    await setClock(start);
    const uuid = await newCharacter(gm);
    await update(gm, uuid, { "system.ratings.vigour": -5 });
    await inflict(gm, uuid, "grave", "leftLeg");
    await catchAilment(gm, uuid, "Marsh fever");
    await curse(gm);
    return uuid;
  };
  const summary = async (uuid, start) =>
    Object.values((await stored(gm, uuid)).wounds).map(({ history }) =>
      history.map(({ at, event, severity }) => [at - start, event, severity]),
    );

  const leaper = await patient(-DAYS(10));
  await setClock(0);
  const inOneStep = await summary(leaper, -DAYS(10));

  await test.step("ten days in one step, ending at zero, equal 240 steps", async () => {
    expect(await woundsOf(gm, leaper)).toContain("serious leftLeg");
    expect(inOneStep.flat().map(([, event]) => event)).toContain("worsened");
    const walker = await patient(0);
    await gm.evaluate(async () => {
      for (let hour = 0; hour < 240; hour++) await game.time.advance(3600);
    });
    await settle();
    expect(await summary(walker, 0)).toEqual(inOneStep);
  });

  const [before, cards] = [await stored(gm, leaper), await messageCount(gm)];

  await test.step("back then forward never heals twice", async () => {
    for (const time of [-DAYS(10), DAYS(10), 0, DAYS(10)]) await setClock(time);
    expect([await stored(gm, leaper), await messageCount(gm)]).toEqual([before, cards]);
  });

  await test.step("a 21-year jump gives one report, which takes it back", async () => {
    await advance(gm, DAYS(21 * 365));
    await settle();
    expect(await messageCount(gm)).toBe(cards + 1);
    expect(await woundsOf(gm, leaper)).not.toContain("serious leftLeg");
    await api(gm, "undo", await lastMessage(gm));
    expect(await gm.evaluate(() => game.time.worldTime)).toBe(DAYS(10));
    expect((await stored(gm, leaper)).wounds).toEqual(before.wounds);
  });
});
