import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PEOPLE } from "../../packs/actors/people.mjs";
import { ITEMS } from "../../packs/items/index.mjs";
import {
  budgetOf,
  CALLINGS,
  callingsUnder,
  carryOf,
  choicesFor,
  faultsOf,
  oddsAgainstBandit,
  stepPick,
  stepRating,
  tallyOf,
} from "../../src/rules/creation";
import { thresholdsOf } from "../../src/rules/fight";
import { inForce } from "../../src/rules/rulesets";
import { armour, foe, hero, spell, weapon } from "./contenders";
import { D20, TWO_D5 } from "./table";

const WARES = ITEMS.filter(({ type, system }) => type === "skill" || type === "spell" || system.price).map(
  ({ _id, type, system: { price = 0, weight = 0, quantity = 1 } }) => ({
    key: _id.replace(/0+$/, ""),
    kind: type === "skill" || type === "spell" ? type : "goods",
    price,
    weight,
    lot: type === "gear" || type === "remedy" ? quantity : null,
    held: 0,
  }),
);
const NEW = { ratings: {}, coins: 0, reopened: false };
const holding = (held) => WARES.map((ware) => ({ ...ware, held: held[ware.key] ?? 0 }));
const budgetUnder = (rules) => budgetOf(NEW, WARES, rules);
const withFigures = (figures, rules = D20) => ({ ...rules, creation: { ...rules.creation, ...figures } });
const hiding = (hidden) => ({
  ...D20,
  ratings: D20.ratings.map((one) => ({ ...one, hidden: hidden.includes(one.id) })),
});

const OWN = {
  combat: "steel",
  vigour: "blood",
  resistance: "blood",
  agility: "grace",
  beauty: "grace",
  will: "soul",
  magic: "soul",
  perception: "wits",
};
const renamed = (uses) => Object.fromEntries(Object.entries(uses).map(([use, id]) => [use, OWN[id]]));
const GUILD = {
  ...D20,
  ratings: [...new Set(Object.values(OWN))].map((id) => ({ id, name: id, hidden: false })),
  reads: renamed(D20.reads),
  roll: { ...D20.roll, ratings: renamed(D20.roll.ratings) },
};

const BUDGET = budgetUnder(D20);
const SOLDIER = choicesFor("soldier", BUDGET, D20);
const faultsWith = ({ ratings, picks }) =>
  faultsOf({ ratings: { ...SOLDIER.ratings, ...ratings }, picks: { ...SOLDIER.picks, ...picks } }, BUDGET);

describe("the budget", () => {
  test("is 38 points from 2 to 7, 6 for skills and a purse, and only Magic may be 0", () => {
    expect(BUDGET).toMatchObject({ points: 38, skillPoints: 6, skillHighest: 3, purse: 100 });
    expect([...BUDGET.ranges].filter(([, { min, max }]) => min !== 2 || max !== 7)).toEqual([
      ["magic", { min: 0, max: 7 }],
    ]);
    expect(carryOf({ vigour: 6 }, D20)).toBe(30);
  });

  test.each([
    [{ ratings: { will: 7 } }, { type: "points", over: 2 }],
    [{ ratings: { combat: 8, will: 4 } }, { type: "rating", rating: "combat", min: 2, max: 7 }],
    [{ ratings: { beauty: 1 } }, { type: "rating", rating: "beauty", min: 2, max: 7 }],
    [{ ratings: { beauty: 3.5 } }, { type: "rating", rating: "beauty", min: 2, max: 7 }],
    [{ picks: { lore: 1 } }, { type: "skillPoints", over: 1 }],
    [{ picks: { athletics: 4, vigilance: 0 } }, { type: "count", key: "athletics", min: 0, max: 3 }],
    [{ picks: { plate: -1 } }, { type: "count", key: "plate", min: 0, max: 1 }],
    [{ picks: { helmet: 1 } }, { type: "coins", over: 35 }],
    [{ picks: { riding: 0, healingTouch: 1 } }, { type: "noMagic", rating: "magic" }],
  ])("refuses %j", (changes, fault) => {
    expect(faultsWith(changes)).toEqual([fault]);
  });

  test("counts no coins where belongings are off", () => {
    const budget = budgetUnder({ ...D20, additions: { ...D20.additions, belongings: false } });
    expect(tallyOf({ ...SOLDIER, picks: { plate: 1 } }, budget)).toMatchObject({ coins: null, weight: 22 });
  });

  test("steps stay within bounds, and arrows come by the quiver", () => {
    expect(stepRating(SOLDIER, "combat", 1, BUDGET).combat).toBe(7);
    expect(stepRating(SOLDIER, "will", 1, BUDGET).will).toBe(6);
    const picks = stepPick(SOLDIER, "arrows", 1, BUDGET);
    expect(picks.arrows).toBe(20);
    expect(stepPick({ ...SOLDIER, picks }, "arrows", -2, BUDGET)).toEqual(SOLDIER.picks);
  });

  test("what a blank character was given comes on top, and cannot be sold", () => {
    const budget = budgetOf({ ...NEW, coins: 7 }, holding({ mail: 1, lore: 2 }), D20);
    expect(tallyOf(choicesFor(null, budget, D20), budget)).toMatchObject({ points: 0, skillPoints: 6, coins: 107 });
    expect(faultsOf({ ...SOLDIER, picks: { mail: 0 } }, budget)).toEqual([
      { type: "count", key: "mail", min: 1, max: 1 },
    ]);
    expect(choicesFor("soldier", budget, D20).picks).toEqual(SOLDIER.picks);
  });

  test("a reopened character keeps the worth of all that it has earned", () => {
    const start = { ratings: { ...SOLDIER.ratings, combat: 9 }, coins: 30, reopened: true };
    const budget = budgetOf(start, holding({ mail: 1, athletics: 5, lore: 2, light: 1 }), D20);
    const untouched = { ratings: {}, picks: {} };
    expect(faultsOf(untouched, budget)).toEqual([]);
    expect(tallyOf(untouched, budget)).toMatchObject({ ratings: start.ratings, points: 0, skillPoints: 0, coins: 30 });
    expect(tallyOf(choicesFor("soldier", budget, D20), budget)).toMatchObject({
      points: 0,
      skillPoints: 2,
      coins: 130,
    });
  });

  test("figures are locked only while creation and experience are both on", () => {
    const isLocked = (off) => inForce({ ...D20, additions: { ...D20.additions, [off]: false } }).creation.locked;
    expect(["armour", "creation", "experience"].map(isLocked)).toEqual([true, false, false]);
  });
});

