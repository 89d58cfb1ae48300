/** A card stays true and stays whole, and an undo is exact or refused. */
import * as play from "./support.js";

const { api, blow, BRUNE, cardOf, clockOf, d20, DAYS, expect, foes, fromCompendium, inflict, KONRAD } = play;
const { lastMessage, refusal, rig, setConfirm, startFight, TANCREDE, test, tracker, woundsOf, YSOLDE } = play;

const learn = (page, uuid, source) =>
  page.evaluate(
    async ([uuid, source]) =>
      (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [(await fromUuid(source)).toObject()]))[0].uuid,
    [uuid, source],
  );

test("a card tells what happened once its actors have forgotten it, and offers no dead button", async ({ join }) => {
  const gm = await join("gm");
  const award = await api(gm, "award", [KONRAD, YSOLDE], { points: 3 });
  const { card } = await blow(gm, KONRAD, "critical", "leftLeg");
  await api(gm, "undo", (await blow(gm, KONRAD, "light")).card);
  const undone = await lastMessage(gm);
  await gm.evaluate(async (uuid) => {
    for (let count = 0; count < 60; count++) await game.system.api.award(uuid, { points: 1 });
  }, KONRAD);

  await expect(cardOf(gm, award)).toContainText(/Konrad.*3.*Ysolde.*3/s);
  expect(await api(gm, "toText", card)).toMatch(/Critical wound.*bleed/is);
  // The wound is still there, and so is the GM's choice of its mark.
  await cardOf(gm, card).locator('[data-do="worsenMark"]').first().click();
  for (const id of [award, card, undone]) await expect(cardOf(gm, id).locator("button")).toHaveCount(0);
});

test("a settled exchange is not worked out again, and still follows its defence", async ({ join, settle }) => {
  const gm = await join("gm");
  const attack = await api(gm, "roll", (await foes(gm)).bandits[0], { action: "attack", target: KONRAD });
  await rig(gm, d20(3, 15));
  await api(gm, "roll", KONRAD, { action: "dodge" });
  const ask = await api(gm, "ask", [KONRAD], { rating: "perception", threshold: 12 });
  await cardOf(gm, ask).getByRole("button", { name: /Roll/ }).first().click();
  await settle();
  await gm.evaluate(() => {
    globalThis.drawn = [];
    for (const { prototype } of [CONFIG.ChatMessage.dataModels.action, CONFIG.ChatMessage.dataModels.ask]) {
      const { context } = prototype;
      prototype.context = function () {
        globalThis.drawn.push(this.parent.id);
        return context.call(this);
      };
    }
  });
  await api(gm, "changeCoins", KONRAD, 5);
  await settle();
  expect(await gm.evaluate(() => globalThis.drawn)).toEqual([]);

  const undo = cardOf(gm, attack).locator('[data-reply][data-do="undo"], [data-reply] [data-do="undo"]');
  await expect(undo).toHaveCount(1);
  await gm.evaluate(async (uuid) => {
    for (let count = 0; count < 60; count++) await game.system.api.award(uuid, { points: 1 });
  }, KONRAD);
  await expect(undo).toHaveCount(0);
});

test("a summary follows the wounds that are applied later, and outlives whoever ended the fight", async ({ join }) => {
  const gm = await join("gm");
  await setConfirm(gm, true);
  await startFight(gm, [BRUNE, KONRAD]);
  await rig(gm, d20(2, 16));
  const waiting = await api(gm, "roll", BRUNE, { action: "dodge", threshold: 30 });
  await tracker(gm, "delete");
  const summary = cardOf(gm, await lastMessage(gm));
  await expect(summary).not.toContainText("Dying");
  await api(gm, "apply", waiting);
  await expect(summary).toContainText(/Brune.*Dying/s);
  await api(gm, "undo", waiting);
  await expect(summary).not.toContainText("Dying");

  await startFight(gm, [BRUNE, KONRAD]);
  await inflict(gm, KONRAD, "light");
  await gm.evaluate(
    () =>
      new Promise((resolve) => {
        Hooks.once("deleteCombat", () => resolve(sandbox.disconnect()));
        void game.combat.delete();
      }),
  );
  await gm.close();
  const next = await join("gm2");
  await expect(play.lastCard(next)).toContainText(/End of the fight.*Konrad/s);
  await expect.poll(() => api(next, "malus", KONRAD, "physical")).toBe(0);
});

