import {
  api,
  BRUNE,
  cardOf,
  expectIcons,
  foes,
  itemOf,
  KONRAD,
  lastCard,
  lastNotification,
  messageCount,
  openSheet,
  refusal,
  rollButton,
  target,
  update,
  woundsOf,
  YSOLDE,
} from "./support/play.js";
import { d20, expect, rig, test } from "./support/table.js";

const [HEAD, HEART, CHEST] = [1, 3, 5];

async function fromSheet(page, uuid, click) {
  const sheet = await openSheet(page, uuid);
  const cards = await messageCount(page);
  await click(sheet);
  await expect.poll(() => messageCount(page)).toBeGreaterThan(cards);
  await page.evaluate((uuid) => void fromUuidSync(uuid).sheet.close(), uuid);
}

test("three characters fight two bandits and a boss, and nobody keeps notes @both", async ({ join, settle }) => {
  test.slow();
  const gm = await join("gm");
  const player1 = await join("player1");
  const player2 = await join("player2");
  const {
    bandits: [first, second, bystander],
    boss,
  } = await foes(gm);
  const order = [KONRAD, first, YSOLDE, second, BRUNE, boss];

  const tracker = async (step, times = 1) => {
    for (let time = 0; time < times; time++) {
      await gm.evaluate(async (step) => {
        await game.combat[step]();
      }, step);
      await settle();
    }
  };
  const attack = async (page, attacker, victim, ...faces) => {
    await target(page, victim);
    await rig(page, d20(...faces));
    await fromSheet(page, attacker, (sheet) => rollButton(sheet, "attack").click());
    await settle();
  };
  const defend = async (page, name, ...faces) => {
    await rig(page, d20(...faces));
    await lastCard(page).getByRole("button", { name }).click();
    await expect(lastCard(page).locator(".card-verdict")).toBeVisible();
    await settle();
  };
  const fireBolt = async (victim, ...faces) => {
    const id = (await itemOf(player2, YSOLDE, "Fire bolt")).split(".").at(-1);
    await target(player2, victim);
    await rig(player2, d20(...faces));
    await fromSheet(player2, YSOLDE, async (sheet) => {
      await sheet.locator('button[data-tab="magic"]').click();
      await sheet.locator(`[data-item-id="${id}"] [data-roll="cast"]`).click();
    });
    await settle();
  };
  /** Every token's icons, and who is marked in the tracker, as a player sees them. */
  const icons = new Map([...order, bystander].map((uuid) => [uuid, []]));
  const expectTable = async (changes, marked) => {
    for (const [uuid, statuses] of changes) icons.set(uuid, statuses);
    for (const [uuid, statuses] of icons) await expectIcons(player1, uuid, statuses);
    expect(
      await player1.evaluate(() =>
        game.combat?.turns.filter(({ defeated }) => defeated).map(({ actor }) => actor.uuid),
      ),
    ).toEqual(marked);
  };

  await test.step("initiative", async () => {
    await rig(gm, d20(20, 18, 16, 14, 10, 8));
    await gm.evaluate(async (uuids) => {
      const combat = await Combat.create({ scene: canvas.scene.id, active: true });
      for (const uuid of uuids) {
        const { id, actorId } = fromUuidSync(uuid).getActiveTokens()[0].document;
        const [combatant] = await combat.createEmbeddedDocuments("Combatant", [
          { tokenId: id, actorId, sceneId: canvas.scene.id },
        ]);
        await combat.rollInitiative([combatant.id]);
      }
    }, order);
    await tracker("startCombat");
    expect(await gm.evaluate(() => game.combat.turns.map(({ initiative }) => initiative))).toEqual([
      25, 23, 21, 19, 17, 13,
    ]);
  });

  await test.step("round 1", async () => {
    await attack(player1, KONRAD, first, 6, CHEST);
    await expectTable([[first, ["wounded"]]], []);

    await tracker("nextTurn");
    await attack(gm, first, YSOLDE);
    await expect(lastCard(player1).getByRole("button")).toHaveCount(0);
    await defend(player2, "Dodge +5", 5, CHEST);
    await expectTable([[YSOLDE, ["minor"]]], []);

    await tracker("nextTurn");
    await expectTable([[YSOLDE, []]], []);
    await fireBolt(second, 10, CHEST);
    await expectTable([[second, ["defeated"]]], [second]);

    await tracker("nextTurn", 2);
    await target(player1, boss);
    await rig(player1, d20(1));
    await api(
      player1,
      "clickItem",
      await player1.evaluate((uuid) => fromUuidSync(uuid).items.find(({ system }) => system.ranged).uuid, BRUNE),
    );
    await expect(lastCard(player1)).toContainText("Failure by 6");
    await expectTable([], [second]);

    await tracker("nextTurn");
    await attack(gm, boss, KONRAD);
    await defend(player1, "Parry +9", 2, HEAD);
    await expectTable([[KONRAD, ["light", "stunned"]]], [second]);
  });

  await test.step("round 2", async () => {
    await tracker("nextTurn");
    expect(await refusal(player1, "roll", KONRAD, { action: "attack", target: boss })).toMatch(/Konrad is stunned/);
    await rig(gm, d20(18, HEAD));
    await api(gm, "roll", KONRAD, { action: "attack", target: boss, override: true });
    await expect(lastCard(player1)).toContainText("Success by 11");
    await expectTable([[boss, ["wounded"]]], [second]);
    expect(await gm.evaluate((uuid) => fromUuidSync(uuid).system.hp, boss)).toEqual({ value: 9, max: 20 });

    await tracker("nextTurn", 2);
    await expectTable([[KONRAD, ["light"]]], [second]);
    await fireBolt(first, 7, CHEST);
    await expectTable(
      [
        [first, ["defeated"]],
        [YSOLDE, ["light", "fatigued"]],
      ],
      [first, second],
    );

    await tracker("nextTurn", 3);
    // His head wound takes from his threshold what this bonus gives back.
    await api(gm, "roll", boss, { action: "attack", target: YSOLDE, bonus: 3 });
    await expect(lastCard(player2)).toContainText("threshold 14 (weakened)");
    await defend(player2, "Dodge +4", 1, HEART);
    await expectTable([[YSOLDE, ["critical", "out", "dying", "fatigued"]]], [first, YSOLDE, second]);
    await api(player2, "clickItem", await itemOf(player2, YSOLDE, "Fire bolt"));
    await expect(lastNotification(player2)).toContainText("Ysolde is out");
  });

  await test.step("stepping back and forth ticks nothing twice", async () => {
    await tracker("nextTurn");
    await gm.evaluate(() => sandbox.resetWrites());
    for (let time = 0; time < 3; time++) for (const step of ["previousTurn", "nextTurn"]) await tracker(step);
    expect(new Set(await gm.evaluate(() => sandbox.writes.map(({ documentName }) => documentName)))).toEqual(
      new Set(["Combat"]),
    );
  });

  await test.step("rounds 3 to 5: a light malus runs out, and so does a heart", async () => {
    // His wound has lowered the boss’s threshold to 11.
    await update(gm, KONRAD, { "system.ratings.combat": 4 });
    await attack(player1, KONRAD, boss, 3, 13);
    await update(gm, KONRAD, { "system.ratings.combat": 7 });
    await expect(lastCard(player1)).toContainText(/Failure by 4.*Light wound\s*Left arm.*Slashing/s);
    await tracker("nextRound");
    expect(await api(gm, "malus", KONRAD, "mental")).toBe(-1);
    await tracker("nextTurn");
    expect(await api(gm, "malus", KONRAD, "mental")).toBe(0);
    await tracker("nextRound");
    await lastCard(gm).getByRole("button", { name: "Unconscious" }).click();
    await expectTable([[YSOLDE, ["critical", "out", "fatigued"]]], [first, YSOLDE, second]);
  });

  await test.step("the boss falls, gets up on an undo, and falls again", async () => {
    await attack(player1, KONRAD, boss, 15, HEAD);
    await expectTable([[boss, ["defeated"]]], [first, YSOLDE, second, boss]);
    await lastCard(player1).getByRole("button", { name: "Undo" }).click();
    await settle();
    await expectTable([[boss, ["wounded"]]], [first, YSOLDE, second]);
    await lastCard(player1).getByRole("button", { name: "Redo" }).click();
    await expectIcons(gm, boss, ["defeated"]);
  });

  await test.step("one summary, of those who were hurt", async () => {
    await gm.evaluate(async () => {
      await game.combat.delete();
    });
    await expect(lastCard(player1)).toContainText("End of the fight");
    await settle();
    await expect(player1.getByText("End of the fight")).toHaveCount(1);
    await expect(lastCard(player1).locator("h4")).toHaveText(["Konrad", "Ysolde"]);
    await expect(lastCard(gm).locator("h4")).toHaveCount(5);
    await expectTable([[boss, ["defeated"]]], undefined);
    expect(await woundsOf(gm, KONRAD)).toEqual(["light head", "light leftArm"]);
    expect(await api(gm, "malus", KONRAD, "attack", { hand: "off" })).toBe(-1);
    for (const player of [player1, player2]) {
      expect(await player.evaluate(() => [...new Set(sandbox.writes.map(({ documentName }) => documentName))])).toEqual(
        ["ChatMessage"],
      );
    }
  });
});

