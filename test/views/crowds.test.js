import { expect, test } from "vitest";
import { compactRows, isCrowded, mergedVerdicts, countedNames } from "../../src/views/chat/crowd";
import { numbered } from "../../src/views/sheet/choices";
import { hitPointsEntry } from "../../src/views/sheet/npc";
import { D20, Table } from "../rules/table";

test("namesakes are counted on a card, and numbered in a list", () => {
  expect(countedNames(["Goblin", "Orc", "Goblin"])).toMatchObject([{ data: { name: "Goblin", number: 2 } }, "Orc"]);
  expect(countedNames("a b c d e e".split(" "))).toMatchObject(["a", "b", "c", { count: 3 }]);
  const people = ["Rat", "Cat", "Rat"].map((name, place) => ({ uuid: place, name }));
  expect(Object.fromEntries(numbered(people))).toEqual({ 0: "Rat (1)", 1: "Cat", 2: "Rat (2)" });
});

test("like verdicts share a line", () => {
  const verdicts = Object.entries({ a: 11, b: 14, c: 11 }).map(([against, goal]) => ({ against, goal }));
  expect(mergedVerdicts(verdicts).map(({ names }) => names)).toEqual([["a", "c"], ["b"]]);
});

test("a crowded card shows what the viewer must answer, then the roller, and folds the rest", () => {
  const struck = "a b c d e f g h".split(" ").map((uuid) => ({ uuid, blows: [], events: [], intentions: [] }));
  const challenges = [
    { target: "theirs", defences: [] },
    { target: "mine", defences: ["parry"] },
  ];
  const { rows, folded } = compactRows(challenges, struck, { source: "h" });
  expect(rows.map(({ challenge, patient }) => challenge?.target ?? patient.uuid).join()).toBe("mine,h,theirs,a,b");
  expect(folded).toHaveLength(5);
  expect([2, 3].map((people) => isCrowded(people, {}))).toEqual([false, true]);
});

test("typed hit points are a loss, a gain or what is left", () => {
  const boss = new Table(D20, { mode: "hitPoints" });
  boss.order({ type: "hitPoints", change: -8 });
  const read = (text) => hitPointsEntry(text, boss.patient, "fr").value;
  expect(["-5", " − 5", "+3", "15", "0"].map(read)).toEqual([-5, -5, 3, 3, -12]);
  expect(["21", "1,5", "-", "many"].map(read)).toEqual(Array(4).fill(undefined));
});
