import {
  advance,
  api,
  attack,
  BRUNE,
  cardOf,
  catchAilment,
  curse,
  DAYS,
  expect,
  expectApplied,
  failParry,
  foes,
  iconsOf,
  inflict,
  itemOf,
  KONRAD,
  lastMessage,
  messageCount,
  notices,
  refusal,
  setLatency,
  startFight,
  stored,
  TANCREDE,
  test,
  tracker,
  update,
  woundsOf,
  writesOf,
  YSOLDE,
} from "./support.js";

const historyOf = async (page, uuid, id) => (await stored(page, uuid)).wounds[id].history.map(({ event }) => event);

test("a full table", async ({ join, settle }) => {
  test.slow();
  const gm = await join("gm");
  const others = [await join("gm2"), await join("assistant"), await join("player1"), await join("player2")];
  const [gm2, , player1, player2] = others;
  const { bandits } = await foes(gm);
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .update({ "ownership.default": 3 })
        .then(() => null),
    KONRAD,
  );

  await test.step("three GMs and two owners make one wound, one expiry, one healing step and no doubled message", async () => {
    const before = await messageCount(gm);
    await startFight(gm2, [bandits[0], KONRAD]);
    await failParry(player2, KONRAD);
    const minor = await inflict(player1, KONRAD, "minor", "leftArm");
    await tracker(gm2, "nextTurn");
    await settle();
    expect(await historyOf(gm, KONRAD, minor)).toEqual(["inflicted", "faded"]);
    await tracker(gm2, "delete");
    await api(player1, "setRegimen", KONRAD, { mode: "care" });
    await settle();
    const cards = await messageCount(gm);
    await advance(gm2, DAYS(1));
    await settle();
    for (const page of [gm, ...others]) expect(await woundsOf(page, KONRAD)).toEqual(["light chest"]);
    expect(await messageCount(gm)).toBe(cards + 1);
    const kinds = await gm.evaluate(
      (from) => game.messages.contents.slice(from).map(({ system }) => system.kind),
      before,
    );
    expect(kinds.filter(Boolean)).toEqual(["fight", "time"]);
  });

  await test.step("a player wounds a bandit without ever writing to it", async () => {
    await writesOf(player1);
    await attack(player1, BRUNE, bandits[1], 8);
    await settle();
    expect(await iconsOf(player1, bandits[1])).toEqual(["wounded"]);
    expect(await writesOf(player1)).toEqual(["ChatMessage"]);
    await expect(notices(player1)).toHaveCount(0);
  });

  const challenge = (target) => api(gm, "roll", bandits[0], { action: "attack", target, threshold: 14 });

  await test.step("an owner with no assigned character answers the GM's card without editing it", async () => {
    await player2.evaluate(() => game.user.update({ character: null }).then(() => null));
    await curse(player2);
    const id = await challenge(TANCREDE);
    const stamp = () => gm.evaluate((id) => game.messages.get(id).toObject(), id);
    const before = await stamp();
    await cardOf(player2, id).getByRole("button", { name: /Dodge/ }).click();
    await expect.poll(() => woundsOf(gm, TANCREDE)).toHaveLength(1);
    expect(await stamp()).toEqual(before);
  });

  await test.step("an answer that was undone and replaced cannot be redone as well", async () => {
    const [request, first] = await gm.evaluate(() => game.messages.contents.slice(-2).map(({ id }) => id));
    await api(player2, "undo", first);
    await api(player2, "defend", TANCREDE, request, { action: "dodge" });
    expect(await refusal(player2, "apply", first)).toMatch(/another answer came first/);
    await player2.evaluate(
      (id) =>
        game.messages
          .get(id)
          .update({ "system.undone": false })
          .then(() => null),
      first,
    );
    await settle();
    expect(await woundsOf(gm, TANCREDE)).toHaveLength(1);
  });

  await test.step("five clicks of the owner and one of the GM, at 500 ms, make one wound", async () => {
    const id = await challenge(YSOLDE);
    await curse(gm2);
    await settle();
    const click = (page, times) =>
      cardOf(page, id)
        .getByRole("button", { name: /Dodge/ })
        .evaluate((button, times) => {
          sandbox.latency = 500;
          for (let count = 0; count < times; count++) button.click();
          return button.getAttribute("aria-busy");
        }, times);
    const before = await messageCount(gm);
    await setLatency(gm2, 500);
    expect(await Promise.all([click(player2, 5), click(gm2, 1)])).toEqual(["true", "true"]);
    await expect.poll(() => woundsOf(gm, YSOLDE)).toHaveLength(1);
    for (const page of [player2, gm2]) await setLatency(page, 0);
    await settle();
    expect(await woundsOf(gm, YSOLDE)).toHaveLength(1);
    expect((await messageCount(gm)) - before).toBeLessThanOrEqual(2);
  });

  await test.step("the last potion, taken by two people at once, heals once", async () => {
    const potion = await itemOf(gm, YSOLDE, "Mana potion");
    await update(gm, potion, { "system.quantity": 1 });
    const burn = await inflict(gm, YSOLDE, "grave", "general", { origin: "exhaustion" });
    await settle();
    for (const page of [player2, gm2]) await setLatency(page, 300);
    await Promise.all([player2, gm2].map((page) => refusal(page, "useItem", potion)));
    for (const page of [player2, gm2]) await setLatency(page, 0);
    await settle();
    expect(await historyOf(gm, YSOLDE, burn)).toEqual(["inflicted", "potion"]);
    expect((await stored(gm, potion)).quantity).toBe(0);
  });

  await test.step("of two answers that cross, one counts, even if it is then deleted", async () => {
    await curse(player1);
    await api(player1, "defend", BRUNE, await challenge(BRUNE), { action: "dodge" });
    const counted = await lastMessage(player1);
    await settle();
    const twin = await gm2.evaluate(
      async (id) => (await ChatMessage.create(game.messages.get(id).toObject())).id,
      counted,
    );
    await expect(gm.locator(`.chat-log [data-reply="${twin}"]`)).toContainText("another answer came first");
    await gm2.evaluate(
      (id) =>
        game.messages
          .get(id)
          .delete()
          .then(() => null),
      counted,
    );
    await settle();
    await player2.close();
    await settle();
    expect(await woundsOf(gm, BRUNE)).toHaveLength(1);
  });
});