test("one roll meets several targets, and a character's attack sets the defender's threshold", async ({
  join,
  settle,
}) => {
  const gm = await join("gm");
  const player1 = await join("player1");
  const player2 = await join("player2");
  const { bandits, boss } = await foes(gm);

  await rig(player1, d20(8, HEAD));
  const id = await api(player1, "roll", KONRAD, {
    action: "kick",
    aim: "leftLeg",
    bonus: 4,
    target: [bandits[0], boss, YSOLDE],
  });
  await settle();
  await expect(cardOf(player2, id).locator(".card-verdict strong")).toHaveText(["Success by 2", "Failure by 1"]);
  expect([await woundsOf(gm, bandits[0]), await woundsOf(gm, boss), await woundsOf(gm, KONRAD)]).toEqual([
    ["light leftLeg"],
    [],
    ["minor head"],
  ]);

  await expect(cardOf(player2, id)).toContainText("threshold 13");
  await rig(player2, d20(2));
  await cardOf(player2, id).getByRole("button", { name: "Dodge +5" }).click();
  await expectIcons(gm, YSOLDE, ["grave", "limping"]);
  await expect(cardOf(player1, id)).toContainText(/Ysolde\s+Dodge.*Grave wound/s);
});

test("the GM is offered to override a refusal", async ({ join }) => {
  const gm = await join("gm");
  await api(gm, "inflict", KONRAD, { severity: "critical", location: "head" });
  await rig(gm, d20(20));
  await rollButton(await openSheet(gm, KONRAD), "dodge").click({ force: true });
  await expect(gm.getByText("Konrad is in a coma.")).toBeVisible();
  await gm.getByRole("button", { name: "Do it anyway" }).click();
  await expect(lastCard(gm)).toContainText("Success by 9");
});
