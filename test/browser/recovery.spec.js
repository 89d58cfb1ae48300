import {
  advance,
  api,
  BRUNE,
  cardOf,
  DAY,
  expectIcons,
  foes,
  fromCompendium,
  itemOf,
  KONRAD,
  lastCard,
  refusal,
  TANCREDE,
  woundsOf,
  YSOLDE,
} from "./support/play.js";
import { expect, rig, test } from "./support/table.js";

const quantity = (page, uuid) => page.evaluate((uuid) => fromUuidSync(uuid).system.quantity, uuid);
const expose = (page, actor, uuid) =>
  page.evaluate(
    async ([actor, uuid]) => {
      await game.system.api.expose(actor, await fromUuid(uuid));
    },
    [actor, uuid],
  );

test("a party goes from a poison, a curse, a mana burn and a coma to full health", async ({ join, settle }) => {
  const gm = await join("gm");
  const player2 = await join("player2");
  const party = [KONRAD, YSOLDE, BRUNE, TANCREDE];

  await test.step("the fight has left its marks", async () => {
    await rig(gm, [[1, 20]]);
    await expose(gm, BRUNE, await fromCompendium(gm, "Viper venom"));
    await api(gm, "inflict", TANCREDE, { severity: "grave", location: "leftArm", origin: "cursed", needsRitual: true });
    await api(gm, "inflict", KONRAD, { severity: "critical", location: "head" });
    const spell = await itemOf(player2, YSOLDE, "Light");
    for (let cast = 0; cast < 3; cast++) await api(player2, "cast", YSOLDE, spell);
    await expectIcons(gm, BRUNE, ["light", "poisoned"]);
    await expectIcons(gm, TANCREDE, ["grave", "cursed"]);
    await expectIcons(gm, KONRAD, ["critical", "out", "coma"]);
    await expectIcons(gm, YSOLDE, ["grave", "manaBurn"]);
  });
  const [{ id: curse }] = (await api(gm, "assess", TANCREDE)).wounds;

  await test.step("a mana potion lifts the ban, and its undo gives it back", async () => {
    expect(await refusal(player2, "heal", TANCREDE, curse, { healer: YSOLDE })).toMatch(/mana burn/);
    const potion = await itemOf(player2, YSOLDE, "Mana potion");
    const card = cardOf(player2, await api(player2, "useItem", potion));
    await expectIcons(gm, YSOLDE, ["light", "fatigued"]);
    expect(await quantity(player2, potion)).toBe(1);
    await card.getByRole("button", { name: "Undo" }).click();
    await expectIcons(gm, YSOLDE, ["grave", "manaBurn"]);
    await expect.poll(() => quantity(player2, potion)).toBe(2);
    await card.getByRole("button", { name: "Redo" }).click();
    await expectIcons(gm, YSOLDE, ["light", "fatigued"]);
  });

  await test.step("a player gives an antidote to an ally whom they do not own", async () => {
    await api(player2, "useItem", await itemOf(player2, TANCREDE, "Viper antivenom"), { target: BRUNE });
    await expect(lastCard(gm)).toContainText("remedy taken");
  });

  await test.step("the curse needs its ritual, then one step of magic a day", async () => {
    await api(player2, "breather", YSOLDE);
    expect(await refusal(player2, "heal", TANCREDE, curse, { healer: YSOLDE })).toMatch(/ritual/);
    await api(gm, "ritual", TANCREDE, curse);
    await settle();
    await api(player2, "heal", TANCREDE, curse, { healer: YSOLDE });
    await expectIcons(gm, TANCREDE, ["light", "cursed"]);
    expect(await refusal(player2, "heal", TANCREDE, curse, { healer: YSOLDE })).toMatch(/too recently/);
  });

  await test.step("two days at the inn make one report, which one click undoes", async () => {
    const before = await gm.evaluate(() => game.messages.size);
    const comaRolls = [
      [6, 6],
      [6, 6],
      [1, 6],
      [1, 6],
    ];
    await rig(gm, comaRolls);
    const report = cardOf(gm, await api(gm, "rest", party, { days: 2, care: true, carer: TANCREDE }));
    await settle();
    expect(await gm.evaluate(() => [game.messages.size, game.time.worldTime])).toEqual([before + 1, 2 * DAY]);
    await expect(report).toContainText("Wakes after 2 days of coma");
    await expectIcons(gm, KONRAD, ["light", "convalescent"]);
    await expectIcons(gm, BRUNE, []);
    await expectIcons(gm, YSOLDE, []);
    await expectIcons(gm, TANCREDE, ["light", "cursed"]);

    await report.getByRole("button", { name: "Undo" }).click();
    await expectIcons(gm, KONRAD, ["critical", "out", "coma"]);
    await expectIcons(gm, BRUNE, ["light", "poisoned"]);
    await expect.poll(() => gm.evaluate(() => game.time.worldTime)).toBe(0);
    await rig(gm, comaRolls);
    await api(gm, "rest", party, { days: 2, care: true, carer: TANCREDE });
  });

  await test.step("the curse closes and offers a strange mark", async () => {
    const card = cardOf(gm, await api(player2, "heal", TANCREDE, curse, { healer: YSOLDE }));
    await expect(card.getByRole("button", { name: "Leave a mark" })).toBeVisible();
  });

  await test.step("the clock alone ends the convalescence, under a standing regimen", async () => {
    await api(gm, "setRegimen", KONRAD, { mode: "care", carer: TANCREDE });
    await advance(gm, DAY);
    await expectIcons(gm, KONRAD, ["convalescent"]);
    await advance(gm, DAY);
    for (const uuid of party) await expectIcons(player2, uuid, []);
    for (const uuid of party) expect(await woundsOf(player2, uuid)).toEqual([]);
  });
});

