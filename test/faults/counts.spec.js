/** Coins, doses and arrows change by amounts: nothing is spent twice, and nothing comes back from nowhere. */
import fc from "fast-check";
import * as play from "./support.js";

const { api, BRUNE, expect, foes, inflict, itemOf, KONRAD, refusal, stored, TANCREDE, test, update, YSOLDE } = play;

const countOf = (page, uuid, name) =>
  page.evaluate(
    ([uuid, name]) =>
      fromUuidSync(uuid)
        .items.filter((item) => item.name === name)
        .reduce((total, { system }) => total + system.quantity, 0),
    [uuid, name],
  );
const make = (page, uuid, data) =>
  page.evaluate(
    async ([uuid, data]) => (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [data]))[0].uuid,
    [uuid, data],
  );
const remove = (page, uuid) => page.evaluate((uuid) => fromUuidSync(uuid).delete().then(Boolean), uuid);

test("a sum that is typed before the last one is saved starts from its result", async ({ join, settle }) => {
  const player = await join("player1");
  const sheet = await play.openSheet(player, KONRAD);
  await sheet.locator('nav [data-tab="gear"]').click();
  const purse = sheet.locator('[name="system.coins"]');
  await player.evaluate(() => void (globalThis.letGo = sandbox.holdWire()));
  for (const typed of ["30", "-5", "-10"]) {
    await purse.fill(typed);
    await purse.press("Enter");
  }
  await player.evaluate(() => globalThis.letGo());
  await settle();
  expect((await stored(player, KONRAD)).coins).toBe(15);
  await expect(play.notices(player)).toHaveCount(0);
});

test("two people who change one purse both count", async ({ join, settle }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  await update(gm, KONRAD, { "system.coins": 100 });
  const purses = [];
  for (const page of [gm, player]) {
    const sheet = await play.openSheet(page, KONRAD);
    await sheet.locator('nav [data-tab="gear"]').click();
    purses.push(sheet.locator('[name="system.coins"]'));
    await play.setLatency(page, 150);
  }
  await purses[0].fill("+50");
  await purses[1].fill("-5");
  await Promise.all(purses.map((purse) => purse.press("Enter")));
  for (const purse of purses) await expect(purse).toHaveValue("145");

  await Promise.all([api(player, "giveCoins", KONRAD, YSOLDE, { quantity: 45 }), api(gm, "changeCoins", KONRAD, 7)]);
  await Promise.all([gm, player].map((page) => play.setLatency(page, 0)));
  await settle();
  expect((await stored(gm, KONRAD)).coins).toBe(107);
  expect(await refusal(player, "changeCoins", KONRAD, -108)).toContain("107");
  expect(await refusal(player, "changeCoins", YSOLDE, 1)).toContain("Ysolde");

  for (const [typed, coins] of [
    ["1.000", "1000"],
    ["+ 3", "1003"],
    ["1,000", "1000"],
  ]) {
    await purses[1].fill(typed);
    await purses[1].press("Enter");
    await expect.poll(async () => String((await stored(gm, KONRAD)).coins)).toBe(coins);
  }
});