describe("the callings", () => {
  test.each(CALLINGS)("%s spends every point, and affords and carries its whole kit", (id) => {
    const choices = choicesFor(id, BUDGET, D20);
    const { points, skillPoints, weight } = tallyOf(choices, BUDGET);
    expect([faultsOf(choices, BUDGET), points, skillPoints]).toEqual([[], 0, 0]);
    expect(weight).toBeLessThan(carryOf(choices.ratings, D20) * 0.6);
    const lavish = withFigures({ purse: 10_000, skillPoints: 100, carryPerPoint: 100 });
    expect(choicesFor(id, budgetUnder(lavish), lavish)).toEqual(choices);
    expect(ITEMS.filter(({ _id, type }) => type === "weapon" && choices.picks[_id.replace(/0+$/, "")])).not.toEqual([]);
  });

  test("follow a guild's own five ratings", () => {
    const budget = budgetUnder(GUILD);
    const [soldier, mage] = ["soldier", "mage"].map((id) => choicesFor(id, budget, GUILD).ratings);
    expect([budget.points, budget.ranges.get("soul").min]).toEqual([24, 2]);
    expect(Object.keys(soldier)).toEqual(["steel", "blood", "grace", "soul", "wits"]);
    expect([soldier.steel, mage.soul]).toEqual([soldier, mage].map((ratings) => Math.max(...Object.values(ratings))));
    expect(soldier.steel - mage.steel).toBeGreaterThan(2);
  });

  test("are six in a game with no Magic", () => {
    expect(callingsUnder(D20)).toEqual(CALLINGS);
    expect(callingsUnder(hiding(["magic"]))).toEqual(CALLINGS.slice(0, 6));
  });

  test("with none, the ratings that are not given share what is left", () => {
    const choices = choicesFor(null, BUDGET, D20, { combat: 7, magic: 0 });
    expect(choices).toMatchObject({ ratings: { combat: 7, magic: 0 }, picks: {} });
    expect(tallyOf(choices, BUDGET).points).toBe(0);
    expect(choicesFor(null, BUDGET, D20).ratings).toMatchObject({ combat: 5, agility: 5, magic: 4, beauty: 4 });
  });

  test("stay within any budget that a GM may set", () => {
    const figures = fc.record({
      points: fc.nat(120),
      lowest: fc.nat(4),
      highest: fc.integer({ min: 4, max: 12 }),
      skillPoints: fc.nat(8),
      skillHighest: fc.nat(4),
      purse: fc.nat(150),
      carryPerPoint: fc.nat(6),
    });
    const games = fc.oneof(fc.constant(GUILD), fc.subarray(Object.keys(OWN), { maxLength: 7 }).map(hiding));
    fc.assert(
      fc.property(figures, games, (figures, game) => {
        const rules = withFigures(figures, game);
        const budget = budgetUnder(rules);
        for (const id of [null, ...callingsUnder(rules)]) {
          const choices = choicesFor(id, budget, rules);
          const { points, weight } = tallyOf(choices, budget);
          expect([faultsOf(choices, budget), points]).toEqual([[], 0]);
          expect(weight).toBeLessThanOrEqual(carryOf(choices.ratings, rules));
        }
      }),
      { numRuns: 40 },
    );
  });
});

describe("the odds against a bandit", () => {
  const oddsOf = (ratings, equipped, more) => oddsAgainstBandit({ ...hero("hero", ratings, equipped), ...more }, D20);

  test("are against the compendium's, with the best attack and the better defence", () => {
    const { threshold } = PEOPLE.find(({ _id }) => _id.startsWith("npcBandit")).system;
    // 7 + 1 beats 13 on a 6 or more; a dodge at +5 is worse than a parry at +7.
    expect(oddsOf({ combat: 7 }, [weapon("Sword", { attack: 1 })])).toMatchObject({
      threshold,
      hits: 0.75,
      defends: 0.7,
    });
    expect(oddsOf({ combat: 2, magic: 7 }, [], { spells: [spell("Fire").item] }).hits).toBe(0.7);
  });

  test("are eased in the 2d5 game as its bandit is, whatever the ordinary threshold", () => {
    const rules = { ...TWO_D5, roll: { ...TWO_D5.roll, threshold: 15 } };
    expect(oddsAgainstBandit(hero("hero"), rules).threshold).toBe(thresholdsOf(foe("bandit", 13), rules).attack);
  });

  test("count armour, and no bow that has no arrows", () => {
    const mail = armour("Mail", "body", ["chest", "abdomen"], 3);
    expect(oddsOf({}, [mail]).grave).toBeLessThan(oddsOf({}, []).grave);
    const bow = weapon("Bow", { attack: 3, ranged: true, ammunition: { stack: "", left: 0 } });
    expect(oddsOf({}, [bow]).hits).toBe(oddsOf({}, []).hits);
  });
});
