import { describe, expect, test } from "vitest";
import { locationAt } from "../../src/rules/anatomy";
import { oddsOf, oddsOfFalling } from "../../src/rules/fight/odds";
import { usuallyAtStake } from "../../src/rules/fight/opposition";
import { modifiersOf } from "../../src/rules/reading/check";
import { DICE, throwDice } from "../../src/rules/rolls/dice";
import { resolveExchange, rollLocation } from "../../src/rules/rolls/exchange";
import { modifierKey, sum } from "../../src/rules/rolls/modifier";
import { judge } from "../../src/rules/rolls/verdict";
import { marginOf, severityOf } from "../../src/rules/severity";
import { BARE_HANDS } from "../../src/rules/state/blow";
import { ailment, D20, Table, TWO_D5, variant } from "./table";

const HUMAN = { body: "humanoid" };
const NO_LOCATIONS = variant(D20, { locations: { enabled: false } });

describe("a d20 roll", () => {
  test("a defence of 4 against 11 fails by 7: grave", () => {
    expect(judge(4, 0, 11, D20)).toMatchObject({ success: false, margin: 7 });
    expect(severityOf(7, D20)).toBe("grave");
  });

  test("the total must be above the threshold, unless ties succeed", () => {
    expect(judge(9, 3, 11, D20)).toEqual({ success: true, margin: 1, total: 12, goal: 11 });
    expect(judge(8, 3, 11, D20)).toMatchObject({ success: false, margin: 0 });
    expect(judge(8, 3, 11, variant(D20, { roll: { tiesSucceed: true } })).success).toBe(true);
  });

  test.each([
    ["minor", [0, 1]],
    ["light", [2, 3, 4]],
    ["grave", [5, 6, 7]],
    ["critical", [8, 9, 1000]],
  ])("%s is a margin of %j", (severity, margins) => {
    for (const margin of margins) expect(severityOf(margin, D20)).toBe(severity);
    expect(marginOf(severity, D20)).toBe(margins[0]);
  });

  test.each([
    [3, { success: 0.6, minor: 0.1, light: 0.15, grave: 0.15, critical: 0 }],
    [0, { success: 0.45, minor: 0.1, light: 0.15, grave: 0.15, critical: 0.15 }],
  ])("the odds of +%i against 11", (bonus, odds) => {
    expect(oddsOf(bonus, 11, D20)).toEqual({ serious: 0, veryGrave: 0, ...odds });
  });
});

describe("a 2d5 roll", () => {
  test("two six-sided dice numbered 0 to 5 give 0 to 10", () => {
    expect(throwDice(DICE["2d5"], () => 1)).toBe(0);
    expect(throwDice(DICE["2d5"], (faces) => faces)).toBe(10);
  });

  test("the bonus goes to the target, and the dice must come at or under it", () => {
    expect(judge(7, 7, 11, TWO_D5)).toEqual({ success: true, margin: 0, total: 7, goal: 7 });
    expect(judge(8, 5, 11, TWO_D5)).toEqual({ success: false, margin: 3, total: 8, goal: 5 });
  });

  test.each([
    [8, 6],
    [10, 5],
    [12, 5],
    [13, 4],
    [14, 4],
    [15, 3],
  ])("a threshold of %i turns a target of 5 into %i", (threshold, goal) => {
    expect(judge(0, 5, threshold, TWO_D5).goal).toBe(goal);
  });

  test("each point of margin is a severity", () => {
    const severities = [0, 1, 2, 3, 4, 5, 9].map((margin) => severityOf(margin, TWO_D5));
    expect(severities).toEqual(["minor", "light", "serious", "grave", "veryGrave", "critical", "critical"]);
  });

  test("the odds of target 5, in 36", () => {
    const throws = { success: 21, minor: 0, light: 5, serious: 4, grave: 3, veryGrave: 2, critical: 1 };
    for (const [outcome, odds] of Object.entries(oddsOf(5, 11, TWO_D5))) expect(odds * 36).toBeCloseTo(throws[outcome]);
  });
});

