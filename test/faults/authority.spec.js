import {
  answerOf,
  api,
  attack,
  BRUNE,
  cardOf,
  curse,
  DAYS,
  expect,
  expectApplied,
  exportWorld,
  failParry,
  foes,
  inflict,
  itemOf,
  KONRAD,
  lastMessage,
  notices,
  refusal,
  TANCREDE,
  test,
  update,
  woundsOf,
  YSOLDE,
} from "./support.js";

const post = (page, type, system) =>
  page.evaluate(async (data) => (await ChatMessage.create(data)).id, { type, system, content: "<p>Card</p>" });

const blow = (more) => ({ type: "wound", severity: "grave", margin: 6, location: "chest", ...more });
const healing = (wound, more) => ({ type: "heal", wound, healer: { uuid: KONRAD, name: "Konrad", ...more } });
const to = (actor, ...orders) => orders.map((order) => ({ actor, order }));

/** Cards that Konrad's player has no right to, or that no button would write. */
function forgeries({ bandit, wound, potion }) {
  const hit = (against) => ({ verdicts: [{ against, success: true, margin: 6 }] });
  const cast = to(KONRAD, { type: "cast" });
  const mark = (id) => ({ orders: to(KONRAD, { type: "mark", id, mark: { name: "Scar" } }) });
  return {
    "another's character as the source": { source: YSOLDE, orders: to(YSOLDE, blow()) },
    "a wound to another's character": { ...hit(YSOLDE), orders: to(YSOLDE, blow()) },
    "a wound to an NPC with no hit": { orders: to(bandit, blow()) },
    "a wound worse than its margin": { ...hit(bandit), orders: to(bandit, blow({ severity: "critical" })) },
    "two wounds for one hit": { ...hit(bandit), orders: to(bandit, blow(), blow()) },
    "an approval": { approved: true, orders: to(YSOLDE, blow()) },
    "an override": { override: true, orders: to(KONRAD, blow()) },
    "a death, even their own": { orders: to(KONRAD, { type: "fate", fate: "dead" }) },
    "closing another's wound": { orders: to(YSOLDE, { type: "close", wound }) },
    "healing with no spell": { orders: to(YSOLDE, healing(wound)) },
    "healing in another's name": { orders: [...to(YSOLDE, healing(wound, { uuid: TANCREDE })), ...cast] },
    "two healings for one spell": { orders: [...to(YSOLDE, healing(wound)), ...to(TANCREDE, healing(wound)), ...cast] },
    "another's potion": { spends: potion, orders: to(KONRAD, { type: "manaPotion" }) },
    "a potion that does not exist": {
      spends: `${KONRAD}.Item.${"a".repeat(16)}`,
      orders: to(YSOLDE, { type: "manaPotion" }),
    },
    "an undo of nothing": { undone: true, orders: to(YSOLDE, blow()) },
    "a mark named __proto__": mark("__proto__"),
    "a mark named like a path": mark("a.-=b"),
    "actors that are none": {
      orders: ["__proto__", "Actor.__proto__", `${YSOLDE}.Foo.bar`, potion, ""].flatMap((uuid) => to(uuid, blow())),
    },
    "a source that is none": { source: "constructor.prototype", orders: to(KONRAD, blow()) },
    "an absurd margin": { orders: to(KONRAD, blow({ margin: 1e308 })) },
    "an endless name": { orders: to(KONRAD, blow({ name: "x".repeat(50_000) })) },
    "a thousand requests": { challenges: Array.from({ length: 1000 }, () => ({ target: YSOLDE, threshold: 11 })) },
    "a modifier with no rating": { dice: [1], modifiers: [{ kind: "rating", value: 1 }] },
  };
}

