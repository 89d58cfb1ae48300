import { expect, test } from "vitest";
import { rulesChangeLines } from "../../src/views/rules-editor/change";
import { D20, Table, TWO_D5, variant } from "../rules/table.js";

function felled(name) {
  const table = new Table(D20);
  for (const location of ["leftArm", "rightArm"]) table.hit("grave", location);
  return { name, patient: table.patient };
}

const linesOf = (...change) =>
  rulesChangeLines(...change).map(({ key, data }) => [key.split(".").at(-1), data?.names ?? []].flat());

test("a change of game names whom it wakes, and the way back whom it fells", () => {
  const people = [felled("Konrad"), { name: "Brune", patient: new Table(D20).patient }];
  expect(linesOf(D20, TWO_D5, people)).toEqual([["2d5"], ["wakes", "Konrad"]]);
  expect(linesOf(TWO_D5, D20, people)).toEqual([["d20"], ["fells", "Konrad"]]);
  expect(linesOf(variant(D20, { npc: { hitPoints: 9 } }), TWO_D5, [])).toEqual([["2d5"], ["variantLost"], ["nobody"]]);
});

test("a change within a game asks only if it wakes or fells someone", () => {
  const roomier = variant(D20, { track: { slots: { ...D20.track.slots, grave: 3 } } });
  expect(linesOf(D20, roomier, [])).toEqual([]);
  expect(linesOf(D20, roomier, [felled("Konrad")])).toEqual([["wakes", "Konrad"]]);
});

test("a crowd is cut short", () => {
  const crowd = Array.from({ length: 50 }, () => felled("Bandit"));
  const { data } = rulesChangeLines(D20, TWO_D5, crowd).at(-1);
  expect([data.names.length, data.names.at(-1).count]).toEqual([13, 38]);
});