test("a deadline for dying ends in a question to the GM alone", async ({ join, settle }) => {
  const gm = await join("gm");
  const player = await join("player1");
  await api(gm, "inflict", KONRAD, { severity: "critical", location: "abdomen" });
  // Ten minutes, and two more for his Resistance of 6.
  await advance(gm, 719);
  await settle();
  await expect(gm.locator(".chat-log")).not.toContainText("time has run out");
  await advance(gm, 1);
  await expect(lastCard(player)).toContainText("time has run out");
  await expect(lastCard(player).getByRole("button")).toHaveCount(0);
  await expectIcons(player, KONRAD, ["critical", "out", "dying"]);

  await lastCard(gm).getByRole("button", { name: "Dead" }).click();
  await expectIcons(player, KONRAD, ["dead"]);
  await expect(gm.locator(".chat-log").getByRole("button", { name: "Dead" })).toHaveCount(0);
  await lastCard(gm).getByRole("button", { name: "Undo" }).click();
  await expectIcons(player, KONRAD, ["critical", "out", "dying"]);
});

test("a poisoned weapon exposes its victim, and players read nothing of an NPC's recovery", async ({
  join,
  settle,
}) => {
  const gm = await join("gm");
  const player = await join("player1");
  const { bandits } = await foes(gm);
  await gm.evaluate(
    async ([uuid, venom]) => {
      const poison = (await fromUuid(venom)).system.exposure;
      await fromUuidSync(uuid).items.getName("Sword").update({ system: { poison } });
    },
    [bandits[0], await fromCompendium(gm, "Viper venom")],
  );
  const request = await api(gm, "roll", bandits[0], { action: "attack", target: KONRAD });
  await settle();
  await rig(player, [
    [3, 20],
    [5, 20],
    [1, 20],
  ]);
  await api(player, "defend", KONRAD, request, { action: "dodge" });
  expect(await woundsOf(player, KONRAD)).toEqual(["light chest", "light general"]);
  await expect(lastCard(player)).toContainText("The poison gets in (Viper venom).");

  await api(gm, "inflict", bandits[1], { severity: "light" });
  await api(gm, "rest", [KONRAD], { days: 3, care: true });
  await expect(lastCard(gm)).toContainText("Bandit");
  await expect(lastCard(player)).toContainText("Rest");
  await expect(lastCard(player)).not.toContainText("Bandit");
});

test("an actor that cannot be saved is named, and does not stop the others", async ({ join }) => {
  const gm = await join("gm");
  for (const uuid of [KONRAD, BRUNE]) await api(gm, "inflict", uuid, { severity: "light", location: "chest" });
  await gm.evaluate(() => Hooks.on("preUpdateActor", (actor) => actor.name !== "Brune"));
  await api(gm, "rest", [KONRAD, BRUNE], { days: 1, care: true });
  await expect(lastCard(gm)).toContainText("Could not be processed: Brune.");
  expect([await woundsOf(gm, KONRAD), await woundsOf(gm, BRUNE)]).toEqual([[], ["light chest"]]);
});