describe("the odds of being put out", () => {
  const falling = ({ patient, rules, moment }, aim) =>
    oddsOfFalling(
      rules.roll.under ? 5 : 0,
      11,
      { victim: { patient, equipped: [] }, harm: { ...BARE_HANDS, aim } },
      moment,
    );

  test("count every wound that would fill a row", () => {
    expect(falling(new Table())).toBeCloseTo(0.15);
    expect(falling(new Table().hit("light").hit("light"))).toBeCloseTo(0.4);
  });

  test("depend on the location in 2d5", () => {
    expect(falling(new Table(TWO_D5))).toBeCloseTo((1 / 36) * (9 / 20) + (2 / 36) * (1 / 20));
    expect(falling(new Table(TWO_D5), "leftArm")).toBe(0);
  });

  test("depend on the margin for someone with hit points", () => {
    expect(falling(new Table(D20, { mode: "hitPoints", hitPoints: 10 }))).toBeCloseTo(0.05);
  });
});

describe("the location of a blow", () => {
  test("is read on a d20", () => {
    const faces = Array.from({ length: 20 }, (_, index) => locationAt(index + 1, D20, HUMAN));
    const spans = { head: 2, heart: 1, chest: 3, abdomen: 3, rightArm: 3, leftArm: 2, rightLeg: 3, leftLeg: 3 };
    expect(faces).toEqual(Object.entries(spans).flatMap(([location, span]) => Array(span).fill(location)));
  });

  test("is the one aimed at, with no die", () => {
    expect(rollLocation({ aim: "head", origin: "physical" }, D20, () => 20, HUMAN)).toEqual({
      location: "head",
      role: "",
      face: null,
    });
  });

  test.each(["disease", "poison", "exhaustion"])("is general for %s", (origin) => {
    expect(rollLocation({ aim: "head", origin }, D20, () => 1, HUMAN).location).toBe("general");
    expect(new Table().hit("light", "head", { origin }).wound().location).toBe("general");
  });

  test("is general with locations off", () => {
    expect(locationAt(1, NO_LOCATIONS, HUMAN)).toBe("general");
    expect(new Table(NO_LOCATIONS).hit("light", "head").wound().location).toBe("general");
  });
});

describe("the modifier of a check", () => {
  const { patient } = new Table(D20, { ratings: { combat: 7, agility: 2 } }).hit("grave", "rightArm");

  test("adds the rating, items, bonus and wounds, each on its own line", () => {
    const check = { action: "attack", items: [{ name: "Sword", bonus: 2 }], bonus: 1 };
    expect(modifiersOf(check, patient, D20)).toMatchObject([
      { kind: "rating", rating: "combat", value: 7 },
      { kind: "item", name: "Sword", value: 2 },
      { kind: "bonus", value: 1 },
      { kind: "wound", location: "rightArm", severity: "grave", value: -3 },
    ]);
  });

  test("may use another rating, or none", () => {
    expect(sum(modifiersOf({ action: "mental", rating: "agility" }, patient, D20))).toBe(2);
    expect(modifiersOf({ action: "mental", rating: null }, patient, D20)).toEqual([]);
  });

  test.each([
    ["leftLeg", -2],
    ["chest", -2],
    ["head", -4],
    ["heart", -4],
  ])("aiming at %s costs %i", (aim, malus) => {
    expect(sum(modifiersOf({ action: "kick", rating: null, aim }, patient, D20))).toBe(malus);
  });

  test.each(["main", "off"])("leaves out a malus that is waived, with the %s hand", (hand) => {
    const check = { action: "parry", rating: null, hand };
    const ignored = modifiersOf(check, patient, D20).map(modifierKey);
    expect(ignored).toHaveLength(1);
    expect(modifiersOf({ ...check, ignored }, patient, D20)).toEqual([]);
  });
});

