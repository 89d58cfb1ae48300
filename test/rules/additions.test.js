/** What is left when our additions are off, or when a world is older than they are. */
import { describe, expect, test } from "vitest";
import { defaultsOf, figuresHeldBack, withDefaults } from "../../src/migrations/rulesets";
import { whyNoManoeuvre } from "../../src/rules/fight/manoeuvres";
import { oddsOf } from "../../src/rules/fight/odds";
import { thresholdsOf } from "../../src/rules/fight/thresholds";
import { wakingTarget } from "../../src/rules/reading/coma";
import { canStand, lossesOf } from "../../src/rules/reading/movement";
import { DICE, everyThrow } from "../../src/rules/rolls/dice";
import { everyAddition, inForce, isByTheBook } from "../../src/rules/rulesets/additions";
import { startingFrom } from "../../src/rules/rulesets/games";
import { asPlayed, conditionsOf } from "../../src/rules/state/conditions";
import { defend, hurt, mapWith, planOf, play, under } from "./arena";
import { armour, foe, hero, spell, weapon } from "./contenders";
import { D20, effect, MINUTE, Table, TWO_D5 } from "./table";

const byTheBook = (rules) => inForce({ ...rules, additions: everyAddition(false) });
const [BOOK, BOOK_2D5] = [D20, TWO_D5].map(byTheBook);
const BANDIT = foe("bandit", 11);
const BOW = weapon("Bow", { ranged: true, range: 20 });
const ARCHER = hero("archer", {}, [BOW]);

describe("by the book, the worked examples of the two games hold", () => {
  const after = (rules, blows, patient) =>
    blows.reduce((table, blow) => table.hit(...blow.split(" ")), new Table(rules, patient));
  const chances = (modifier, rules, outOf) =>
    Object.values(oddsOf(modifier, 11, rules, { risks: true, deals: false })).map((one) => Math.round(one * outOf));

  test("a defence of 4 against 11 is grave, whatever is worn", () => {
    const mailed = hero("hero", { agility: 0 }, [armour("Mail", "body", ["chest"], 3)]);
    expect(defend(mailed, "dodge", BANDIT, {}, 4, BOOK)).toMatchObject({
      verdicts: [{ margin: 7 }],
      wounds: { hero: ["grave"] },
    });
  });

  test("two light wounds, then a minor one: out", () => {
    const table = after(BOOK, ["light", "light"]);
    expect([table.out, table.hit("minor").out]).toEqual([false, true]);
  });

  test("the odds, from unhurt to critical", () => {
    expect(chances(3, BOOK, 100)).toEqual([60, 10, 15, 0, 15, 0, 0]);
    expect(chances(0, BOOK, 100)).toEqual([45, 10, 15, 0, 15, 0, 15]);
    expect(chances(5, BOOK_2D5, 36)).toEqual([21, 0, 5, 4, 3, 2, 1]);
  });

  describe.each([BOOK, BOOK_2D5])("in $base", (rules) => {
    test.each([
      [["light leftLeg"], -1, { walk: 20, run: 30, sprint: 40 }],
      [["light leftLeg", "grave leftLeg"], -3, { walk: 60, run: 90, sprint: 100 }],
      [["light leftLeg", "grave rightLeg"], -4, { walk: 80, run: 100 }],
      [["serious leftLeg", "grave rightLeg"], -5, { walk: 100 }],
      [["light leftArm"], 0, { load: 20 }],
      [["serious leftArm", "serious rightArm"], 0, { load: 80 }],
    ])("%j", (blows, malus, expected) => {
      const table = after(rules, blows);
      const losses = lossesOf(table.patient, rules);
      expect([table.malus("move"), canStand(losses, rules)]).toEqual([malus, malus > -5]);
      expect(losses).toMatchObject(expected);
    });

    test("a grave main arm: −3 with it, −1 with the other, 0 if ambidextrous", () => {
      const malus = (hand, handedness) => after(rules, ["grave rightArm"], { handedness }).malus("attack", { hand });
      expect([malus("main", "right"), malus("off", "right"), malus("off", "ambidextrous")]).toEqual([-3, -1, 0]);
    });

    test("will 4, resistance 6: a critical head wakes on 1 throw in 36, a very grave one on 3", () => {
      const throws = (severity) => {
        const { patient } = after(rules, [`${severity} head`], { ratings: { will: 4, resistance: 6 } });
        return everyThrow(DICE["2d5"]).filter((dice) => dice <= wakingTarget(patient, rules)).length;
      };
      expect(["critical", "veryGrave"].map(throws)).toEqual([1, 3]);
    });
  });
});

