import { describe, expect, test } from "vitest";
import { leaveFight } from "../../src/rules/changes/turns";
import { whyUnable } from "../../src/rules/reading/ability";
import { nextSpellCost } from "../../src/rules/reading/condition";
import { D20, DAY, MINUTE, REST, Table, TWO_D5, variant } from "./table";

const cost = (table) => nextSpellCost(table.patient, table.moment);
const ban = ({ patient, rules }) => whyUnable({ action: "cast" }, patient, rules);
const burnt = (rules, patient) => new Table(rules, patient).cast().cast().cast();
const potion = (steps) => ({ type: "manaPotion", name: "Potion", steps });

describe("spells in a row", () => {
  test("the second gives fatigue, and the third turns that same wound into mana burn", () => {
    const table = new Table().turn(1, 1);
    expect(cost(table)).toBe("free");
    expect(cost(table.cast().turn(2, 1))).toBe("fatigue");
    expect(table.cast().statuses).toEqual(["light", "fatigued"]);
    expect([cost(table.turn(3, 1)), ban(table)]).toEqual(["manaBurn", null]);
    expect(table.cast().statuses).toEqual(["grave", "manaBurn"]);
    expect(Object.keys(table.patient.wounds)).toEqual(["wound1"]);
    expect(ban(table)).toBe("manaBurn");
  });

  test("a whole turn of one's own without casting ends the row", () => {
    const table = new Table().turn(1, 1).cast();
    expect(cost(table.turn(2, 1))).toBe("fatigue");
    expect(cost(table.turn(2, 2))).toBe("fatigueAfterFight");
    expect(table.turn(3, 1).cast().severities).toEqual([]);
  });

  test("outside a fight, a breather or a minute ends it", () => {
    expect(cost(new Table().cast().wait(MINUTE - 1))).toBe("fatigue");
    expect(cost(new Table().cast().wait(MINUTE))).toBe("free");
    expect(cost(new Table().cast().order({ type: "breather" }))).toBe("free");
  });

  test("a row begun just before a fight goes on into its first turn", () => {
    const table = new Table().cast().turn(1, 0);
    expect(cost(table.turn(1, 1))).toBe("fatigue");
    expect(cost(table.turn(1, 2))).toBe("free");
  });

  test("there is one exhaustion wound at most", () => {
    expect(burnt().cast().severities).toEqual(["grave"]);
    expect(new Table().cast().cast().wait(MINUTE).cast().cast().severities).toEqual(["light"]);
    expect(burnt().hit("light", "general", { origin: "exhaustion" }).told).toEqual(["alreadyAffected"]);
  });

  test("fatigue can fill the light row", () => {
    expect(new Table().hit("light").hit("light").cast().cast().out).toBe(true);
  });

  test("only tracked characters tire, and only if the rules say so", () => {
    expect(burnt(D20, { mode: "hitPoints" }).severities).toEqual([]);
    expect(cost(burnt(D20, { mode: "status" }))).toBe("free");
    expect(burnt(variant(D20, { exhaustion: { enabled: false } })).severities).toEqual([]);
  });
});

describe("the end of a fight", () => {
  const twoSpells = () => new Table().turn(1, 1).cast().turn(3, 1).cast();

  test("tires whoever cast several spells in it, even with pauses", () => {
    expect(twoSpells().endFight().statuses).toEqual(["light", "fatigued"]);
    expect(new Table().turn(1, 1).cast().endFight().statuses).toEqual([]);
  });

  test("does so after a breather in the fight, and when the fight is deleted", () => {
    expect(twoSpells().order({ type: "breather" }).endFight().severities).toEqual(["light"]);
    expect(Object.assign(twoSpells(), { fight: null }).wait(0).severities).toEqual(["light"]);
  });

  test("does so once", () => {
    expect(twoSpells().run(leaveFight).order(potion(1)).endFight().severities).toEqual([]);
  });

  test("adds nothing to someone already tired, or dead", () => {
    expect(twoSpells().cast().endFight().severities).toEqual(["light"]);
    expect(twoSpells().order({ type: "fate", fate: "dead" }).endFight().severities).toEqual([]);
  });

  test("does not carry its spells over to the next", () => {
    const table = new Table().turn(1, 1).cast().turn(1, 1, { id: "next" }).cast();
    expect(table.endFight().severities).toEqual([]);
  });
});

describe("recovering from exhaustion", () => {
  test("takes good rest, a step a day, with no care", () => {
    const table = burnt()
      .wait(9 * DAY)
      .rest(9, { ...REST, comfort: false });
    expect(table.severities).toEqual(["grave"]);
    expect([table.rest(1).severities, ban(table)]).toEqual([["light"], null]);
    expect(table.rest(1).severities).toEqual([]);
  });

  test("in 2d5, magic stays forbidden until the wound is back to light", () => {
    const table = burnt(TWO_D5);
    expect([table.rest(1).severities, ban(table)]).toEqual([["serious"], "manaBurn"]);
    expect(ban(table.rest(1))).toBeNull();
  });

  test("a mana potion heals one or two steps, and is not wasted on the rested", () => {
    expect(burnt().order(potion(1)).severities).toEqual(["light"]);
    expect(burnt().order(potion(2)).severities).toEqual([]);
    expect(new Table().cast().cast().order(potion(2)).told).toEqual(["healed"]);
    expect(new Table().order(potion(1)).refusal).toBe("nothingToTreat");
  });

  test("someone else's magic works, never the caster's own", () => {
    expect(burnt().heal("wound1", { self: true }).refusal).toBe("ownExhaustion");
    expect(burnt().heal().severities).toEqual(["light"]);
  });
});

test("fatigue at the end of a fight hinders for a minute", () => {
  const table = new Table().turn(1, 1).cast().turn(3, 1).cast().endFight();
  expect([table.wait(59).malus("mental"), table.wait(1).malus("mental")]).toEqual([-1, 0]);
});