test("what a card used follows that card", async ({ join, settle }) => {
  const gm = await join("gm");

  await test.step("a potion comes back though its row was deleted", async () => {
    const potion = await make(gm, KONRAD, { type: "remedy", name: "Draught", system: { kind: "manaPotion" } });
    await inflict(gm, KONRAD, "light", "general", { origin: "exhaustion" });
    const drink = await api(gm, "useItem", potion);
    await remove(gm, potion);
    await api(gm, "undo", drink);
    expect(await countOf(gm, KONRAD, "Draught")).toBe(1);
  });

  await test.step("a dose that came back and was used again cures only once", async () => {
    const dose = await itemOf(gm, TANCREDE, "Viper antivenom");
    await update(gm, dose, { "system.quantity": 1 });
    await play.catchAilment(gm, BRUNE, "Viper venom");
    const poisoned = await play.lastMessage(gm);
    await api(gm, "useItem", dose, { target: BRUNE });
    await api(gm, "undo", poisoned);
    await settle();
    await play.catchAilment(gm, YSOLDE, "Viper venom");
    await api(gm, "useItem", dose, { target: YSOLDE });
    expect(await refusal(gm, "apply", poisoned)).toMatch(/later cards/);
    expect(await countOf(gm, TANCREDE, "Viper antivenom")).toBe(0);
  });

  await test.step("two shots cannot share the last arrow, and a crowd's archers spend theirs", async () => {
    const bow = { type: "weapon", name: "Longbow", system: { ranged: true, ammunition: "arrow", attack: 9 } };
    const quiver = (quantity) => ({ type: "gear", name: "Shafts", system: { ammunition: "arrow", quantity } });
    const longbow = await make(gm, KONRAD, bow);
    await make(gm, KONRAD, quiver(1));
    const shots = await Promise.all([refusal(gm, "useItem", longbow), refusal(gm, "useItem", longbow)]);
    expect(shots.filter((shot) => shot === "no refusal")).toHaveLength(1);

    const archer = await gm.evaluate(
      async (items) => (await Actor.create({ name: "Archer", type: "npc", items })).uuid,
      [bow, quiver(2)],
    );
    const volley = await api(gm, "attack", [archer], { target: KONRAD });
    expect(await countOf(gm, archer, "Shafts")).toBe(1);
    await api(gm, "undo", volley);
    expect(await countOf(gm, archer, "Shafts")).toBe(2);
  });

  await test.step("an actor with unlinked tokens is only given to on purpose", async () => {
    await api(gm, "changeCoins", KONRAD, 10);
    expect(await refusal(gm, "giveCoins", KONRAD, "Actor.npcBandit0000000", { quantity: 10 })).toMatch(/tokens/);
  });

  await test.step("a torch that has burnt out stays so in other hands", async () => {
    const effects = [{ name: "Lit", transfer: true, duration: { seconds: 3600 } }];
    const torch = await make(gm, KONRAD, { type: "gear", name: "Brand", effects: await inThisVersion(gm, effects) });
    const isLit = (uuid) =>
      gm.evaluate((uuid) => fromUuidSync(uuid).appliedEffects.some(({ name }) => name === "Lit"), uuid);
    await expect.poll(() => isLit(KONRAD)).toBe(true);
    await settle();
    await play.advance(gm, 7200);
    await expect.poll(() => isLit(KONRAD)).toBe(false);
    await api(gm, "give", torch, BRUNE);
    await api(gm, "give", await itemOf(gm, BRUNE, "Brand"), KONRAD);
    await settle();
    expect(await isLit(KONRAD)).toBe(false);
  });
});

const inThisVersion = (page, effects) =>
  page.evaluate(
    (effects) =>
      effects.map((one) =>
        game.release.generation < 14 ? one : { ...one, duration: { value: one.duration.seconds, units: "seconds" } },
      ),
    effects,
  );

test("loot goes to a character who is there, even as its corpse is deleted", async ({ join, settle }) => {
  const [gm, player] = [await join("gm"), await join("player2")];
  const [corpse] = (await foes(gm)).bandits;
  await api(gm, "setRegimen", YSOLDE, { mode: "away" });
  await make(gm, corpse, { type: "gear", name: "Locket" });
  await api(gm, "changeCoins", corpse, 9);
  await api(gm, "setState", corpse, "defeated");
  await api(gm, "allowLooting", corpse);
  await play.lastCard(player).locator("li", { hasText: "Locket" }).getByRole("button").click();
  await expect.poll(() => countOf(gm, TANCREDE, "Locket")).toBe(1);

  const before = (await stored(gm, TANCREDE)).coins;
  await gm.evaluate(
    ([corpse, taker]) =>
      void Hooks.on("updateActor", ({ uuid }, { system }) => {
        if (uuid === taker && system?.coins) void fromUuidSync(corpse).token.delete();
      }),
    [corpse, TANCREDE],
  );
  await api(player, "giveCoins", corpse, TANCREDE, { quantity: 9 });
  expect((await stored(gm, TANCREDE)).coins).toBe(before + 9);
  await settle();
  for (const error of await play.takeErrors(gm)) expect(error, "a last note to the corpse").toMatch(/does not exist/);
});

const GAMES = Number(process.env.BLESSURES_GAMES ?? 2);
const KINDS = ["type", "earn", "drink", "shoot", "give", "pay", "delete", "undo", "undo", "redo"];
const moves = fc.array(
  fc.record({ seat: fc.nat(2), kind: fc.constantFrom(...KINDS), delay: fc.nat(120), pick: fc.nat(11) }),
  { minLength: 10, maxLength: 10 },
);
const games = fc.noBias(fc.array(moves, { minLength: 4, maxLength: 4 }));

async function setStage() {
  await ChatMessage.deleteDocuments([], { deleteAll: true });
  const changes = [{ key: "system.bonuses.all", mode: 2, value: "1" }];
  const effect =
    game.release.generation < 14
      ? { changes }
      : { system: { changes: [{ ...changes[0], mode: undefined, type: "add" }] } };
  const character = (user) => ({
    name: user,
    type: "character",
    ownership: { [game.users.find(({ id }) => id.startsWith(user)).id]: 3 },
    system: { coins: 20 },
    items: [
      {
        name: "Dose",
        type: "remedy",
        system: { kind: "tonic", quantity: 3 },
        effects: [{ name: "Vim", ...JSON.parse(JSON.stringify(effect)) }],
      },
      { name: "Arrow", type: "gear", system: { ammunition: "arrow", quantity: 3 } },
      { name: "Bow", type: "weapon", system: { ranged: true, ammunition: "arrow" } },
    ],
  });
  return (await Actor.createDocuments(["player1", "player2"].map(character))).map(({ uuid }) => uuid);
}