describe("by the book", () => {
  test("every attack is at risk, at any distance", () => {
    const far = { targets: [BANDIT], ground: mapWith([BANDIT, 99]) };
    for (const attempt of [{ action: "attack" }, spell("Fire")]) {
      expect(planOf(ARCHER, { ...attempt, ...far }, BOOK).refusal).toBeNull();
      expect(play(ARCHER, { ...attempt, ...far }, 3, BOOK).wounds.archer).toEqual(["light"]);
    }
  });

  test("traits, effects, conditions and manoeuvres do nothing, and their data is kept", () => {
    const ghost = foe("ghost", 11, { traits: { immune: ["mundane"] } });
    expect(play(ARCHER, { action: "attack", targets: [ghost] }, 9, BOOK).wounds.ghost).toEqual(["light"]);
    expect(whyNoManoeuvre(ARCHER, { manoeuvre: "guard" }, BOOK)).toBe("switchedOff");

    const blessing = { type: "effect", effects: [effect("Blessing", { "bonuses.all": 3 })] };
    const { patient } = new Table(D20, { unaffected: true }).order(blessing);
    const sleeper = under({ ...ARCHER, patient }, "asleep");
    const plan = planOf({ ...sleeper, patient: asPlayed(sleeper.patient, BOOK) }, { action: "attack" }, BOOK);
    expect(plan).toMatchObject({ refusal: null, modifiers: [{ kind: "rating" }] });
    expect(conditionsOf(asPlayed(sleeper.patient, D20))).toEqual(["asleep"]);
  });

  test("stays so when the GM changes games", () => {
    expect([D20, startingFrom(TWO_D5, BOOK)].map(isByTheBook)).toEqual([false, true]);
  });
});

describe("an older world plays as it did until its GM accepts the new defaults", () => {
  const OLD = defaultsOf(2);
  const ACCEPTED = withDefaults(OLD, figuresHeldBack(OLD, 2));
  const on = (metres) => ({ action: "attack", targets: [BANDIT], ground: mapWith([BANDIT, metres]) });
  const answers = { threshold: 11, threat: { shot: true } };
  const boss = foe("boss", 14, { mode: "hitPoints" });
  const frail = (rules) => new Table(rules, { ratings: { resistance: 2 } });

  test("accepting them gives today's game", () => {
    expect(ACCEPTED).toEqual(D20);
  });

  test.each([
    ["a wounded boss", (rules) => thresholdsOf(hurt(boss, "grave", "chest", rules), rules).attack, 14, 12],
    [
      "the worst face",
      (rules) => defend(hero("hero", { agility: 15 }), "dodge", BANDIT, {}, 1, rules).wounds.hero,
      [],
      ["light"],
    ],
    ["a punch at nine metres", (rules) => planOf(hero("hero"), on(9), rules).refusal, null, "outOfReach"],
    ["a long shot", (rules) => planOf(ARCHER, on(15), rules).modifiers.length, 1, 2],
    ["a shot in contact", (rules) => planOf(ARCHER, on(1), rules).modifiers.length, 1, 2],
    ["the risk of a shot", (rules) => planOf(ARCHER, on(1), rules).stakes.atStake, false, true],
    ["parrying a shot", (rules) => planOf(ARCHER, { action: "parry", answers }, rules).refusal, null, "noShield"],
    ["bleeding", (rules) => frail(rules).hit("critical", "chest").wound().dyingAt / MINUTE, 10, 4],
  ])("%s", (_, read, before, after) => {
    expect([OLD, ACCEPTED].map(read)).toEqual([before, after]);
  });
});
