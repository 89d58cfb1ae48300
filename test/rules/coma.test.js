import { describe, expect, test } from "vitest";
import { whyHelpless } from "../../src/rules/reading/ability";
import { wakingTarget } from "../../src/rules/reading/coma";
import { DICE, everyThrow } from "../../src/rules/rolls/dice";
import { CARE, D20, DAY, Table, TWO_D5 } from "./table";

const KONRAD = { will: 4, resistance: 6 };
const FRAIL = { will: 2, resistance: 5 };
const comatose = (rules, ratings = KONRAD) => new Table(rules, { ratings }).hit("critical", "head");
/** The next coma rolls come to these totals, each at most 5. */
const rolling = (table, ...totals) => Object.assign(table, { faces: totals.flatMap((total) => [1, total + 1]) });

describe("a coma", () => {
  test.each([D20, TWO_D5])("comes from a critical head in $base, and is rolled on 2d5 each day", (rules) => {
    const table = rolling(comatose(rules), 1, 0);
    expect(whyHelpless(table.patient, rules)).toBe("coma");
    expect(table.wait(DAY - 1).told).toEqual([]);
    expect(table.wait(1).events).toMatchObject([{ type: "comaHolds", roll: [1, 0] }]);
    expect(table.wait(DAY).events[0]).toMatchObject({ type: "woke", days: 2, roll: [0, 0] });
  });

  test("will 4 and resistance 6 wake 1 time in 36; once very grave, 3 in 36", () => {
    const table = comatose(TWO_D5);
    const chances = () => everyThrow(DICE["2d5"]).filter((dice) => dice <= wakingTarget(table.patient, TWO_D5));
    expect(chances()).toEqual([0]);
    table.wait(20 * DAY);
    expect(chances()).toEqual([0, 1, 1]);
  });

  test("the day's healing comes before its roll", () => {
    expect(rolling(comatose(D20), 2).rest(1, CARE).told).toEqual(["improved", "woke", "back"]);
  });

  describe("waits for a step of the head", () => {
    const late = (seconds, rules = D20) => rolling(comatose(rules).wait(seconds), 2);

    test("that is due within half a day, and counts no extra day", () => {
      for (const seconds of [60, DAY / 2])
        expect(late(seconds).rest(1, CARE).events).toMatchObject([{ type: "improved" }, { type: "woke", days: 1 }, {}]);
    });

    test.each([
      [DAY / 2 + 1, D20],
      [60, { ...D20, comaWaitDays: 0 }],
    ])("but no longer than the rules say", (seconds, rules) => {
      expect(late(seconds, rules).rest(1, CARE).told).toEqual(["comaHolds", "improved"]);
    });

    test("even if no roll could have woken them before it", () => {
      expect(rolling(comatose(D20, FRAIL).wait(60), 0).rest(1, CARE).told).toContain("woke");
    });

    test("and is still rolled if the care stops first", () => {
      const table = late(DAY / 4).rest(7 / 8, CARE);
      expect(table.told).toEqual([]);
      expect(table.wait(DAY / 8).events).toMatchObject([{ type: "comaHolds", days: 1 }]);
      expect(table.wait((3 * DAY) / 4).events).toMatchObject([{ type: "comaHolds", days: 2 }]);
    });
  });

  test("healing goes on, but does not wake", () => {
    const table = comatose(D20).rest(10, CARE);
    expect(table.statuses).toEqual(["out", "coma"]);
    expect(table.told.filter((type) => type === "comaHolds")).toHaveLength(1);
  });

  test("days with no hope throw no dice, and still count", () => {
    const table = rolling(comatose(TWO_D5, FRAIL), 0).wait(30 * DAY);
    expect(table.events).toContainEqual(expect.objectContaining({ type: "woke", days: 30 }));
  });

  test("magic that brings hope does not bring back past days' rolls", () => {
    const table = rolling(comatose(D20, FRAIL), 0)
      .wait(10 * DAY)
      .heal();
    expect(table.wait(DAY - 1).statuses).toContain("coma");
    expect(table.wait(1).events[0]).toMatchObject({ type: "woke", days: 11 });
  });

  test("a second blow to the head adds no second roll", () => {
    const table = comatose(TWO_D5)
      .wait(DAY / 2)
      .hit("critical", "head");
    expect(rolling(table, 1, 0).wait(DAY).statuses).toContain("coma");
    expect(table.wait(DAY / 2).statuses).not.toContain("coma");
  });
});

test("convalescence lasts as many days as the coma, and only days of rest count", () => {
  const table = rolling(comatose(TWO_D5), 5, 5, 0).wait(10 * DAY);
  expect(table.statuses).toEqual(["critical", "convalescent"]);
  expect(table.rest(2).wait(DAY).rest(0.5).statuses).toContain("convalescent");
  expect(table.rest(0.5).told).toEqual(["recovered"]);
});

test("a convalescent takes −2 to every action but resisting, until the rest is taken", () => {
  const woken = (rules) => rolling(comatose(rules), 5, 5, 0).wait(10 * DAY);
  const table = woken(TWO_D5);
  expect([table.malus("move"), table.malus("resist")]).toEqual([-7, 0]);
  expect(table.rest(3).malus("move")).toBe(-5);
  expect(woken({ ...TWO_D5, convalescenceMalus: 0 }).malus("move")).toBe(-5);
});