test("the GM in two tabs applies a wound and advances a disease once", async ({ join, settle }) => {
  const tabs = [await join("gm"), await join("gm")];
  const { boss } = await foes(tabs[0]);
  const [token] = (await foes(tabs[0])).bandits;
  await tabs[0].evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .update({ "system.mode": "track" })
        .then(() => null),
    token,
  );
  for (const [index, uuid] of [KONRAD, token].entries()) {
    await inflict(tabs[index], uuid, "light", "leftLeg", { origin: "magical" });
    await catchAilment(tabs[1 - index], uuid, "Marsh fever");
  }
  for (const tab of tabs) await curse(tab);
  const before = await messageCount(tabs[1]);
  await advance(tabs[0], DAYS(1));
  await settle();
  for (const uuid of [KONRAD, token]) {
    expect((await woundsOf(tabs[0], uuid)).sort()).toEqual(["grave general", "light leftLeg"]);
    const { wounds } = await stored(tabs[0], uuid);
    expect(Object.values(wounds).flatMap(({ history }) => history)).toHaveLength(3);
  }
  expect(await messageCount(tabs[0])).toBe(before + 1);

  await tabs[1].close();
  await inflict(tabs[0], boss, "light");
  expect(await woundsOf(tabs[0], boss), "the tab that is left takes over").toEqual(["light chest"]);
});

test("with no GM, a player's own wound lands and an NPC's waits", async ({ join, settle }) => {
  const gm = await join("gm");
  const player = await join("player1");
  const { bandits } = await foes(gm);

  // The GM leaves between hearing of the card and writing its wound.
  await gm.evaluate(() => Hooks.once("preUpdateActor", () => void sandbox.disconnect()));
  await failParry(player, KONRAD);
  expect(await woundsOf(player, KONRAD)).toEqual(["grave chest"]);
  expect(await iconsOf(player, KONRAD)).toEqual(["grave"]);
  await gm.close();

  const id = await attack(player, BRUNE, bandits[0], 8);
  await expect(cardOf(player, id)).toContainText("Waiting for a GM to connect");
  await cardOf(player, id).getByRole("button", { name: "Apply" }).click();
  await settle();
  expect(await woundsOf(player, bandits[0])).toEqual([]);

  const back = await join("gm2");
  await expectApplied(cardOf(player, id));
  await api(back, "apply", id);
  expect(await woundsOf(back, bandits[0])).toEqual(["light chest"]);
  expect(await woundsOf(back, KONRAD)).toEqual(["grave chest"]);
});
