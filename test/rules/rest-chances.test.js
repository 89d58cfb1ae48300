import { expect, test } from "vitest";
import { chancesOfRest } from "../../src/rules/changes/rest-chances";
import { ailment, CARE, D20, DAY, REST, Table, TWO_D5 } from "./table";

const chances = ({ patient, moment }, days, regimen = REST) =>
  chancesOfRest(patient, { type: "rest", regimen, seconds: days * DAY }, moment);
const near = (truth) => expect.toSatisfy((chance) => Math.abs(chance - truth) <= 0.07);

test("a rest that throws no die is certain", () => {
  expect(chances(new Table(D20).hit("grave", "chest"), 1, CARE)).toEqual({
    sampled: false,
    wounds: { wound1: [{ severity: "light", infected: false, chance: 1 }] },
    dying: 0,
    wakes: null,
    falls: 0,
  });
});

test("a poison's endings come likeliest first, and are the same each time", () => {
  // Vigour 5 fails against 15 half of the time, and is rolled twice.
  const table = new Table(D20).order(ailment({ threshold: 15, ceiling: "critical", worsenHours: 24 }));
  const { wounds, falls } = chances(table, 2);
  expect(wounds.wound1[0].severity).toBe("grave");
  expect(Object.fromEntries(wounds.wound1.map(({ severity, chance }) => [severity, chance]))).toEqual({
    light: near(0.25),
    grave: near(0.5),
    critical: near(0.25),
  });
  expect(falls).toEqual(near(0.25));
  expect(chances(table, 2).wounds).toEqual(wounds);
});

test("an untended wound may become infected", () => {
  expect(chances(new Table(D20).hit("light", "leftArm"), 3).wounds.wound1).toEqual([
    { severity: null, infected: false, chance: near(0.85) },
    { severity: "light", infected: true, chance: near(0.15) },
  ]);
});

test("a coma may end", () => {
  expect(chances(new Table(TWO_D5).hit("critical", "head"), 19).wakes).toEqual(near(1 - (35 / 36) ** 19));
});

test("no rest saves a heart", () => {
  expect(chances(new Table(D20).hit("critical", "heart"), 3, CARE).dying).toBe(1);
});
