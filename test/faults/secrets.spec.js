import {
  api,
  attack,
  BRUNE,
  button,
  cardOf,
  expect,
  failParry,
  foes,
  fromCompendium,
  iconsOf,
  inflict,
  KONRAD,
  lastMessage,
  lastNotification,
  messageCount,
  openSheet,
  openTab,
  patientOf,
  refusal,
  rig,
  startFight,
  stored,
  TANCREDE,
  target,
  test,
  update,
  woundsOf,
  YSOLDE,
} from "./support.js";

const tokenUuid = (page, uuid) => page.evaluate((uuid) => fromUuidSync(uuid).getActiveTokens()[0].document.uuid, uuid);
const nameOf = (page, uuid) => page.evaluate((uuid) => fromUuidSync(uuid).displayName, uuid);
const remove = (page, uuid) => page.evaluate(async (uuid) => Boolean(await fromUuidSync(uuid).delete()), uuid);

/** The chat's markup, tooltips included, and the stored form of every message that reaches this user. */
const chatOf = async (page) =>
  (await page.locator(".chat-log").innerHTML()) +
  (await page.evaluate(() =>
    JSON.stringify(game.messages.filter(({ isContentVisible }) => isContentVisible).map((m) => [m.content, m.alias])),
  ));

test("chat and sheets know no more than the map", async ({ join, settle }) => {
  const [gm, player, other] = [await join("gm"), await join("player1"), await join("player2")];
  const lord = "Actor.npcBoss000000000";
  const token = await tokenUuid(gm, lord);
  await update(gm, lord, { name: "Vampire lord", "prototypeToken.name": "Stranger", "ownership.default": 1 });
  await update(gm, token, { actorLink: true, name: "Old pedlar" });
  const failDodge = async (id) => {
    await rig(player, [
      [1, 20],
      [5, 20],
    ]);
    await button(cardOf(player, id), /Dodge/).click();
    await expect.poll(() => woundsOf(gm, KONRAD)).toHaveLength(1);
    await settle();
    return Object.values((await patientOf(gm, KONRAD)).wounds).find(({ state }) => state === "open");
  };

  await test.step("a linked token goes by its own name", async () => {
    expect((await failDodge(await attack(gm, lord, KONRAD, 10))).source).toMatch(/^Old pedlar/);
    await api(gm, "undo", await lastMessage(gm));
    await attack(player, BRUNE, lord, 20);
    expect(await refusal(player, "inflict", lord, { severity: "light" })).toBe("You do not own Old pedlar.");
    const sheet = await openSheet(player, lord);
    await expect(sheet.locator(".name")).toHaveText("Old pedlar");
    expect((await sheet.innerHTML()) + (await chatOf(player))).not.toContain("Vampire");
    await player.evaluate(async (uuid) => Boolean(await fromUuidSync(uuid).sheet.close()), lord);
    await gm.evaluate(async () => Boolean(await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));
  });

  await test.step("a hidden attacker is defended against, and leaves no name", async () => {
    await target(player, lord);
    await update(gm, token, { hidden: true });
    const id = await attack(gm, lord, KONRAD, 10);
    await expect(cardOf(gm, id)).toContainText("threshold 11 (weakened)");
    await expect(cardOf(player, id)).toContainText("Hidden attack");
    await expect(other.locator(`[data-message-id="${id}"]`)).toHaveCount(0);
    await expect(gm.locator(`[data-message-id="${id}"] .message-sender`)).toHaveText("Old pedlar");
    const wound = await failDodge(id);
    expect([wound.source, wound.history[0].by]).toEqual(["", ""]);
    expect(await refusal(player, "inflict", lord, { severity: "light" })).toBe("You do not own Someone unseen.");
  });

  await test.step("what is done to it or by it applies at once, out of the players' sight", async () => {
    const before = (await woundsOf(gm, lord)).length;
    const id = await attack(gm, TANCREDE, lord, 20);
    expect(await woundsOf(gm, lord)).toHaveLength(before + 1);
    await expect(cardOf(gm, id)).toContainText("Old pedlar");
    await expect(player.locator(`[data-message-id="${id}"]`)).toBeHidden();
    await expect(cardOf(player, await attack(player, BRUNE, lord, 20))).toContainText("Someone unseen");

    const wound = await inflict(gm, YSOLDE, "light");
    const healer = await tokenUuid(gm, TANCREDE);
    await update(gm, healer, { hidden: true, name: "Shadow" });
    await api(gm, "heal", YSOLDE, wound, { healer: TANCREDE });
    expect(await woundsOf(gm, YSOLDE)).toEqual([]);
    await api(gm, "rest", [TANCREDE, BRUNE], { days: 1 });
    await settle();
    expect(JSON.stringify(await stored(gm, YSOLDE))).not.toMatch(/Shadow|pedlar|Vampire/);
    expect(await chatOf(player)).not.toMatch(/Shadow|pedlar|Vampire/);
  });

  await test.step("of several tokens the visible one counts, and with none the prototype", async () => {
    const twin = await gm.evaluate(async (uuid) => {
      const data = { ...fromUuidSync(uuid).toObject(), name: "Beggar", hidden: false };
      return (await canvas.scene.createEmbeddedDocuments("Token", [data]))[0].uuid;
    }, token);
    expect(await nameOf(gm, lord)).toBe("Beggar");
    for (const uuid of [token, twin]) await remove(gm, uuid);
    expect(await nameOf(gm, lord)).toBe("Stranger");
  });

  await test.step("a renamed character's token follows, unless it had a name of its own", async () => {
    await update(player, KONRAD, { name: "Conrad" });
    await update(gm, TANCREDE, { name: "Tancred" });
    await settle();
    expect([await nameOf(gm, KONRAD), await nameOf(gm, TANCREDE)]).toEqual(["Conrad", "Shadow"]);
  });
});

