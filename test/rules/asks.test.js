import { describe, expect, test } from "vitest";
import { planAnswers, resolveAnswer, takesPart } from "../../src/rules/asks/answer";
import { fallOf } from "../../src/rules/asks/hazard";
import { tally } from "../../src/rules/asks/tally";
import { oddsOfWounds } from "../../src/rules/fight/odds";
import { rollLocation } from "../../src/rules/rolls/exchange";
import { sum } from "../../src/rules/rolls/modifier";
import { BARE_HANDS, isTurned } from "../../src/rules/state/blow";
import { NO_AILMENT } from "../../src/rules/state/wound";
import { Game } from "./game";
import { blow, D20, newPatient, TWO_D5 } from "./table";

const MAIL = {
  kind: "armour",
  name: "Mail",
  slot: "body",
  covers: ["chest"],
  protection: { slashing: 3, piercing: 3, blunt: 3, other: 3 },
  parry: 0,
  dodge: 0,
};
const CHEST = () => 5;
const FLUX = { name: "Flux", ailment: { ...NO_AILMENT, key: "flux", threshold: 11 } };

const fighter = (patient = newPatient(), equipped = []) => ({
  uuid: "a",
  name: "A",
  patient,
  threshold: null,
  equipped,
});
const hazard = (harm = {}, wounds = true) => ({ harm: { ...BARE_HANDS, ...harm }, wounds });
const ways = (...actions) => actions.map((action) => ({ action }));

function wounded(...blows) {
  const game = new Game();
  for (const one of blows) game.post(one);
  return game.patient;
}

function answer(who, action, demand, dice, rules = D20) {
  const [plan] = planAnswers(who, ways(action), demand, rules);
  const { verdicts, orders } = resolveAnswer(plan, plan.rolls ? dice : null, rules, CHEST);
  return { ...verdicts[0], orders: orders.map(({ order }) => order) };
}

test("the wounded take part in a check, and neither the dead nor those who are away do", () => {
  const well = newPatient();
  expect(takesPart(wounded(blow("critical", "chest")))).toBe(true);
  expect(takesPart({ ...well, fate: { ...well.fate, dead: true } })).toBe(false);
  expect(takesPart({ ...well, regimen: { ...well.regimen, mode: "away" } })).toBe(false);
});

describe("an answer", () => {
  test("risks nothing in a plain check, even a dodge", () => {
    const result = answer(fighter(), "dodge", { threshold: 14, hazard: null }, 2);
    expect(result).toMatchObject({ success: false, margin: 7, orders: [] });
  });

  test("to a hazard wounds by its margin, less armour", () => {
    const fire = { threshold: 14, hazard: hazard({ damageType: "fire" }) };
    expect(answer(fighter(), "dodge", fire, 2).orders).toMatchObject([{ severity: "grave", damageType: "fire" }]);
    expect(answer(fighter(newPatient(), [MAIL]), "dodge", fire, 2).orders).toMatchObject([{ severity: "light" }]);
    expect(isTurned(answer(fighter(newPatient(), [MAIL]), "dodge", fire, 7).orders[0])).toBe(true);
    expect(answer(fighter(), "dodge", fire, 10).orders).toEqual([]);
  });

  test("to a fall is a move against 8 plus its metres, and armour does not count", () => {
    const fall = fallOf(6.5, "Fall", D20);
    expect([fall.threshold, fall.test.actions]).toEqual([14, ["move"]]);
    expect(answer(fighter(newPatient(), [MAIL]), "move", fall, 2).orders).toMatchObject([{ severity: "grave" }]);
    // Under 2d5 it moves a target of 5 down by 1.
    expect(answer(fighter(), "move", fallOf(6, "", TWO_D5), 6, TWO_D5)).toMatchObject({ goal: 4, margin: 2 });
  });

  test("gives an ailment after the blow, or at once where there is no blow", () => {
    const types = (wounds) =>
      answer(fighter(), "resist", { threshold: 14, hazard: hazard({ poison: FLUX }, wounds) }, 2).orders.map(
        ({ type }) => type,
      );
    expect([types(true), types(false)]).toEqual([["wound", "poison"], ["ailment"]]);
  });

  test("offers the best defence first", () => {
    const lame = fighter(wounded(blow("grave", "leftLeg")));
    const plans = planAnswers(lame, ways("dodge", "parry"), { threshold: 11, hazard: hazard() }, D20);
    expect(plans.map(({ action, modifiers }) => [action, sum(modifiers)])).toEqual([
      ["parry", 5],
      ["dodge", 2],
    ]);
  });

  test("of someone who is down is the worst roll to a hazard, a real one to resist, and refused otherwise", () => {
    const down = fighter(wounded(blow("critical", "chest")));
    const plan = (demand, ...actions) => planAnswers(down, ways(...actions), { threshold: 11, ...demand }, D20);
    expect(plan({ hazard: hazard() }, "parry", "dodge")).toMatchObject([{ action: "dodge", rolls: false }]);
    expect(plan({ hazard: hazard() }, "resist")).toMatchObject([{ rolls: true, refusal: null }]);
    expect(plan({ hazard: null }, "perception")).toMatchObject([{ refusal: "out" }]);
    expect(answer(down, "dodge", { threshold: 11, hazard: hazard() })).toMatchObject({ helpless: true, margin: 10 });
  });
});