describe("an exchange of blows", () => {
  const SWORD = { ...BARE_HANDS, damageType: "slashing" };
  const CLAW = { ...BARE_HANDS, damageType: "piercing", origin: "cursed" };
  const foe = (uuid, threshold) => ({ uuid, threshold, harm: CLAW });
  const attack = { roller: "hero", threshold: 11, opponents: [], deals: SWORD, atStake: true, risks: BARE_HANDS };
  const play = (dice, stakes, rules = D20, bonus = 0) =>
    resolveExchange(dice, bonus, { ...attack, ...stakes }, rules, () => 10);

  test("attacks and defences risk a wound; checks do not, nor shots and spells that nobody can answer", () => {
    const [blow, shot, nothing] = [{ deals: SWORD }, { deals: SWORD, ranged: true }, { deals: null }];
    for (const action of ["attack", "kick", "throw"]) expect(usuallyAtStake(action, blow, false, D20)).toBe(true);
    for (const action of ["parry", "dodge"]) expect(usuallyAtStake(action, nothing, false, D20)).toBe(true);
    for (const action of ["cast", "move", "mental"]) expect(usuallyAtStake(action, nothing, true, D20)).toBe(false);
    expect([false, true].map((isAnswered) => usuallyAtStake("attack", shot, isAnswered, D20))).toEqual([false, true]);
    expect(usuallyAtStake("attack", blow, true, variant(D20, { roll: { failedAttackWounds: false } }))).toBe(false);
  });

  test("success wounds the target by the margin over its own threshold", () => {
    expect(play(17, { opponents: [foe("boss", 14)] }).orders).toMatchObject([
      { actor: "boss", order: { severity: "light", margin: 3, location: "rightArm", damageType: "slashing" } },
    ]);
  });

  test("failure wounds the roller with the opponent's weapon, if a wound is at stake", () => {
    const opponents = [foe("ghoul", 11)];
    expect(play(4, { opponents }).orders).toMatchObject([
      { actor: "hero", order: { severity: "grave", damageType: "piercing", origin: "cursed" } },
    ]);
    expect(play(4, { opponents, atStake: false }).orders).toEqual([]);
  });

  test("with no opponent the GM's threshold counts, and the wound is blunt and physical", () => {
    expect(play(12, { threshold: 15 }).orders).toMatchObject([
      { actor: "hero", order: { margin: 3, damageType: "blunt", origin: "physical" } },
    ]);
    expect(play(20, {}).orders).toEqual([]);
  });

  test("a good defence hurts nobody", () => {
    expect(play(20, { opponents: [foe("ghoul", 11)], deals: null }).orders).toEqual([]);
  });

  test("against several, one roll risks one wound: the worst", () => {
    const { orders } = play(12, { opponents: [foe("rat", 8), foe("boss", 14), foe("dragon", 18)] });
    expect(orders.map(({ actor, order }) => `${actor} ${order.margin}`)).toEqual(["rat 4", "hero 6"]);
  });

  test("between characters the attack sets the defender's threshold, and risks nothing", () => {
    const stakes = { opponents: [foe("rival", null)] };
    expect(play(3, stakes, D20, 5)).toMatchObject({ orders: [], challenges: [{ target: "rival", threshold: 8 }] });
    const [{ threshold }] = play(3, stakes, TWO_D5, 5).challenges;
    expect(judge(0, 5, threshold, TWO_D5).goal).toBe(3);
  });

  test("a poisoned weapon throws the victim's Vigour dice with the blow", () => {
    const deals = { ...SWORD, poison: { name: "Venom", ailment: ailment().ailment } };
    const { orders } = play(15, { opponents: [foe("bandit", 11)], deals });
    expect(orders[1]).toMatchObject({ actor: "bandit", order: { type: "poison", name: "Venom", dice: 10 } });
  });
});