test("an undo is exact, or is refused", async ({ join }) => {
  const gm = await join("gm");
  const { boss, bandits } = await foes(gm);

  await test.step("a ward that a later blow has met", async () => {
    const spell = await learn(gm, YSOLDE, await fromCompendium(gm, "Ward against blows"));
    await rig(gm, d20(19));
    const ward = await api(gm, "cast", YSOLDE, spell, { target: boss });
    await api(gm, "inflict", boss, { margin: 5, location: "head" });
    expect(await refusal(gm, "undo", ward)).toMatch(/later cards/);
  });

  await test.step("two rests, the oldest first", async () => {
    await inflict(gm, KONRAD, "grave");
    const start = await clockOf(gm);
    const rests = [await api(gm, "rest", KONRAD, { days: 1, care: true }), await api(gm, "rest", KONRAD, { days: 2 })];
    for (const rest of rests) await api(gm, "undo", rest);
    expect([await clockOf(gm), await woundsOf(gm, KONRAD)]).toEqual([start, ["grave chest"]]);
  });

  await test.step("a base actor's rest, after one of its tokens was hurt", async () => {
    await inflict(gm, "Actor.npcBandit0000000", "light", "head");
    const rest = await api(gm, "rest", "Actor.npcBandit0000000", { days: 5, care: true });
    await inflict(gm, bandits[0], "light", "leftLeg");
    await api(gm, "undo", rest);
    expect((await woundsOf(gm, bandits[0])).sort()).toEqual(["light head", "light leftLeg"]);
  });

  await test.step("a carer's fall, when their patient has since had an operation that care would have spared", async () => {
    await inflict(gm, YSOLDE, "grave", "leftLeg");
    await api(gm, "setRegimen", YSOLDE, { mode: "care", carer: BRUNE });
    const fall = await api(gm, "declare", BRUNE, "dead");
    await play.advance(gm, DAYS(1.25));
    await rig(gm, d20(1));
    const [{ id }] = (await api(gm, "assess", YSOLDE)).wounds;
    await api(gm, "operate", YSOLDE, id, { healer: TANCREDE });
    expect(await refusal(gm, "undo", fall)).toMatch(/later cards.*Operation/s);
    await api(gm, "undo", fall, { override: true });
    await expect.poll(() => woundsOf(gm, YSOLDE)).toEqual(["light leftLeg"]);
  });

  await test.step("the end of a fight", async () => {
    await startFight(gm, [BRUNE, TANCREDE]);
    await inflict(gm, BRUNE, "light");
    await tracker(gm, "delete");
    expect(await api(gm, "malus", BRUNE, "physical")).toBe(0);
    await api(gm, "undo", await lastMessage(gm));
    expect(await api(gm, "malus", BRUNE, "physical")).toBe(-1);
  });
});

