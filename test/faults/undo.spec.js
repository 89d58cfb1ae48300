/** Undo and correction through the cards. The rules' own tests have the many orders of events. */
import { action, dialogOf } from "../browser/support/screens.js";
import * as play from "./support.js";

const { api, blow, button, cardOf, expect, patientOf, refusal, test, woundsOf } = play;
const { BRUNE, KONRAD, TANCREDE, YSOLDE } = play;

test("a correction keeps all that came later @both", async ({ join }) => {
  const gm = await join("gm");

  await test.step("a healed wound stays healed", async () => {
    const { card } = await blow(gm, KONRAD, "grave", "leftLeg");
    await api(gm, "rest", KONRAD, { days: 30, care: true });
    await play.unfold(cardOf(gm, card));
    await cardOf(gm, card).getByLabel("Damage type").selectOption("slashing");
    await expect(cardOf(gm, card).locator(".card-facts")).toContainText("Slashing");
    expect(await woundsOf(gm, KONRAD)).toEqual([]);
  });

  await test.step("a limb severed after first aid stays stable, and keeps its peg", async () => {
    const { card, wound } = await blow(gm, BRUNE, "critical", "leftLeg");
    await api(gm, "firstAid", BRUNE, { healer: KONRAD });
    await api(gm, "correct", card, { severed: true });
    const peg = await gm.evaluate(async (uuid) => {
      const data = { name: "Peg", type: "gear", system: { prosthesis: "leg" } };
      return (await Item.create(data, { parent: fromUuidSync(uuid) })).uuid;
    }, KONRAD);
    await api(gm, "useItem", peg, { target: BRUNE });
    await api(gm, "correct", card, { damageType: "slashing" });
    const { wounds, marks } = await patientOf(gm, BRUNE);
    expect([wounds[wound].dyingAt, marks[wound].kind, marks[wound].prosthesis]).toEqual([null, "severed", "Peg"]);
    expect(await refusal(gm, "correct", card, { damageType: "piercing", severed: true })).toMatch(/Only a critical/);
  });

  await test.step("a rest's report says what its days do now", async () => {
    const { card } = await blow(gm, TANCREDE, "light", "leftArm");
    const report = await api(gm, "rest", TANCREDE, { days: 5, care: true });
    await api(gm, "correct", card, { location: "rightLeg" });
    await expect(cardOf(gm, report)).toContainText(/right leg/i);
  });

  await test.step("the wound's dialog severs, and asks before it takes a consequence away", async () => {
    const { wound } = await blow(gm, TANCREDE, "critical", "rightArm");
    const sheet = await play.openSheet(gm, TANCREDE);
    const edit = async (fill) => {
      await action(sheet, "editWound").first().click();
      await fill(dialogOf(gm));
      await button(dialogOf(gm), "Save").click();
      await dialogOf(gm).waitFor({ state: "detached" });
      return (await patientOf(gm, TANCREDE)).marks[wound]?.kind;
    };
    const toGrave = (dialog) => dialog.locator('.option[data-severity="grave"]').click();
    expect(await edit((dialog) => dialog.getByLabel("The limb is severed").check())).toBe("severed");
    expect(await edit(toGrave)).toBe("severed");
    await api(gm, "undo", await play.lastMessage(gm));
    const clearing = async (dialog) => {
      await toGrave(dialog);
      await dialog.getByLabel(/Also take away .*the loss of the limb/).check();
    };
    expect(await edit(clearing)).toBeUndefined();
  });
});

