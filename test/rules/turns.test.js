import { describe, expect, test } from "vitest";
import { reachTurn } from "../../src/rules/changes/turns";
import { ACTIONS } from "../../src/rules/ids";
import { whyUnable } from "../../src/rules/reading/ability";
import { isNotable } from "../../src/rules/state/event";
import { ailment, D20, DAY, MINUTE, Table, variant } from "./table";

const BREATHER = { type: "breather" };
const fighting = (round = 1, turn = 0, seat) => new Table().turn(round, turn, seat);

describe("a minor wound fades at the start of its bearer's next turn", () => {
  // A position of the tracker is written "round.turn".
  test.each([
    ["taken before their turn", 1, "1.0 1.1"],
    ["taken on their turn", 1, "1.1 1.2 2.0 2.1"],
    ["taken after their turn", 1, "1.2 2.0 2.1"],
    ["when they are first", 0, "1.0 1.1 2.0"],
    ["when they are alone", 0, "1.0 2.0"],
    ["when their turn is skipped", 1, "1.0 1.2"],
    ["when Next Round jumps over them", 2, "1.0 1.1 2.0"],
    ["when the tracker is first rewound", 1, "2.1 2.0 1.1 2.1 3.0 3.1"],
  ])("%s", (_, place, positions) => {
    const [taken, ...later] = positions.split(" ").map((position) => position.split(".").map(Number));
    const table = fighting(...taken, { place }).hit("minor");
    for (const step of later.slice(0, -1)) expect(table.turn(...step, { place }).severities).toEqual(["minor"]);
    expect(table.turn(...later.at(-1), { place }).told).toEqual(["faded"]);
    expect(table.events.some(isNotable)).toBe(false);
  });

  test("when the order is sorted again, at their new place", () => {
    const table = fighting().hit("minor");
    expect(table.turn(1, 1, { place: 3 }).severities).toEqual(["minor"]);
    expect(table.turn(1, 3, { place: 3 }).severities).toEqual([]);
  });

  test("once, however often the GM steps back and forward", () => {
    const table = fighting().hit("minor").hit("light").turn(1, 1);
    const { patient } = table;
    for (const turn of [0, 1, 0, 1, 0, 1]) expect(table.turn(1, turn).told).toEqual([]);
    expect(table.patient).toEqual(patient);
  });

  test("even if nobody was there to count the turn", () => {
    const table = fighting().hit("minor").hit("light");
    table.fight = { id: "fight", started: 2, ended: 2 };
    expect(table.hit("light").out).toBe(false);
  });

  test("and not by the clock while the fight goes on", () => {
    expect(fighting().hit("minor").wait(DAY).severities).toEqual(["minor"]);
  });
});

describe("a light wound in d20", () => {
  test("hinders for its bearer's next 3 turns, and keeps its slot", () => {
    const table = fighting(1, 1).hit("light");
    expect(table.turn(4, 1).malus("physical")).toBe(-1);
    expect(table.turn(4, 2).malus("physical")).toBe(0);
    expect(table.hit("light").hit("light").out).toBe(true);
  });

  test("to the head stuns for one turn", () => {
    const table = fighting().hit("light", "head");
    expect(table.turn(1, 1).statuses).toContain("stunned");
    expect(table.turn(1, 2).statuses).not.toContain("stunned");
  });

  test("stuns out of attacks and spells, but not of defences, unless the rules leave that to the table", () => {
    const refused = ({ patient, rules }) =>
      ACTIONS.filter((action) => whyUnable({ action }, patient, rules) === "stunned");
    const table = fighting().hit("light", "head");
    expect(refused(table.turn(1, 1))).toEqual(["attack", "kick", "throw", "cast"]);
    expect(refused(table.turn(1, 2))).toEqual([]);
    expect(refused(new Table(variant(D20, { track: { stunForbids: false } })).hit("light", "head"))).toEqual([]);
  });

  test("never hinders if the rules give it no turn", () => {
    expect(new Table(variant(D20, { track: { lightMalusTurns: 0 } })).hit("light").malus("physical")).toBe(0);
  });
});

describe("all that is counted in turns ends", () => {
  const battered = (table) => table.hit("minor").hit("light", "head").hit("grave", "leftLeg");

  test.each([
    ["with the fight", () => battered(fighting()).endFight()],
    ["when the fight is deleted", () => Object.assign(battered(fighting()), { fight: null }).wait(0)],
    ["when another fight begins", () => battered(fighting()).turn(1, 0, { id: "another" })],
    ["on a breather", () => battered(new Table()).order(BREATHER)],
    ["after a minute outside a fight", () => battered(new Table()).wait(MINUTE)],
  ])("%s, and nothing else does", (_, play) => {
    const table = play();
    expect(table.severities).toEqual(["light", "grave"]);
    expect([table.malus("mental"), table.malus("move")]).toEqual([0, -3]);
    expect(table.statuses).not.toContain("stunned");
  });

  test("but not before the minute is up", () => {
    const table = battered(new Table()).wait(MINUTE - 1);
    expect(table.run(reachTurn).told).toEqual([]);
    expect(table.malus("mental")).toBe(-1);
  });

  test("while a disease keeps its own clock", () => {
    const table = fighting()
      .order(ailment({ worsenHours: 24, ceiling: "grave" }))
      .endFight();
    table.faces = [1];
    expect(table.wait(DAY).severities).toEqual(["grave"]);
  });
});

test.each([0, 1])("wounds from an ambush count the fight's turns, for the combatant in place %i", (place) => {
  const table = new Table().hit("minor").hit("light", "head").turn(1, 0, { place });
  expect(table.severities).toEqual(place === 0 ? ["light"] : ["minor", "light"]);
  expect(table.turn(1, place, { place }).statuses).toEqual(["light", "stunned"]);
  expect(table.turn(3, place, { place }).malus("mental")).toBe(-1);
  expect(table.turn(3, place + 1, { place }).malus("mental")).toBe(0);
});

describe("someone put out by a minor wound", () => {
  const felled = () => fighting().hit("light").hit("light").hit("minor");

  test("stays out when it fades", () => {
    const table = felled().turn(1, 1);
    expect(table.told).toEqual(["faded", "staysOut"]);
    expect(table.turn(9, 1).out).toBe(true);
  });

  test.each([
    ["the fight ends", (table) => table.endFight()],
    ["the fight is deleted", (table) => Object.assign(table, { fight: null }).wait(0)],
    ["someone gives first aid", (table) => table.order({ type: "firstAid", by: "" })],
    ["someone heals them", (table) => table.order({ type: "examine", wound: "wound1", by: "" }).heal()],
  ])("is back when %s", (_, play) => {
    expect(play(felled().turn(1, 1)).told).toContain("back");
  });

  test("is not said to stay out by the breather that gets them up", () => {
    expect(felled().order(BREATHER).told).toEqual(["malusEnded", "malusEnded", "faded", "back"]);
  });

  test("is back after a minute outside a fight", () => {
    expect(new Table().hit("light").hit("light").hit("minor").wait(MINUTE).out).toBe(false);
  });
});

test("a minor wound that is not what keeps someone out frees its slot", () => {
  const table = fighting().hit("minor").hit("critical").turn(1, 1);
  expect(table.told).toEqual(["faded"]);
  expect(table.hit("light").hit("light").order({ type: "close", wound: "wound2" }).out).toBe(false);
});
