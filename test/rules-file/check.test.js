import { describe, expect, it } from "vitest";
import { checkRuleset } from "../../src/rules/file/check";
import { RULESET_FORMAT } from "../../src/rules/ruleset";
import { RULESETS } from "../../src/rules/rulesets/games";
import { changed, faultsOf } from "./support.js";

describe("checking a ruleset", () => {
  it.each(Object.keys(RULESETS))("accepts %s as it is", (id) => {
    expect(checkRuleset(RULESETS[id])).toEqual({ rules: RULESETS[id] });
  });

  it.each([
    ["healing.slowFactor", "1,5", 1.5],
    ["healing.slowFactor", " 1.5 ", 1.5],
    ["healing.steps.light.days", "0,125", 0.125],
    ["npc.hitPoints", "1\u00a0000", 1000],
    ["roll.threshold", "+12", 12],
    ["malus.grave", "−4", -4],
    ["malus.minor", "-0", 0],
    ["track.slots.light", "", null],
    ["track.slots.light", "NULL", null],
    ["roll.under", "TRUE", true],
    ["poisonFrom", "VERY_GRAVE", "veryGrave"],
    ["base", "2D5", "2d5"],
  ])("reads %s written as %j", (path, written, value) => {
    expect(checkRuleset(changed({ [path]: written }))).toEqual({ rules: changed({ [path]: value }) });
  });

  it.each([
    ["bands.0.from", 1, "gap"],
    ["bands.2.from", 6, "gap"],
    ["bands.2.from", 4, "overlap"],
    ["bands.2.severity", "light", "order"],
    ["bands.3.to", 20, "lastEnds"],
    ["bands.1.to", null, "endless"],
    ["bands", [], "list"],
    ["locations.table.1.location", "head", "repeated"],
    ["locations.table.2.from", 3, "faceTaken"],
    ["locations.table.7.to", 21, "range"],
    ["roll.luck", 1, "unknown"],
    ["roll.constructor", 1, "unknown"],
    ["roll.Threshold", 12, "repeated"],
    ["roll.threshold", undefined, "missing"],
    ["roll.threshold", 11.5, "whole"],
    ["roll.threshold", "", "number"],
    ["roll.threshold", NaN, "number"],
    ["roll.threshold", Infinity, "range"],
    ["healing.lockHours", "1,500", "number"],
    ["roll.under", 1, "boolean"],
    ["roll.dice", "d100", "choice"],
    ["dying", [], "group"],
    ["format", RULESET_FORMAT + 1, "newer"],
    ["format", undefined, "notRules"],
    ["roll.thresholdStep", 0, "range"],
    ["malus.light", 1, "range"],
    ["track.slots.grave", 0, "range"],
    ["track.briefMinutes", 0, "range"],
    ["healing.steps.light.days", 1e-9, "range"],
    ["healing.slowFactor", 0, "range"],
    ["infection.worsenHours", 0.001, "range"],
    ["exhaustion.daysPerStep", 0, "range"],
    ["loss.fall", 0, "range"],
    ["npc.woundedAtPercent", 100, "range"],
  ])("refuses %s set to %j: %s", (path, value, cause) => {
    expect(faultsOf(checkRuleset(changed({ [path]: value })))).toEqual([`${path} ${cause}`]);
  });

  it("names the faces that no location has", () => {
    expect(checkRuleset(changed({ "locations.table.7.to": 18 })).problems).toEqual([
      { field: "locations.table", key: "BLESSURES.RulesFile.faceFree", data: { faces: "19, 20" } },
    ]);
  });

  it("refuses a range that ends before it starts", () => {
    const faults = faultsOf(checkRuleset(changed({ "bands.1.to": 1, "locations.table.2.to": 3 })));
    expect(faults).toEqual(expect.arrayContaining(["bands.1.to reversed", "locations.table.2.to reversed"]));
  });

  it("gives a newer format as the only cause", () => {
    expect(faultsOf(checkRuleset(changed({ format: "99", weather: {} })))).toEqual(["format newer"]);
  });

  it("reports several fields at once", () => {
    expect(faultsOf(checkRuleset(changed({ "malus.grave": 3, "npc.hitPoints": "x" })))).toEqual([
      "malus.grave range",
      "npc.hitPoints number",
    ]);
  });
});