test("an undo that cannot be exact changes nothing, and says why", async ({ join }) => {
  const gm = await join("gm");

  await test.step("it names the later card, and one click undoes both", async () => {
    const { wound } = await blow(gm, KONRAD, "grave", "leftLeg", { origin: "cursed", needsRitual: true });
    const ritual = await api(gm, "ritual", KONRAD, wound);
    const cure = await api(gm, "heal", KONRAD, wound, { healer: YSOLDE });
    const before = await patientOf(gm, KONRAD);
    expect(await refusal(gm, "undo", ritual)).toMatch(/later cards depend on this one: “Healing magic” \(Ysolde/);
    expect(await patientOf(gm, KONRAD)).toEqual(before);
    await button(cardOf(gm, ritual), "Undo").click();
    await button(gm.locator("dialog"), "Undo them too").click();
    for (const id of [cure, ritual]) await expect(cardOf(gm, id)).toContainText("Undone");
    expect((await patientOf(gm, KONRAD)).wounds[wound]).toMatchObject({ severity: "grave", needsRitual: true });
    expect((await patientOf(gm, YSOLDE)).casting.streak).toBe(0);
  });

  await test.step("a cure that its patient has forgotten is refused whole", async () => {
    const { wound } = await blow(gm, BRUNE, "light");
    const cure = await api(gm, "heal", BRUNE, wound, { healer: YSOLDE });
    await gm.evaluate(async (uuid) => {
      for (let count = 0; count < 60; count++)
        await game.system.api.setRegimen(uuid, { mode: count % 2 ? "active" : "rest" });
    }, BRUNE);
    const healer = await play.stored(gm, YSOLDE);
    expect(await refusal(gm, "undo", cure)).toMatch(/too old/);
    expect(await play.stored(gm, YSOLDE)).toEqual(healer);
  });
});

test("what came later does not outlive its cause, nor hide behind a deleted card", async ({ join, settle }) => {
  const gm = await join("gm");

  await test.step("two quick corrections both count", async () => {
    const { card } = await blow(gm, KONRAD, "light", "leftLeg");
    await play.setLatency(gm, 100);
    await Promise.all(
      [{ severity: "serious" }, { severity: "grave" }, { location: "leftArm" }].map((change) =>
        api(gm, "correct", card, change),
      ),
    );
    await play.setLatency(gm, 0);
    expect(await woundsOf(gm, KONRAD)).toEqual(["grave leftArm"]);
    await api(gm, "undo", card);
  });

  await test.step("a stump that was named follows its blow", async () => {
    const { card, wound } = await blow(gm, BRUNE, "critical", "leftLeg");
    await api(gm, "correct", card, { severed: true });
    await (await play.openSheet(gm, BRUNE)).locator('.marks [data-action="editMark"]').first().click();
    await dialogOf(gm).locator('[name="name"]').fill("Old stump");
    await dialogOf(gm).locator("button[type=submit]").click();
    await dialogOf(gm).waitFor({ state: "detached" });
    await api(gm, "correct", card, { location: "rightLeg" });
    expect((await patientOf(gm, BRUNE)).marks[wound]).toMatchObject({ name: "Old stump", location: "rightLeg" });
    await api(gm, "undo", card);
    expect((await patientOf(gm, BRUNE)).marks).toEqual({});
  });

  await test.step("a death is undone with the blow that caused it", async () => {
    const { card } = await blow(gm, TANCREDE, "critical", "leftLeg");
    await play.advance(gm, 700);
    await settle();
    await api(gm, "declare", TANCREDE, "dead");
    expect(await refusal(gm, "undo", card)).toMatch(/The GM’s ruling/);
    await api(gm, "undo", card, { override: true });
    expect((await patientOf(gm, TANCREDE)).fate.dead).toBe(false);
  });

  await test.step("a deleted cure or defence is still in the way", async () => {
    const { card, wound } = await blow(gm, KONRAD, "light");
    await play.deleteMessage(gm, await api(gm, "heal", KONRAD, wound, { healer: YSOLDE }));
    expect(await refusal(gm, "undo", card)).toMatch(/a deleted card/);
    const request = await api(gm, "roll", (await play.foes(gm)).bandits[0], { action: "attack", target: BRUNE });
    await play.curse(gm);
    await play.deleteMessage(gm, await api(gm, "defend", BRUNE, request, { action: "dodge" }));
    expect(await refusal(gm, "undo", request)).toMatch(/a deleted card/);
  });
});

test("an attack is answered once, and the GM has the last word", async ({ join, settle }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  const { bandits } = await play.foes(gm);
  const challenge = (target) => api(gm, "roll", bandits[0], { action: "attack", target, threshold: 14 });
  const dodge = (uuid, request) => [player, "defend", uuid, request, { action: "dodge" }];
  await play.curse(player);

  await test.step("deleting a failed defence does not ask the question again", async () => {
    const request = await challenge(KONRAD);
    await settle();
    await play.deleteMessage(player, await api(...dodge(KONRAD, request)));
    expect(await refusal(...dodge(KONRAD, request))).toMatch(/no attack to answer/);
    expect(await woundsOf(gm, KONRAD)).toHaveLength(1);
  });

  await test.step("a dialog that was open while the attack was undone does not roll", async () => {
    const request = await challenge(BRUNE);
    await button(cardOf(player, request), /Dodge/).click({ modifiers: ["Shift"] });
    await dialogOf(player).waitFor();
    await api(gm, "undo", request);
    await settle();
    await dialogOf(player).locator("button[type=submit]").click();
    await expect(play.lastNotification(player)).toContainText("no attack to answer");
    expect(await woundsOf(gm, BRUNE)).toEqual([]);
  });

  await test.step("undoing an attack offers to undo the wound that it caused", async () => {
    const request = await challenge(BRUNE);
    await settle();
    const answer = await api(...dodge(BRUNE, request));
    expect(await refusal(gm, "undo", request)).toMatch(/“Dodge” \(Brune/);
    await api(gm, "undo", request, { override: true });
    expect(await woundsOf(gm, BRUNE)).toEqual([]);
    expect(await refusal(gm, "apply", answer)).toMatch(/attack that this card answers has been undone/);
  });

  await test.step("nor do dice that were in the air while the attack was undone", async () => {
    const request = await challenge(BRUNE);
    await play.holdDiceUntilEdited(player, request);
    await button(cardOf(player, request), /Dodge/).click();
    await player.waitForFunction(() => globalThis.thrown);
    await api(gm, "undo", request);
    await settle();
    expect([await play.lastMessage(gm), await woundsOf(gm, BRUNE)]).toEqual([request, []]);
  });

  await test.step("a player cannot undo what the GM corrected, even once the GM has undone and redone it", async () => {
    const hit = await play.attack(player, BRUNE, bandits[1], 8);
    await api(gm, "correct", hit, { severity: "light", location: "head" });
    await settle();
    await expect(button(cardOf(player, hit), "Undo")).toHaveCount(0);
    await api(gm, "undo", hit);
    await api(gm, "apply", hit);
    await settle();
    expect(await refusal(player, "undo", hit)).toMatch(/GM has ruled/);
    expect(await woundsOf(gm, bandits[1])).toEqual(["light head"]);
    await api(gm, "undo", hit);
  });

  await test.step("a player cannot redo what the GM undid", async () => {
    const hit = await play.attack(player, BRUNE, bandits[1], 8);
    await api(gm, "undo", hit);
    await expect(cardOf(player, hit)).toContainText("Undone");
    await expect(button(cardOf(player, hit), "Redo")).toHaveCount(0);
    expect(await refusal(player, "apply", hit)).toMatch(/GM has ruled/);
    await player.evaluate(
      (id) =>
        game.messages
          .get(id)
          .update({ "system.undone": false })
          .then(() => null),
      hit,
    );
    await settle();
    expect(await woundsOf(gm, bandits[1])).toEqual([]);
  });
});

test("while the GM confirms wounds, a card keeps its moment", async ({ join, settle }) => {
  const [gm, player] = [await join("gm"), await join("player2")];
  const { boss } = await play.foes(gm);
  await play.update(gm, boss, { "system.hitPoints": 500 });
  await play.setConfirm(gm, true);
  await play.startFight(gm, [YSOLDE, boss]);
  await settle();
  const spell = await player.evaluate(
    (uuid) => fromUuidSync(uuid).items.find(({ type, system }) => type === "spell" && system.kind === "attack").id,
    YSOLDE,
  );
  const cast = async () => {
    await play.rig(player, [[20, 20]]);
    return api(player, "cast", YSOLDE, spell, { target: boss });
  };

  const cards = [await cast()];
  await play.tracker(gm, "nextRound", "nextRound", "nextRound");
  await settle();
  cards.push(await cast());
  const tired = (await patientOf(gm, YSOLDE)).casting;
  expect(tired, "spells count as they are cast, and these two are not in a row").toMatchObject({ streak: 1, count: 2 });

  await play.setConfirm(gm, false);
  await play.reload(player);
  await settle();
  expect(await woundsOf(gm, boss), "unticking the setting applies nothing").toEqual([]);
  await expect(cardOf(player, cards[0])).toContainText("Waiting for the GM’s approval");

  for (const id of cards) await api(gm, "apply", id);
  expect(await woundsOf(gm, boss)).toHaveLength(2);
  expect((await patientOf(gm, YSOLDE)).casting).toEqual(tired);
});

test("a card's stored text says what happened", async ({ join }) => {
  const gm = await join("gm");
  const text = (id) => gm.evaluate((id) => game.messages.get(id).content, id);
  await play.update(gm, KONRAD, { name: "<b>Konrad</b>", "prototypeToken.name": "<b>Konrad</b>" });
  const card = await play.failParry(gm, KONRAD);
  expect(await text(card)).toMatch(/failure by 6\. .*Konrad.*: Grave wound.*chest/i);
  expect(await text(card)).not.toContain("<b>");
  expect(await text(await api(gm, "rest", KONRAD, { days: 3, care: true }))).toMatch(
    /Rest: 3.days\. .*Konrad.*: .*Grave wound/,
  );
  await api(gm, "undo", card);
  expect(await text(card)).toContain("Undone.");
});

test("a card whose summary the server has respelt is not saved again and again", async ({ join }) => {
  const gm = await join("gm");
  await play.update(gm, KONRAD, { name: "Konrad d'Ys" });
  await api(gm, "inflict", KONRAD, { severity: "light", origin: "cursed", secret: true });
  await api(gm, "inflict", KONRAD, { severity: "light", location: "chest" });
  const card = await gm.evaluate(() => {
    const { content, system } = game.messages.contents.at(-1);
    return { content, correction: system.correction };
  });
  expect(card).toEqual({ content: expect.stringContaining("d'Ys"), correction: null });
});