test("the skull is a ruling @both", async ({ join, settle }) => {
  const [gm, gm2, player] = [await join("gm"), await join("gm2"), await join("player1")];
  const [bandit] = (await foes(gm)).bandits;
  await startFight(gm, [KONRAD, bandit]);
  await openTab(gm2, "combat");
  const onToken = (page, uuid) =>
    page.evaluate(async (uuid) => Boolean(await fromUuidSync(uuid).toggleStatusEffect("dead")), uuid);
  const inTracker = (place) => button(gm2.locator(".combatant").nth(place), /defeated/i).click();
  const addEffect = (data) =>
    gm.evaluate(
      async ([uuid, data]) => Boolean(await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [data])),
      [KONRAD, { name: "Other", ...data }],
    );

  /** Does something, and gives the count of new cards, then what the sheet, the token and the tracker say. */
  async function after(uuid, gesture) {
    const cards = await messageCount(gm);
    await gesture();
    await settle();
    const flag = await gm.evaluate((uuid) => game.combat.turns.find(({ actor }) => actor.uuid === uuid).defeated, uuid);
    return [(await messageCount(gm)) - cards, (await patientOf(gm, uuid)).fate.dead, await iconsOf(gm, uuid), flag];
  }

  for (const [place, uuid] of [KONRAD, bandit].entries()) {
    for (const gesture of [() => onToken(gm, uuid), () => inTracker(place)]) {
      expect(await after(uuid, gesture)).toEqual([1, true, ["dead"], true]);
      expect(await after(uuid, gesture)).toEqual([1, false, [], false]);
    }
    const undo = async () => api(gm, "undo", await lastMessage(gm));
    expect(await after(uuid, undo)).toEqual([0, true, ["dead"], true]);
    expect(await after(uuid, () => inTracker(place))).toEqual([1, false, [], false]);
  }

  await test.step("the tracker puts a defeated foe back on its feet", async () => {
    expect(await after(bandit, () => inflict(gm, bandit, "grave"))).toEqual([1, false, ["defeated"], true]);
    expect(await after(bandit, () => inTracker(1))).toEqual([1, false, ["wounded"], false]);
  });

  await test.step("on the dying the tracker asks, and a skull set by mistake cures nothing", async () => {
    const wound = await inflict(gm, KONRAD, "critical", "leftLeg");
    const card = await lastMessage(gm);
    const kill = async () => {
      await inTracker(0);
      await button(gm2.locator("dialog"), "Dead").click();
    };
    expect((await after(KONRAD, kill)).slice(0, 2)).toEqual([1, true]);
    expect((await after(KONRAD, () => onToken(gm, KONRAD))).slice(0, 2)).toEqual([0, false]);
    expect((await patientOf(gm, KONRAD)).wounds[wound].dyingAt).not.toBeNull();
    await api(gm, "undo", card);
  });

  await test.step("it is not a player's to set", async () => {
    expect(await after(KONRAD, () => onToken(player, KONRAD))).toEqual([0, false, [], false]);
    await expect(lastNotification(player)).toContainText("Only the GM");
  });

  await test.step("other people's effects neither rule nor mask", async () => {
    await addEffect({ statuses: ["grave"], disabled: true });
    await addEffect({ statuses: ["grave", "dead"] });
    await inflict(gm, KONRAD, "grave");
    expect((await patientOf(gm, KONRAD)).fate.dead).toBe(false);
    const ours = (disabled) =>
      gm.evaluate(
        async ([uuid, disabled]) => {
          const icon = fromUuidSync(uuid).effects.find(({ name }) => name !== "Other");
          if (disabled) await icon.update({ disabled });
          await sandbox.idle();
          return [...icon.statuses, icon.disabled];
        },
        [KONRAD, disabled],
      );
    expect(await ours(false)).toEqual(["grave", false]);
    await ours(true);
    await expect.poll(() => ours(false)).toEqual(["grave", false]);
  });
});