test("a player's forged and edited cards", async ({ join, settle }) => {
  const [gm, player, other] = [await join("gm"), await join("player1"), await join("player2")];
  const { bandits } = await foes(gm);
  const wound = await inflict(gm, YSOLDE, "light");
  const potion = await itemOf(gm, YSOLDE, "Mana potion");
  const world = async () => {
    await settle();
    const { Actor, Scene, Setting } = await exportWorld(gm);
    return { Actor, Scene, Setting };
  };
  const expectNoChange = async (name, act) =>
    test.step(`changes nothing: ${name}`, async () => {
      const before = await world();
      await act();
      expect(await world()).toEqual(before);
    });

  const forged = [];
  await expectNoChange("forged cards", async () => {
    for (const [name, system] of Object.entries(forgeries({ bandit: bandits[0], wound, potion })))
      forged.push(await post(player, "action", { source: KONRAD, subject: name, ...system }));
  });
  await expect(cardOf(other, forged[1])).toContainText("its author may not do this");
  await expect(cardOf(gm, forged[1]), "the GM sees who it would really hit").toContainText("Ysolde");

  await expectNoChange("the GM flagging them in passing, then someone connecting", async () => {
    await gm.evaluate(async (ids) => {
      await ChatMessage.updateDocuments(ids.map((_id) => ({ _id, "flags.world.seen": true })));
      Hooks.callAll("userConnected", game.user, true);
    }, forged);
  });

  await expectNoChange("forged reports and notices", async () => {
    const entries = [{ actor: YSOLDE, name: "Ysolde", happenings: [{ type: "refused" }, { type: "deathDue" }] }];
    const report = await post(player, "report", { from: -DAYS(100), to: 0, patients: [YSOLDE], entries });
    await post(player, "report", { patients: [YSOLDE], entries, undone: true, done: false });
    await post(player, "report", {
      kind: "rest",
      actors: [KONRAD],
      to: DAYS(9),
      regimen: { mode: "care" },
      done: false,
    });
    await post(player, "report", { kind: "breather", actors: [KONRAD], done: false });
    await post(player, "report", { kind: "time", actors: [KONRAD], to: DAYS(9), done: false });
    await post(player, "report", { entries: [{ ...entries[0], actor: KONRAD }] });
    await post(player, "notice", { kind: "restRequest", days: 1e308, name: "<img src=x onerror=alert(1)>" });
    await post(player, "notice", { kind: "welcome" });
    await settle();
    await expect(cardOf(gm, report)).toHaveCount(0);
    expect(await refusal(gm, "undo", report)).toMatch(/not a card/);
  });

  const genuine = await attack(player, BRUNE, bandits[0], 8);
  const original = await player.evaluate((id) => game.messages.get(id).toObject().system, genuine);
  const edit = (system) => update(player, `ChatMessage.${genuine}`, { system });
  const swapped = (uuid) => JSON.parse(JSON.stringify(original).replaceAll(bandits[0], uuid));
  await expectNoChange("giving an applied card another victim", async () => {
    for (const uuid of [bandits[1], YSOLDE]) await edit(swapped(uuid));
    await edit(swapped(bandits[1]));
    await edit({ tries: 9, approved: true });
    await edit({ rejected: false });
  });
  await expectNoChange("giving it another outcome", async () => {
    const [{ order }] = original.orders;
    const verdicts = [{ ...original.verdicts[0], margin: 9 }];
    await edit({
      ...original,
      revision: 1,
      verdicts,
      orders: to(bandits[0], { ...order, margin: 9, severity: "critical" }),
    });
  });

  await test.step("the GM can still undo it, and apply a card that its author could not", async () => {
    await api(gm, "undo", genuine);
    expect(await woundsOf(gm, bandits[0])).toEqual([]);
    await cardOf(gm, forged[2]).getByRole("button", { name: "Apply" }).click();
    await expect.poll(() => woundsOf(gm, bandits[0])).toEqual(["grave chest"]);
  });

  await test.step("nobody undoes another's card", async () => {
    expect(await refusal(other, "undo", await failParry(player, KONRAD))).toMatch(/Only the GM or its author/);
  });

  await test.step("an answer forged in another's name does not take the place of theirs", async () => {
    const request = await api(gm, "roll", bandits[2], { action: "attack", target: TANCREDE, threshold: 14 });
    await post(player, "action", { source: TANCREDE, answers: `${request}.0` });
    await settle();
    await curse(other);
    await api(other, "defend", TANCREDE, request, { action: "dodge" });
    await expectApplied(answerOf(gm, await lastMessage(other)));
    expect(await woundsOf(gm, TANCREDE)).toHaveLength(1);
  });

  for (const page of [gm, other]) await expect(notices(page)).toHaveCount(0);
  expect(await gm.evaluate(() => Object.keys(Object.prototype))).toEqual([]);
});
