import { describe, expect, test } from "vitest";
import { prognosisOf } from "../../src/rules/reading/prognosis";
import { ailmentOrder } from "../../src/rules/state/orders";
import { ailment, blow, CARE, D20, DAY, HOUR, Table, TWO_D5 } from "./table";

const WORSENS = { worsenHours: 12, ceiling: "grave" };
const REMEDY = { type: "antidote", name: "Bark", cures: "fever" };
const ill = (traits, faces = [], rules, patient) =>
  Object.assign(new Table(rules, patient), { faces }).order(ailment(traits));
const lacks = (table) => prognosisOf(table.wound(), table.patient, table.moment).lacks;

describe("catching an ailment", () => {
  test("gives a general wound that fills a slot and hinders", () => {
    const table = ill({ severity: "grave" });
    expect([table.statuses, table.malus("mental")]).toEqual([["grave", "diseased"], -3]);
    expect(table.hit("grave").out).toBe(true);
  });

  test("does not stack with itself, but does with another", () => {
    const table = ill();
    expect(table.order(ailment()).told).toEqual(["alreadyAffected"]);
    expect(table.order(ailment({ key: "venom", origin: "poison" })).statuses).toEqual([
      "light",
      "diseased",
      "poisoned",
    ]);
  });

  test("is not mistaken for a plain wound when it has no key", () => {
    expect(new Table().hit("light").order(ailment({ key: "" })).severities).toHaveLength(2);
  });
});

describe("a poisoned weapon", () => {
  const venom = (dice) => ({ ...ailment({ key: "venom", origin: "poison" }), type: "poison", dice });

  test("calls for Vigour against its threshold, with no malus, on a light wound or worse", () => {
    expect(new Table().order(blow("grave", "head"), venom(7)).told).toEqual(["wounded", "resisted"]);
    expect(new Table().order(blow("light"), venom(6)).statuses).toContain("poisoned");
    expect(new Table().order(blow("minor"), venom(1)).told).toEqual(["wounded"]);
  });

  test("does not get in through an earlier blow", () => {
    const table = new Table(D20, { mode: "status" }).order(blow("light"), blow("minor"), venom(1));
    expect(table.statuses).toEqual(["wounded"]);
  });
});

describe("worsening", () => {
  test("each failed Vigour roll raises it a step, up to its ceiling", () => {
    const table = ill(WORSENS, [7, 6, 1]);
    expect(table.wait(12 * HOUR).events.at(-1)).toMatchObject({ type: "ailmentHolds", roll: [12, 11] });
    expect(table.wait(12 * HOUR - 1).severities).toEqual(["light"]);
    expect(table.wait(1).told).toEqual(["worsened"]);
    expect(table.wait(100 * DAY).severities).toEqual(["grave"]);
  });

  test("climbs the ruleset's own severities", () => {
    const table = ill(WORSENS, [], TWO_D5);
    expect(table.wait(12 * HOUR).severities).toEqual(["serious"]);
    expect(table.wait(12 * HOUR).severities).toEqual(["grave"]);
    expect(ill({ ...WORSENS, ceiling: "serious" }, [1]).wait(DAY).severities).toEqual(["serious"]);
  });

  test("puts a character out when it fills a row", () => {
    expect(ill(WORSENS, [1]).hit("grave").wait(DAY).out).toBe(true);
  });

  test("is told once however many rolls held", () => {
    expect(ill(WORSENS).wait(30 * DAY).told).toEqual(["malusEnded", "ailmentHolds"]);
  });

  test("is not rolled by someone who cannot fail", () => {
    expect(ill(WORSENS, [1], D20, { ratings: { vigour: 11 } }).wait(DAY).faces).toEqual([1]);
  });

  test("stops for good once a module vetoes it", () => {
    const table = Object.assign(ill(WORSENS, [1, 1]), { allows: () => false }).wait(30 * DAY);
    expect([table.severities, table.faces]).toEqual([["light"], [1]]);
  });

  test("owes no roll for the time spent under care, to its last second", () => {
    const table = ill({ ...WORSENS, method: true }, [1]).rest(0.5, CARE);
    expect(table.wait(12 * HOUR - 1).severities).toEqual(["light"]);
    expect(table.wait(1).severities).toEqual(["grave"]);
  });

  test("owes no roll for the time spent at its ceiling", () => {
    const table = ill({ ...WORSENS, severity: "grave" }, [1])
      .wait(10 * DAY)
      .heal("wound1", { knows: ["fever"] });
    expect(table.wait(HOUR).severities).toEqual(["light"]);
  });
});

describe("curing", () => {
  test("time and ordinary care do nothing", () => {
    const table = ill().rest(100, CARE);
    expect([table.severities, lacks(table)]).toEqual([["light"], "remedy"]);
  });

  test("care works with a method that all know, or one that the carer knows", () => {
    expect(ill({ method: true }).rest(1, CARE).severities).toEqual([]);
    expect(ill().rest(1, { ...CARE, knows: ["fever"] }).severities).toEqual([]);
  });

  test("its remedy stops the worsening and lets care heal it", () => {
    const table = ill(WORSENS, [1])
      .order(REMEDY)
      .wait(10 * DAY);
    expect([table.severities, lacks(table)]).toEqual([["light"], "care"]);
    expect(table.rest(1, CARE).severities).toEqual([]);
  });

  test("a remedy for something else, or a second dose, is refused", () => {
    expect(ill().order({ ...REMEDY, cures: "venom" }).refusal).toBe("nothingToTreat");
    expect(ill().order(REMEDY).order(REMEDY).refusal).toBe("nothingToTreat");
  });

  test("magic works by the usual steps if the healer knows the ailment", () => {
    const table = ill({ severity: "grave" });
    expect(table.heal().refusal).toBe("unknownAilment");
    expect(table.heal("wound1", { knows: ["fever"] }).severities).toEqual(["light"]);
  });

  test("one that passes by itself is over the worst after its first step", () => {
    const table = ill({ ...WORSENS, severity: "grave", passDays: 2 }, [1, 1, 1, 1]);
    expect(table.wait(3 * DAY).severities).toEqual(["light"]);
    expect(table.wait(DAY).severities).toEqual([]);
  });

  test("care hastens one that passes by itself", () => {
    expect(ill({ passDays: 5, method: true }).rest(1, CARE).severities).toEqual([]);
  });
});

test.each(["disease", "poison"])("a %s entered by hand is a common one, which any care or healer treats", (origin) => {
  const ailing = () => new Table().hit("grave", "general", { origin });
  expect(ailing().rest(9).severities).toEqual(["grave"]);
  expect(ailing().rest(2, CARE).severities).toEqual([]);
  expect(ailing().heal().severities).toEqual(["light"]);
});

test("an ailment chosen by hand keeps its own remedy, at any severity", () => {
  const table = new Table().order(ailmentOrder(ailment(), "grave"));
  expect(table.wound()).toMatchObject({
    name: "Fever",
    severity: "grave",
    ailment: { key: "fever", ceiling: "grave" },
  });
  expect(table.heal().refusal).toBe("unknownAilment");
});
