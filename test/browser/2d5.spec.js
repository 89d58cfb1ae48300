import {
  api,
  cardOf,
  expectIcons,
  KONRAD,
  lastCard,
  refusal,
  typeInChat,
  unfold,
  woundsOf,
  YSOLDE,
} from "./support/play.js";
import { expect, rig, test } from "./support/table.js";

/** Dice as the table reads them, from 0 to 5. */
const showing = (...numbers) => numbers.map((number) => [number + 1, 6]);

test("Konrad goes through leg wounds, a coma and a convalescence", async ({ join, settle }) => {
  const gm = await join("gm");
  const player = await join("player1");
  await api(gm, "useRuleset", "2d5");
  await settle();
  const dodge = async (dice, location) => {
    await rig(player, [...showing(...dice), [location, 20]]);
    return cardOf(player, await api(player, "roll", KONRAD, { action: "dodge" }));
  };

  const tie = await dodge([0, 5], 1);
  await expect(tie.locator(".card-die")).toHaveText(["0", "5"]);
  await expect(tie.locator(".card-verdict")).toContainText(/5\s*target 5\s*Narrow success/);

  await dodge([3, 4], 15);
  expect((await api(player, "assess", KONRAD)).loss).toMatchObject({ walk: 40, run: 60, sprint: 80 });
  await expect((await dodge([3, 3], 18)).locator(".card-verdict")).toContainText(/6\s*target 3\s*Failure by 3/);
  expect(await woundsOf(player, KONRAD)).toEqual(["serious rightLeg", "grave leftLeg"]);
  await expectIcons(player, KONRAD, ["grave", "cannotStand"]);

  await dodge([2, 3], 1);
  await expectIcons(player, KONRAD, ["critical", "cannotStand", "coma", "out"]);

  // He wakes on 0 only, until the twentieth day's healing makes the wound very grave.
  await rig(gm, Array.from({ length: 19 }, () => showing(0, 1)).flat());
  await api(gm, "rest", [KONRAD], { days: 19 });
  await expect(lastCard(player)).toContainText("Still in a coma after 19 days.");
  await rig(gm, showing(0, 1));
  await api(gm, "rest", [KONRAD], { days: 1 });
  await expect(lastCard(player)).toContainText("Wakes after 20 days of coma");
  expect(await woundsOf(gm, KONRAD)).toEqual(["serious leftLeg", "veryGrave head"]);

  await api(gm, "rest", [KONRAD], { days: 19 });
  await expectIcons(player, KONRAD, ["grave", "convalescent"]);
  await api(gm, "rest", [KONRAD], { days: 1 });
  await expectIcons(player, KONRAD, ["serious"]);
  await api(gm, "rest", [KONRAD], { days: 20 });
  await expectIcons(player, KONRAD, []);
});

test("a card says how the threshold moved the target", async ({ join }) => {
  const gm = await join("gm");
  await api(gm, "useRuleset", "2d5");
  await rig(gm, showing(0, 1));
  const card = cardOf(gm, await api(gm, "roll", KONRAD, { action: "dodge", threshold: 15 }));
  await expect(card.locator(".card-goal")).toHaveText("target 3", { useInnerText: true });
  await unfold(card);
  await expect(card.locator(".card-goal")).toHaveText("target 3 (−2 for the threshold)", { useInnerText: true });
});

test("changing rules keeps wounds and old cards, and puts out only those who had fallen", async ({ join }) => {
  const gm = await join("gm");
  await api(gm, "useRuleset", "2d5");
  await rig(gm, [...showing(4, 4), [5, 20]]);
  const card = cardOf(gm, await api(gm, "roll", KONRAD, { action: "dodge" }));
  await api(gm, "inflict", KONRAD, { severity: "veryGrave", location: "leftArm" });

  await api(gm, "useRuleset", "d20");
  expect(await api(gm, "assess", KONRAD)).toMatchObject({
    out: false,
    wounds: [{ severity: "grave" }, { severity: "veryGrave" }],
  });
  await expect(card).toContainText(/target 5\s*Failure by 3/);
  await api(gm, "inflict", KONRAD, { severity: "grave", location: "abdomen" });
  await expectIcons(gm, KONRAD, ["veryGrave", "out"]);
  await api(gm, "useRuleset", "2d5");
  await expectIcons(gm, KONRAD, ["veryGrave"]);
  await api(gm, "useRuleset", "d20");
  await expectIcons(gm, KONRAD, ["veryGrave", "out"]);
});

test("the die is numbered 0 to 5 in chat, and for Dice So Nice", async ({ join, settle }) => {
  const gm = await join("gm");
  await rig(gm, showing(0, 5));
  await typeInChat(gm, "/r 2dz");
  await settle();
  expect(await gm.evaluate(() => game.messages.contents.at(-1).rolls[0].total)).toBe(5);
  const preset = await gm.evaluate(
    () => new Promise((addDicePreset) => Hooks.callAll("diceSoNiceReady", { addDicePreset })),
  );
  expect(preset).toMatchObject({ type: "dz", labels: ["0", "1", "2", "3", "4", "5"] });
});

test("a useless arm rules out a two-handed weapon, and leaves the other hand", async ({ join }) => {
  const gm = await join("gm");
  await api(gm, "useRuleset", "2d5");
  await api(gm, "inflict", YSOLDE, { severity: "critical", location: "rightArm" });
  const staff = await gm.evaluate(
    (uuid) => fromUuidSync(uuid).items.find(({ type }) => type === "weapon").uuid,
    YSOLDE,
  );
  expect(await refusal(gm, "useItem", staff)).toMatch(/both arms/);
  expect(await refusal(gm, "roll", YSOLDE, { action: "parry", hand: "main" })).toMatch(/cannot use that arm/);
  await expect(cardOf(gm, await api(gm, "roll", YSOLDE, { action: "parry" }))).toContainText(/Other hand\s*−1/);
});
