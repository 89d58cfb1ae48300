import { expect, test } from "vitest";
import { DATA_FORMAT } from "../../src/migrations/format";
import { RULESET_MIGRATIONS } from "../../src/migrations/ruleset-migrations";
import { defaultsOf, figuresHeldBack, loadRuleset, migrateRuleset, withDefaults } from "../../src/migrations/rulesets";
import { RULESET_FORMAT } from "../../src/rules/ruleset";
import { D20 } from "../../src/rules/rulesets/d20";
import { RULESETS } from "../../src/rules/rulesets/games";
import { changed, faultsOf, FORMAT_1 } from "../rules-file/support.js";
import { byId, savedWorld } from "./saved-world.js";

/** As if stunning and the off hand's malus were new, and `poisonFrom` had had another name. */
const steps = [
  {
    format: 2,
    added: { "track.stunTurns": 0, "locations.offHand": 0 },
    convert: ({ venomFrom, ...rules }) => ({ ...rules, poisonFrom: venomFrom }),
  },
];
const kept = changed({ format: 2, "track.stunTurns": 0, "locations.offHand": 0 });
const old = changed({
  format: 1,
  "track.stunTurns": undefined,
  "locations.offHand": undefined,
  poisonFrom: undefined,
  venomFrom: "light",
});

test("older rules get the figures that keep their game, and a step can rename a key", () => {
  const before = structuredClone(old);
  expect(migrateRuleset(old, steps)).toEqual(kept);
  expect(old).toEqual(before);
});

test("a figure that older rules already state is kept, in any letter case", () => {
  const { track, ...rest } = old;
  expect(migrateRuleset({ ...rest, TRACK: { ...track, STUN_TURNS: 4 } }, steps).track.stunTurns).toBe(4);
});

test("what is not older rules comes back as it is", () => {
  for (const data of [kept, { format: 9 }, { format: "soon" }, "d20", null])
    expect(migrateRuleset(data, steps)).toBe(data);
});

test("a mistake in older rules is still named", () => {
  const rules = JSON.parse(FORMAT_1);
  expect(faultsOf(loadRuleset({ ...rules, track: 3 }))).toEqual(["track group"]);
  expect(faultsOf(loadRuleset({ ...rules, Track: rules.track }))).toEqual(["Track repeated"]);
});

test("a world that never chose rules keeps the defaults of its own format", () => {
  expect(defaultsOf(1, steps)).toEqual({ ...kept, format: RULESET_FORMAT });
  expect(defaultsOf(2, steps)).toEqual(D20);
});

test("the shipped steps give the same game to a world that stored the old defaults and to one that stored none", () => {
  const stored = JSON.parse(byId(savedWorld().world.Setting)["blessures.rules"].value);
  const { rules } = loadRuleset(stored);
  expect(rules).toEqual(defaultsOf(1));
  expect(withDefaults(rules, figuresHeldBack(rules, 1))).toEqual(D20);
});

test("a figure is offered only while it is held back, and only if the game's default differs", () => {
  expect(figuresHeldBack(kept, 1, steps)).toEqual(["track.stunTurns", "locations.offHand"]);
  expect(figuresHeldBack(kept, 2, steps)).toEqual([]);
  expect(figuresHeldBack(changed({ "track.stunTurns": 5 }), 1, steps)).toEqual([]);
  expect(figuresHeldBack(RULESETS["2d5"], 1, steps)).toEqual([]);
});

test("taking the new defaults changes nothing else of a variant", () => {
  const variant = changed({ "track.stunTurns": 0, "roll.threshold": 13 });
  expect(withDefaults(variant, ["track.stunTurns"])).toEqual(changed({ "roll.threshold": 13 }));
});

test("the shipped steps lead one by one to the current format, which is also the data's", () => {
  expect([1, ...RULESET_MIGRATIONS.map(({ format }) => format)]).toEqual(
    Array.from({ length: RULESET_FORMAT }, (_, index) => index + 1),
  );
  expect(RULESET_FORMAT).toBe(DATA_FORMAT);
});

test("rules of format 1 keep the new figures without effect, and are offered them", () => {
  const { rules } = loadRuleset(JSON.parse(FORMAT_1));
  expect([rules.track.stunForbids, rules.convalescenceMalus]).toEqual([false, 0]);
  expect(figuresHeldBack(rules, 1)).toEqual([
    "track.stunForbids",
    "convalescenceMalus",
    "load.slows",
    "crowd.extraTarget",
    ...figuresHeldBack(defaultsOf(2), 2),
  ]);
});
