import { describe, expect, test } from "vitest";
import { countedUpTo, restartCounting } from "../../src/rules/changes/shift";
import { differences } from "../../src/rules/ledger/difference";
import { ailment, CARE, D20, DAY, HOUR, MINUTE, REST, Table, TWO_D5 } from "./table";

const restart = (table) => table.run((draft) => restartCounting(draft.patient, draft));
const at = (now, rules, patient) => Object.assign(new Table(rules, patient), { now });

describe("the world clock", () => {
  test("ten days in one step equal ten days in 240", () => {
    const ward = () =>
      Object.assign(new Table(), { faces: [20, 20, 20, 1, 2, 20, 1] })
        .hit("light")
        .order(ailment({ worsenHours: 30, ceiling: "critical" }));
    const hourly = ward();
    for (let hour = 0; hour < 240; hour++) hourly.wait(HOUR);
    expect(hourly.severities).not.toEqual(["light", "light"]);
    expect(hourly.patient).toEqual(ward().wait(10 * DAY).patient);
  });

  test("writes nothing while nothing falls due", () => {
    const table = new Table(TWO_D5).hit("grave");
    expect(differences(table.patient, table.wait(9 * DAY).patient)).toEqual([]);
  });

  test("plays 21 years with no dice once nothing more can happen", () => {
    const table = new Table(D20, { ratings: { will: 1 } }).hit("critical", "head");
    table.order(ailment({ worsenHours: 1, ceiling: "grave" })).faces = [1, 1];
    expect(table.wait(21 * 365 * DAY).severities).toEqual(["critical", "grave"]);
    expect(table.faces).toEqual([1]);
  });

  test.each([-10 * DAY, -3 * DAY, -MINUTE, 0])("works from the time %i", (now) => {
    const table = at(now).hit("light").hit("minor");
    expect(table.wait(MINUTE - 1).severities).toEqual(["light", "minor"]);
    expect(table.wait(1).severities).toEqual(["light"]);
    expect(table.wait(3 * DAY - MINUTE - 1).severities).toEqual(["light"]);
    expect(table.wait(1).severities).toEqual([]);
  });

  test("follows the calendar's own day, hour and minute", () => {
    const table = Object.assign(new Table(), { calendar: { day: 1000, hour: 100, minute: 10, round: 1 } });
    expect(table.hit("light").hit("minor").wait(10).severities).toEqual(["light"]);
    expect(table.wait(2989).severities).toEqual(["light"]);
    expect(table.wait(1).severities).toEqual([]);
    expect(table.hit("grave").heal("wound3").wait(2400).heal("wound3").severities).toEqual([]);
  });
});

describe("a clock set back", () => {
  test("undoes nothing, and no day counts twice", () => {
    const table = new Table(D20, { regimen: CARE }).hit("critical").wait(DAY);
    for (const step of [-DAY, DAY, -5 * DAY, 5 * DAY]) expect(table.wait(step).severities).toEqual(["grave"]);
    expect(table.wait(DAY).severities).toEqual(["light"]);
  });

  test("lets no rest count the same days again", () => {
    const table = new Table().hit("critical").rest(1, CARE).wait(-DAY);
    expect(table.rest(1, CARE).severities).toEqual(["grave"]);
  });

  test("shows as time counted beyond the present", () => {
    const table = at(50 * DAY);
    expect(countedUpTo(table.patient, table.calendar)).toBe(-Infinity);
    expect(countedUpTo(table.hit("grave").wait(-50 * DAY).patient, table.calendar)).toBe(50 * DAY);
  });

  test("on purpose: counting restarts with as much time left on each clock", () => {
    const table = at(100 * DAY)
      .hit("grave")
      .heal()
      .hit("minor")
      .hit("critical", "chest")
      .cast();
    restart(table.wait(-100 * DAY));
    expect(table.patient.casting.streak).toBe(0);
    expect(table.wait(MINUTE).told).toEqual(["faded"]);
    expect(table.wait(9 * MINUTE).told).toEqual(["deathDue"]);
    expect(table.heal().refusal).toBe("locked");
    expect(table.wait(3 * DAY - 10 * MINUTE).severities).toEqual(["critical"]);
  });

  test("on purpose: the part of a step that was lived since the wound was saved still counts", () => {
    const table = at(100 * DAY).hit("light");
    table.wait(-100 * DAY).run((draft) => restartCounting(draft.patient, draft, 102 * DAY));
    expect(table.wait(DAY - 1).severities).toEqual(["light"]);
    expect(table.wait(1).severities).toEqual([]);
  });

  test("on purpose: a convalescence goes on", () => {
    const table = Object.assign(at(100 * DAY, D20, { regimen: CARE }), { faces: [6, 6, 6, 6, 1, 1] });
    restart(
      table
        .hit("critical", "head")
        .wait(3 * DAY)
        .wait(-103 * DAY),
    ).live(REST);
    expect(table.wait(3 * DAY - 1).statuses).toEqual(["convalescent"]);
    expect(table.wait(1).statuses).toEqual([]);
  });

  test("on purpose: wounds taken since, and the turns of a fight, are left alone", () => {
    const table = at(100 * DAY)
      .turn(1, 0)
      .hit("minor")
      .wait(-100 * DAY)
      .hit("light");
    const since = table.wound("wound2");
    expect(restart(table).wound("wound2")).toEqual(since);
    expect(table.turn(1, 0).severities).toEqual(["minor", "light"]);
    expect(table.turn(1, 1).severities).toEqual(["light"]);
  });
});