test("a card outlives its user, its actor and its item", async ({ join, settle }) => {
  const [gm, gm2, player] = [await join("gm"), await join("gm2"), await join("player1")];
  const { bandits, boss } = await foes(gm);
  const expectState = (id, state) => expect(cardOf(gm, id).locator(".card-body")).toHaveAttribute("data-state", state);
  const undo = async (id) => {
    await expectState(id, "applied");
    await button(cardOf(gm, id), "Undo").click();
    await expectState(id, "undone");
  };

  await test.step("a deleted item, then a deleted attacker", async () => {
    const potion = await player.evaluate(
      async ([uuid, source]) =>
        (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [(await fromUuid(source)).toObject()]))[0].uuid,
      [KONRAD, await fromCompendium(gm, "Mana potion")],
    );
    await inflict(gm, TANCREDE, "light", "general", { origin: "exhaustion" });
    await settle();
    await api(player, "useItem", potion, { target: TANCREDE });
    await settle();
    const given = await lastMessage(gm);
    const blow = await attack(player, BRUNE, bandits[0], 20);
    for (const uuid of [potion, BRUNE]) await remove(gm, uuid);
    await settle();
    await expect(cardOf(gm, given)).toContainText("Tancr");
    await expect(button(cardOf(player, blow), "Undo")).toHaveCount(0);
    for (const id of [given, blow]) await undo(id);
    expect([await woundsOf(gm, TANCREDE), await woundsOf(gm, bandits[0])]).toEqual([["light general"], []]);
  });

  await test.step("a deleted token keeps its name", async () => {
    const id = await attack(player, KONRAD, bandits[1], 20);
    await remove(gm, bandits[1].replace(/\.Actor.*/, ""));
    await expectState(id, "gone");
    await expect(cardOf(gm, id)).toContainText("Bandit");
  });

  await test.step("deleted users", async () => {
    const [wound, undone] = [await failParry(player, KONRAD), await failParry(gm2, YSOLDE)];
    await api(gm2, "undo", undone);
    const request = await attack(gm2, boss, YSOLDE, 10);
    await settle();
    for (const page of [gm2, player]) {
      const id = await page.evaluate(() => game.userId);
      await page.close();
      await remove(gm, `User.${id}`);
    }
    await update(gm, `ChatMessage.${wound}`, { "flags.world.seen": true });
    await expectState(undone, "undone");
    await undo(wound);
    expect(await woundsOf(gm, KONRAD)).toEqual([]);
    await button(cardOf(gm, request), /Dodge/).click();
    await expect(button(cardOf(gm, request), /Dodge/)).toHaveCount(0);
  });
});