/** Gives what the move has added to the world by hand, by kind. Sent to the page as text. */
async function move([{ kind, delay, pick }, cast]) {
  await new Promise((resolve) => setTimeout(resolve, delay));
  const { api } = game.system;
  const among = (list) => list[pick % list.length];
  const people = cast.map((uuid) => fromUuidSync(uuid));
  const own = among(people.filter(({ isOwner }) => isOwner));
  const other = people.find((one) => one !== own);
  const stack = own.items.getName(pick < 6 ? "Dose" : "Arrow");
  const card = (undone) => among(game.messages.filter((one) => one.isOwner && one.system.undone === undone));
  const acts = {
    async type() {
      await own.sheet.render({ force: true });
      own.sheet.changeTab("gear", "primary");
      await own.sheet.render();
      own.sheet.element.querySelector(`[data-item-id="${stack?.id}"] [data-change="1"]`)?.click();
      return {};
    },
    earn: () => api.changeCoins(own, pick - 6).then(() => ({ coins: pick - 6 })),
    drink: () => api.useItem(own.items.getName("Dose")),
    shoot: () => api.useItem(own.items.getName("Bow")),
    give: () => api.give(stack, other, { quantity: 1 + (pick % 3) }),
    pay: () => api.giveCoins(own, other, { quantity: 1 + pick }),
    // The sheet offers to delete any row, but one that holds something takes it out of the world.
    delete: () => game.user.isGM && stack?.system.quantity === 0 && stack.delete(),
    undo: () => api.undo(card(false)),
    redo: () => api.apply(card(true)),
  };
  const done = await Promise.resolve()
    .then(acts[kind])
    .catch((error) => ["Problem", "Refused", "Overtaken"].includes(error.constructor.name) || Promise.reject(error));
  return done?.coins ?? 0;
}

/** What is held, and what the cards that stand have used up. */
function totals(cast) {
  const people = cast.map((uuid) => fromUuidSync(uuid));
  const sum = (list) => list.reduce((total, count) => total + count, 0);
  const held = (name) =>
    sum(people.flatMap(({ items }) => items.filter((one) => one.name === name)).map((one) => one.system.quantity));
  const stands = ({ id }) =>
    people.some(({ system }) => Object.values(system.receipts).some((one) => one.card === id && !one.undone));
  const used = (subject) =>
    game.messages.filter((card) => card.system.subject === subject && card.type === "action" && stands(card)).length;
  return {
    coins: sum(people.map(({ system }) => system.coins)),
    Dose: held("Dose") + used("Dose") - (globalThis.added?.Dose ?? 0),
    Arrow: held("Arrow") + used("Bow") - (globalThis.added?.Arrow ?? 0),
  };
}

test("coins, doses and arrows are conserved, however three clients cross", async ({ join, settle }) => {
  test.setTimeout(60_000 + GAMES * 60_000);
  const pages = [];
  for (const user of ["gm", "player1", "player2"]) pages.push(await join(user, { world: "empty" }));
  const [gm] = pages;
  // Each typed change reaches the writer under a key of its own.
  await gm.evaluate(() =>
    Hooks.on("updateItem", ({ name }, { system }) => {
      for (const change of Object.values(system?.countChanges ?? {}))
        if (change?.amount) globalThis.added[name] += change.amount;
    }),
  );
  for (const bursts of fc.sample(games, { seed: Number(process.env.BLESSURES_SEED ?? 1), numRuns: GAMES })) {
    const cast = await gm.evaluate(setStage);
    await gm.evaluate(() => void (globalThis.added = { Dose: 0, Arrow: 0 }));
    let coins = 40;
    for (const [index, burst] of bursts.entries()) {
      await settle();
      await Promise.all(pages.map((page, seat) => play.setLatency(page, [0, 20, 60][(seat + index) % 3])));
      for (const earned of await Promise.all(burst.map((one) => pages[one.seat].evaluate(move, [one, cast]))))
        coins += earned;
      await Promise.all(pages.map((page) => play.setLatency(page, 0)));
      await settle();
      await expect
        .poll(() => gm.evaluate(totals, cast), burst.map(({ seat, kind }) => `${seat} ${kind}`).join())
        .toEqual({ coins, Dose: 6, Arrow: 6 });
    }
  }
});
