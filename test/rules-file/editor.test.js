import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/rules/rulesets/games";
import { chartView } from "../../src/views/rules-editor/chart";
import { changedPaths, formView, typedProblem } from "../../src/views/rules-editor/form";
import { checkValues, formValues } from "../../src/views/rules-editor/values";
import { changed, faultsOf } from "./support.js";

const { d20: D20, "2d5": TWO_D5 } = RULESETS;
const typed = (changes) => ({ ...formValues(D20), ...changes });

function controlsOf(rules) {
  const { essentials, folded } = formView(formValues(rules));
  return [essentials, ...folded].flatMap(({ grid, controls }) => [
    ...(grid?.rows.flatMap(({ cells }) => cells) ?? []),
    ...controls,
  ]);
}

describe("the rules editor", () => {
  it("has one control for every value of a ruleset", () => {
    const paths = controlsOf(D20).map(({ path }) => path);
    const switches = formView(formValues(D20)).additions.map(({ id }) => `additions.${id}`);
    const lists = ["bodies", "ratings", "formerRatings"];
    expect(["format", "base", ...lists, ...switches, ...paths].sort()).toEqual(Object.keys(formValues(D20)).sort());
  });

  it.each([D20, TWO_D5])("gives $base back untouched", (rules) => {
    expect(checkValues(formValues(rules))).toEqual({ rules });
    expect(changedPaths(formValues(rules))).toEqual([]);
  });

  it("marks house rulings by game", () => {
    const marks = (rules) =>
      ["bands.light.to", "malus.light", "healing.lockHours", "loss.walk"].map(
        (path) => controlsOf(rules).find((control) => control.path === path).isHouse,
      );
    expect(marks(D20)).toEqual([false, true, true, false]);
    expect(marks(TWO_D5)).toEqual([true, false, true, false]);
  });

  it("adds a band that is filled in, and drops a location that is emptied", () => {
    const { rules } = checkValues(
      typed({
        "bands.light.to": "3",
        "bands.serious.from": "4",
        "bands.serious.to": "4",
        "locations.table.heart.from": "",
        "locations.table.heart.to": " ",
        "locations.table.chest.from": "3",
      }),
    );
    expect(rules.bands[2]).toEqual({ severity: "serious", from: 4, to: 4 });
    expect(rules.locations.table[1]).toEqual({ location: "chest", from: 3, to: 6 });
  });

  it("names a problem by its control", () => {
    const checked = checkValues(
      typed({ "bands.light.to": "3", "locations.table.leftLeg.from": "17", "locations.table.leftLeg.to": "19" }),
    );
    expect(faultsOf(checked)).toEqual([
      "bands.grave.from gap",
      "locations.table.leftLeg.from faceTaken",
      "locations.table faceFree",
    ]);
    for (const problem of checked.problems)
      expect(typedProblem(problem, typed()).text.data.field).toHaveProperty("key");
  });

  it("charts the odds, and compares them with the rules in force", () => {
    const { rows, verdict } = chartView(changed({ "bands.1.to": 3, "bands.2.from": 4 }), D20);
    expect(rows[0].shares.map(({ percent }) => percent)).toEqual([45, 10, 10, 20, 15]);
    expect(verdict.data).toMatchObject({ chance: 10, before: 5 });
  });
});
