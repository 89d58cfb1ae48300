import { describe, expect, test } from "vitest";
import { checkRuleset } from "../../src/rules/file";
import { LIMITS } from "../../src/rules/limits";
import { actionOfRating, pointsForRatings, presentRating } from "../../src/rules/ratings";
import { D20 } from "../../src/rules/rulesets/d20";
import { ratingsIn, ratingsView, withoutRating, withRating } from "../../src/views/rules-editor/ratings";
import { checkValues, formValues, valuesStartingFrom } from "../../src/views/rules-editor/values";
import { changed, faultsOf } from "./support.js";

const USUAL = formValues(D20);
const adding = (...names) => names.reduce(withRating, USUAL);
const lastOf = (values) => ratingsIn(values).at(-1);

describe("a rules file", () => {
  test.each([
    [{ "ratings.8": { id: "will", name: "Nerve", hidden: false } }, "ratings.8.id repeated"],
    [{ "ratings.8": { id: "constructor", name: "Building", hidden: false } }, "ratings.8.id reserved"],
    [{ "ratings.8": { id: "luck", name: "", hidden: false } }, "ratings.8.name nameless"],
    [{ "ratings.0.name": "Luck", "ratings.1.name": "LUCK" }, "ratings.1.name repeated"],
    [{ "roll.ratings.cast": "luck" }, "roll.ratings.cast noRating"],
    [{ "reads.bleeding": "luck" }, "reads.bleeding noRating"],
    [{ formerRatings: [{ id: "luck", replacedBy: "fate" }] }, "formerRatings.0.replacedBy noRating"],
    [{ "creation.highest": 1 }, "creation.highest reversed"],
  ])("is refused with %j", (changes, fault) => {
    expect(faultsOf(checkRuleset(changed(changes)))).toEqual([fault]);
  });
});

describe("in the editor, a new rating", () => {
  test("gets an id that is neither taken nor reserved, whatever its name", () => {
    const values = adding("Sang-froid", "Constructor", "運", "__proto__");
    expect(faultsOf(checkValues(values))).toEqual([]);
    expect([ratingsIn(values).length, ratingsView(values).mayAdd]).toEqual([LIMITS.ratings, false]);
  });

  test.each([" ", "vigueur", "Vigour", "LUCK"])("cannot be called “%s”", (name) => {
    expect(withRating(adding("Luck"), name)).toHaveProperty("fault");
  });

  test("and a renamed one cannot take the name of one that ships, unless that is renamed too", () => {
    const typed = (changes) => faultsOf(checkValues(formValues(changed(changes))));
    expect(typed({ "ratings.0.name": "Volonté" })).toEqual(["ratings.0.name taken"]);
    expect(typed({ "ratings.0.name": "Volonté", "ratings.3.name": "Cran" })).toEqual([]);
  });
});

describe("a removed rating", () => {
  const values = withoutRating(withoutRating(adding("Luck"), "agility", "vigour"), "vigour", "luck");
  const { rules } = checkValues(values);

  test("hands its rules and skills to its replacement, and to that one's", () => {
    expect([rules.roll.ratings.dodge, rules.reads.initiative, rules.reads.load]).toEqual(["luck", "luck", "luck"]);
    expect(["agility", "will", "fate"].map((id) => presentRating(id, rules))).toEqual(["luck", "will", undefined]);
    expect(pointsForRatings(rules)).toBe(33);
  });

  test("comes back under its own id, and so with everyone's figure", () => {
    expect(lastOf(withRating(values, "Agilité"))).toEqual({ id: "agility", name: "", hidden: false });
    expect(lastOf(withRating(withoutRating(values, "luck", "will"), "luck")).id).toBe("luck");
    expect(presentRating("agility", checkValues(withRating(values, "Agility")).rules)).toBe("agility");
  });

  test("stays removed in the other game", () => {
    expect(checkValues(valuesStartingFrom("2d5", values)).rules).toMatchObject({ ratings: rules.ratings, base: "2d5" });
  });
});

test("a rating of the GM's is rolled as the action that uses it, which says what wounds hinder it", () => {
  const rules = changed({ "roll.ratings.move": "legs", "roll.ratings.attack": "brawl" });
  const actions = ["legs", "brawl", "luck", "agility"].map((id) => actionOfRating(id, rules));
  expect(actions).toEqual(["move", "physical", "mental", "move"]);
});
