import { startFight, tracker } from "../faults/support.js";
import {
  advance,
  api,
  cardOf,
  foes,
  itemOf,
  KONRAD,
  lastCard,
  lastMessage,
  openSheet,
  refusal,
  update,
  woundsOf,
} from "./support/play.js";
import { d20, expect, rig, test } from "./support/table.js";

test("players learn a trait when they meet it, and a foe regenerates and recharges by turns", async ({ join }) => {
  const [gm, player] = [await join(), await join("player1")];
  const { boss } = await foes(gm);
  const hitPoints = () => gm.evaluate((uuid) => fromUuidSync(uuid).system.hp.value, boss);
  await update(gm, boss, { "system.traits": { resists: ["slashing"], weakTo: ["fire"], regeneration: 2 } });
  await update(gm, await itemOf(gm, boss, "Greatsword"), { system: { thresholdShift: 2, recharge: 2 } });
  await startFight(gm, [KONRAD, boss]);

  // 15 + 8 beats 14 by 9, of which the resistance takes 3 on a bare head.
  await rig(player, d20(15, 1));
  const blow = await api(player, "roll", KONRAD, { action: "attack", target: boss });
  expect(await hitPoints()).toBe(14);
  await expect(cardOf(player, blow)).toContainText(/Resist.*slashing/i);
  await expect(player.locator(".chat-log")).not.toContainText(/weak|regenerat/i);
  expect(await refusal(player, "thresholds", boss)).not.toBe("no refusal");
  expect(await api(gm, "thresholds", boss)).toEqual({ attack: 14, defence: 12 });

  await tracker(gm, "nextTurn");
  await expect.poll(hitPoints).toBe(16);
  await expect(lastCard(player)).toContainText(/regenerat/i);
  const attack = () => refusal(gm, "roll", boss, { action: "attack", target: KONRAD });
  expect([await attack(), await attack()]).toEqual(["no refusal", expect.stringMatching(/ready|recharg/i)]);
  await tracker(gm, "nextTurn", "nextTurn", "nextTurn", "nextTurn");
  await expect.poll(hitPoints).toBe(20);
  expect(await attack()).toBe("no refusal");

  await api(gm, "undo", blow);
  expect([await hitPoints(), await woundsOf(gm, boss)]).toEqual([20, []]);
});

test("a jump of the clock in a fight is kept for whoever regenerates, in case an earlier card is redone", async ({
  join,
  settle,
}) => {
  const gm = await join();
  const { boss } = await foes(gm);
  await update(gm, boss, { "system.traits": { regeneration: 2 } });
  await api(gm, "inflict", boss, { margin: 4, location: "chest" });
  await api(gm, "undo", await lastMessage(gm));
  await startFight(gm, [KONRAD, boss]);
  await advance(gm, 7200);
  await settle();
  const passages = await gm.evaluate(
    (uuid) => fromUuidSync(uuid).system.ledger.receipts.map(({ details }) => details.step?.passage),
    boss,
  );
  expect(passages).toContainEqual({ type: "wait", seconds: 7200 });
});

test("a critical wound leaves a named mark, and the GM is offered the worse ones that fit", async ({ join }) => {
  const [gm, player] = [await join(), await join("player1", { lang: "fr" })];
  await api(gm, "inflict", KONRAD, { severity: "critical", location: "leftLeg", damageType: "slashing" });
  const card = await lastMessage(gm);
  const marks = (await openSheet(player, KONRAD)).locator(".marks");
  await expect(marks).toContainText("Longue balafre");
  await expect(cardOf(gm, card)).toContainText("Long scar");
  await expect(cardOf(player, card).locator('[data-do="worsenMark"]')).toHaveCount(0);
  const offers = cardOf(gm, card).locator('[data-do="worsenMark"]');
  await expect(offers).toHaveText([/Limp/, /limb/i]);

  await offers.first().click();
  await expect(marks).toContainText(/boit|claudic/i);
  await expect(offers).toHaveCount(0);
  await api(gm, "undo", await lastMessage(gm));
  await expect(marks).toContainText("Longue balafre");
});