describe("a hazard that reaches only some parts", () => {
  const everyPlace = (reaches, body) => {
    let size = 0;
    const place = (face) =>
      rollLocation({ ...BARE_HANDS, reaches }, D20, (faces) => ((size = faces), face), { body }).location;
    place(1);
    return [...new Set(Array.from({ length: size || 1 }, (_, face) => place(face + 1)))];
  };

  test("falls on those of each body plan, or on the whole of a body that has none", () => {
    expect(everyPlace(["leg"], "humanoid")).toEqual(["rightLeg", "leftLeg"]);
    expect(everyPlace(["leg"], "serpent")).toEqual(["tail"]);
    expect(everyPlace(["arm"], "quadruped")).toEqual(["general"]);
  });

  test("has odds that count only the armour of those parts", () => {
    const turned = (reaches) =>
      oddsOfWounds(5, 11, { victim: fighter(newPatient(), [MAIL]), harm: { ...BARE_HANDS, reaches } }, D20).turned;
    expect([turned(["leg"]), turned(["chest"])]).toEqual([0, 0.15]);
  });
});

describe("a tally", () => {
  /** A lead of 3 is a success by 3, and one of −3 a failure by 3. */
  const seats = (leads) =>
    leads.map((lead, index) => ({
      actor: "abcde"[index],
      verdict: lead === null ? null : { success: lead > 0, margin: Math.abs(lead) },
    }));

  test.each([
    [[1, 1, -1, -1], true],
    [[1, -1, -1], false],
    [[1, null, null], null],
    [[1, 1, null, null], true],
    [[-1, -1, null, null], null],
    [[-1, -1, -1, null], false],
    [[null], null],
    [[], null],
  ])("of %j gives the group %s", (leads, success) => {
    expect(tally(seats(leads), "", D20).success).toBe(success);
  });

  test("follows the share that the rules ask for", () => {
    expect(tally(seats([1, 1, -1]), "", { ...D20, checks: { ...D20.checks, groupPercent: 100 } }).success).toBe(false);
  });

  test("between characters goes to the better margin, even of two failures, and a tie to nobody", () => {
    const results = (leads) => Object.fromEntries(tally(seats(leads), "b", D20).results);
    expect(results([-1, -4])).toMatchObject({ a: { success: true, margin: 3 }, b: { success: false, margin: 3 } });
    expect(results([2, 2])).toMatchObject({ a: { success: false, tie: true }, b: { success: false, tie: true } });
    expect(results([2, null])).toEqual({});
  });

  test("measures a group against one rival, who is no part of it", () => {
    const { size, passed, success, results } = tally(seats([5, 3, 1]), "b", D20);
    expect([size, passed, success, results.get("b").success]).toEqual([2, 1, true, false]);
  });
});