test("the GM has the last word", async ({ join, settle }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  const fail = async () => {
    await rig(player, d20(2, 1));
    return api(player, "roll", BRUNE, { action: "dodge", threshold: 14 });
  };

  await test.step("a correction that crosses its player's undo", async () => {
    const card = await fail();
    await settle();
    const letGo = await play.callOnHeldWire(player, "undo", card);
    await api(gm, "correct", card, { severity: "serious" });
    await letGo();
    await settle();
    await expect.poll(() => woundsOf(gm, BRUNE)).toEqual(["serious head"]);
    await api(gm, "undo", card);
  });

  await test.step("the same, when another edit of the GM's lands before the ruling is put back", async () => {
    const card = await fail();
    await settle();
    await player.evaluate(
      () => void Hooks.once("updateChatMessage", (card) => void card.update({ "system.undone": true })),
    );
    await gm.evaluate(() => void Hooks.once("updateChatMessage", (card) => void card.update({ flavor: "Ouch" })));
    await play.setLatency(gm, 300);
    await refusal(gm, "correct", card, { severity: "serious" });
    await play.setLatency(gm, 0);
    await settle();
    await expect.poll(() => woundsOf(gm, BRUNE)).toEqual(["serious head"]);
    await api(gm, "undo", card);
  });

  await test.step("an undo that crosses its player's own", async () => {
    const card = await fail();
    await settle();
    await play.setLatency(player, 300);
    await play.setLatency(gm, 100);
    await Promise.all([refusal(player, "undo", card), refusal(gm, "undo", card)]);
    for (const page of [gm, player]) await play.setLatency(page, 0);
    await settle();
    await expect.poll(() => woundsOf(gm, BRUNE)).toEqual([]);
    await expect(cardOf(gm, card).locator(".card-body")).toHaveAttribute("data-state", "undone");
  });

  await test.step("a wound that the GM has approved", async () => {
    await setConfirm(gm, true);
    const card = await fail();
    await expect(cardOf(player, card)).toContainText("GM");
    await expect(cardOf(player, card).locator(".card-colour"), "nobody reads its story first").toHaveCount(0);
    await api(gm, "apply", card);
    await expect(cardOf(player, card).locator(".card-colour")).toHaveCount(1);
    expect(await refusal(player, "undo", card)).toMatch(/GM/);
  });

  await test.step("Defeated and Out, from the token's menu", async () => {
    const { bandits } = await foes(gm);
    const toggle = (uuid, id) =>
      gm.evaluate(([uuid, id]) => void fromUuidSync(uuid).toggleStatusEffect(id), [uuid, id]);
    for (const [uuid, status] of [
      [bandits[0], "defeated"],
      [KONRAD, "out"],
    ]) {
      await toggle(uuid, status);
      await expect.poll(async () => (await api(gm, "assess", uuid)).out).toBe(true);
      await api(gm, "undo", await lastMessage(gm));
      expect(await play.iconsOf(gm, uuid)).toEqual([]);
    }
  });
});

test("blind spells that wait are refused once their caster has mana burn", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player2")];
  const spell = await learn(gm, YSOLDE, await fromCompendium(gm, "Blessing"));
  await player.locator("#roll-mode").selectOption({ index: 2 });
  const cards = [];
  for (let count = 0; count < 4; count++) cards.push(await api(player, "cast", YSOLDE, spell));
  for (const card of cards.slice(0, 3)) await api(gm, "apply", card);
  expect(await refusal(gm, "apply", cards[3])).toMatch(/mana burn/i);
});

test("each patient keeps their own carer, who counts for as long as they can tend", async ({ join }) => {
  const gm = await join("gm");
  await play.catchAilment(gm, KONRAD, "Viper venom");
  await api(gm, "setRegimen", KONRAD, { mode: "care", carer: TANCREDE });
  await expect(play.lastCard(gm), "the card says what was chosen").toContainText(/Rest with care.*Tancrède/s);
  await api(gm, "setRegimen", KONRAD, { mode: "away" });
  await api(gm, "setRegimen", KONRAD, { mode: "care" });
  expect((await play.stored(gm, KONRAD)).regimen.carer).toBe(TANCREDE);
  await play.curse(gm);
  await api(gm, "rest", KONRAD, { days: 2, care: true });
  expect(await woundsOf(gm, KONRAD)).toEqual([]);

  await test.step("a carer who falls during a jump of the clock tends nobody from then on", async () => {
    await inflict(gm, BRUNE, "grave", "leftArm", { origin: "magical" });
    await play.catchAilment(gm, BRUNE, "Viper venom");
    await inflict(gm, YSOLDE, "grave", "leftLeg");
    await api(gm, "setRegimen", YSOLDE, { mode: "care", carer: BRUNE });
    await play.curse(gm);
    await play.advance(gm, DAYS(10));
    await expect.poll(async () => (await api(gm, "assess", BRUNE)).out).toBe(true);
    expect(await woundsOf(gm, YSOLDE)).toEqual(["grave leftLeg"]);
  });

  await test.step("a rest says what it did not heal, and why", async () => {
    await inflict(gm, TANCREDE, "light", "chest", { origin: "cursed" });
    await expect(cardOf(gm, await api(gm, "rest", TANCREDE, { days: 7 }))).toContainText(/Tancrède.*magic/s);
  });
});
