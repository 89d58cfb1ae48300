import { describe, expect, test } from "vitest";
import { thresholdsOf } from "../../src/rules/fight/thresholds";
import { BARE_HANDS } from "../../src/rules/state/blow";
import { defend, hurt, mapWith, planOf, play, under } from "./arena";
import { armour, foe, hero, spell, weapon } from "./contenders";
import { D20 } from "./table";

const SWORD = weapon("Sword", { id: "sword", parry: 3 });
const BOW = weapon("Bow", { id: "bow", ranged: true, range: 40 });
const SLING = weapon("Sling", { ranged: true, range: 20 });
const ARCHER = hero("archer", {}, [BOW, SWORD]);
const WOLF = foe("wolf", 11, {}, [weapon("Fangs")]);
const SLINGER = foe("slinger", 11, {}, [SLING]);

const at = (target, metres, more = {}, ...others) => ({
  action: "attack",
  targets: [target],
  ground: mapWith([target, metres], ...others),
  ...more,
});
const terms = ({ modifiers }) => modifiers.filter(({ value }) => value < 0).map(({ kind, value }) => [kind, value]);

describe("on a map", () => {
  test("Attack picks a weapon that reaches, and the fighter's own choice when it does", () => {
    expect([1, 9].map((metres) => planOf(ARCHER, at(WOLF, metres)).wielded)).toEqual(["Sword", "Bow"]);
    expect(planOf({ ...ARCHER, prefers: "bow" }, at(WOLF, 1)).wielded).toBe("Bow");
    expect(planOf({ ...ARCHER, prefers: "sword" }, at(WOLF, 9)).wielded).toBe("Bow");
  });

  test.each([
    ["a sword", SWORD, 2, "outOfReach"],
    ["a pike of 3 metres", weapon("Pike", { range: 3 }), 3, null],
    ["a bow", BOW, 40, null],
    ["a bow", BOW, 41, "outOfRange"],
    ["a shot with no range", weapon("Bolt", { ranged: true }), 900, null],
  ])("%s, %#", (_, item, metres, refusal) => {
    expect(planOf(hero("hero", {}, [item]), at(WOLF, metres, { item })).refusal).toBe(refusal);
  });

  test("a spell has a range too, even one that is no attack", () => {
    const item = { ...spell("Charm").item, harm: null, range: 10 };
    expect([10, 11].map((metres) => planOf(ARCHER, at(WOLF, metres, { action: "cast", item })).refusal)).toEqual([
      null,
      "outOfRange",
    ]);
  });

  test("a shot takes −2 beyond half its range, and −2 with a standing foe in contact", () => {
    expect(terms(planOf(ARCHER, at(SLINGER, 20)))).toEqual([]);
    expect(terms(planOf(ARCHER, at(SLINGER, 21, {}, [WOLF, 1])))).toEqual([
      ["longShot", -2],
      ["pressed", -2],
    ]);
    expect(terms(planOf(ARCHER, at(SLINGER, 20, {}, [hurt(WOLF, "grave", "chest"), 1])))).toEqual([]);
    expect(planOf(SLINGER, at(ARCHER, 11)).imposes).toBe(9);
  });
});

describe("a shot or a spell puts its maker at risk when someone can strike back", () => {
  const source = (attempt) => play(ARCHER, { item: BOW, ...attempt }, 2).orders[0]?.order.source;

  test.each([
    ["a target in contact", at(WOLF, 1), "wolf · Fangs"],
    ["a target whose shot carries that far", at(SLINGER, 20), "slinger · Sling"],
    ["another foe in contact", at(SLINGER, 30, {}, [WOLF, 1]), "wolf · Fangs"],
    ["a target with no shot", at(WOLF, 9), undefined],
    ["a target whose shot falls short", at(SLINGER, 21), undefined],
    ["a target with a spell", at({ ...WOLF, spells: [spell("Fire").item] }, 9), "wolf"],
    ["a spell at a target in contact", at(WOLF, 1, spell("Fire")), "wolf · Fangs"],
  ])("%s", (_, attempt, expected) => {
    expect(source(attempt)).toBe(expected);
    expect(planOf(ARCHER, { item: BOW, ...attempt }).sheltered).toBe(expected === undefined);
  });
});

describe("with no map", () => {
  const shot = { action: "attack", item: BOW, targets: [WOLF], ground: { gaps: {}, foes: [WOLF] } };

  test("everyone is within reach, and a shot takes no malus", () => {
    expect(planOf(ARCHER, shot)).toMatchObject({ refusal: null, stakes: { atStake: true } });
    expect(terms(planOf(ARCHER, shot))).toEqual([]);
  });

  test("the distant neither give nor take blows in melee, and shoot in safety", () => {
    const distant = under(ARCHER, "distant");
    expect(planOf(distant, { ...shot, item: SWORD }).refusal).toBe("outOfReach");
    expect(planOf(WOLF, { action: "attack", targets: [distant] }).refusal).toBe("outOfReach");
    expect(planOf(distant, shot)).toMatchObject({ refusal: null, stakes: { atStake: false } });
    expect(planOf(distant, { ...shot, targets: [SLINGER] }).stakes.atStake).toBe(true);
  });
});

describe("against a shot", () => {
  const answers = { threshold: 11, threat: { ...BARE_HANDS, shot: true } };

  test("only a shield parries, even where the sword is better", () => {
    const shielded = hero("hero", {}, [SWORD, armour("Buckler", "shield", [], 0, { parry: 1 })]);
    expect(planOf(ARCHER, { action: "parry", answers }).refusal).toBe("noShield");
    expect(planOf(shielded, { action: "parry", answers })).toMatchObject({ refusal: null, wielded: "Buckler" });
  });

  test("someone who is held and has no shield takes it with no roll", () => {
    expect(defend(under(ARCHER, "held"), "dodge", SLINGER, {}).verdicts).toMatchObject([{ helpless: true }]);
  });

  test("an NPC with no shield can only dodge, so its bad leg counts", () => {
    const lame = hurt(foe("knight", 15, { mode: "track" }, [SWORD]), "grave", "leftLeg");
    expect([thresholdsOf(lame, D20).defence, planOf(ARCHER, at(lame, 9)).threshold]).toEqual([15, 12]);
  });
});
