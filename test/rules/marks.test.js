import { expect, test } from "vitest";
import { planAttempt } from "../../src/rules/fight/plan";
import { readyMadeMark, troubleId, worseMarks } from "../../src/rules/reading/marks";
import { modifierKey } from "../../src/rules/rolls/modifier";
import { blankMark } from "../../src/rules/state/patient";
import { newsLines } from "../../src/views/chat/news";
import { weapon } from "./contenders";
import { Game } from "./game";
import { D20, Table } from "./table";

const marking = (id, kind) => ({
  type: "mark",
  id,
  mark: { ...blankMark(kind, "general"), ...readyMadeMark(kind, D20) },
});

test("a lost eye costs 2 on perception and shots, and nothing in melee", () => {
  const table = new Table().order(marking("eye", "lostEye"));
  expect(table.malus("perception")).toBe(-2);
  expect(table.malus("attack", { ranged: true })).toBe(-2);
  expect(table.malus("attack")).toBe(0);
  expect(table.malus("cast", { ranged: true })).toBe(0);
});

test("marks add to each other and to wounds, and each can be left out of a roll alone", () => {
  const { patient } = new Table().order(marking("left", "lostEye"), marking("right", "lostEye")).hit("grave", "head");
  const archer = { uuid: "archer", name: "Archer", patient, threshold: null, equipped: [] };
  const bow = weapon("Bow", { ranged: true });
  const terms = (ignored) => planAttempt(archer, { action: "attack", item: bow, rating: null, ignored }, D20).modifiers;
  expect(terms([]).map(({ value }) => value)).toEqual([-3, -2, -2]);
  expect(terms(["mark-left"]).map(modifierKey)).toEqual(["wound-head", "mark-right"]);
});

test("undoing a mark's card takes its malus back", () => {
  const game = new Game();
  game.post(marking("eye", "scar"));
  game.undo(game.post(marking("eye", "lostEye")));
  expect(game.marks).toEqual([blankMark("scar", "general")]);
});

test("a mark that was put elsewhere stays there when its wound gets a note", () => {
  const table = new Table().hit("critical", "chest").order(marking("wound1", "lostEye"));
  table.order({ type: "edit", wound: "wound1", edit: { note: "A halberd" } });
  expect(table.patient.marks.wound1.location).toBe("head");
});

test("waking offers a lasting trouble once, beside the wound's scar", () => {
  const table = new Table(D20, { ratings: { will: 10, resistance: 10 } }).hit("critical", "head");
  table.faces = [1, 1];
  const { events } = table.rest(1);
  const offers = { fate: false, mark: (id) => !table.patient.marks[id] };
  const offered = () => newsLines(events, { uuid: "", name: "" }, offers).flatMap((line) => line.troubleFor ?? []);
  expect(offered()).toEqual([troubleId("wound1")]);
  table.order(marking(troubleId("wound1"), "trouble"));
  expect(offered()).toEqual([]);
  expect(Object.values(table.patient.marks).map(({ kind, malus }) => [kind, malus])).toEqual([
    ["scar", 0],
    ["trouble", -1],
  ]);
});

test.each([
  ["head", "blunt", ["lostEye"]],
  ["leftLeg", "slashing", ["limp", "severed"]],
  ["rightArm", "piercing", ["stiffArm"]],
  ["chest", "fire", []],
])("a critical wound to the %s (%s) leaves a scar named after it, which could be %j", (location, damageType, worse) => {
  const [mark] = Object.values(new Table().hit("critical", location, { damageType }).patient.marks);
  expect(mark).toMatchObject({ kind: "scar", location, cause: damageType });
  expect(worseMarks(mark)).toEqual(worse);
  expect(worse.flatMap((kind) => worseMarks({ ...mark, kind }))).toEqual([]);
});

test("a limp hinders moving and dodging, a stiff arm the use of arms, and a lost limb has rules of its own", () => {
  const malusesOf = (kind) => {
    const table = new Table().order(marking("mark", kind));
    return ["dodge", "parry", "mental"].map((action) => table.malus(action));
  };
  expect(["limp", "stiffArm", "severed"].map(malusesOf)).toEqual([
    [-1, 0, 0],
    [0, -1, 0],
    [0, 0, 0],
  ]);
});
