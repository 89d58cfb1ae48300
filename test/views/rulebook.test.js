import { describe, expect, test } from "vitest";
import { everyAddition, inForce } from "../../src/rules/rulesets/additions";
import { D20 } from "../../src/rules/rulesets/d20";
import { RULESETS } from "../../src/rules/rulesets/games";
import { rulesHold, ruleTable, ruleValue } from "../../src/views/rules-editor/rulebook";
import { changed } from "../rules-file/support.js";

/** A phrase as the last part of its key. */
const rowsOf = (name, rules) =>
  ruleTable(name, rules).rows.map((cells) =>
    cells.map((cell) => [cell].flat().map((part) => part.key?.split(".").at(-1) ?? part)).join(" | "),
  );

describe("the rulebook follows the rules in force", () => {
  test("in its tables", () => {
    const variant = changed({
      "bands.1.to": 3,
      "bands.2.from": 4,
      "malus.grave": -6,
      "track.slots.light": 5,
      "track.slots.grave": null,
      "track.rows.serious": "grave",
      "locations.table.0.to": 1,
      "locations.table.1.from": 2,
    });
    expect(rowsOf("bands", variant).slice(1, 4)).toEqual([
      "light | 2–3 | -1",
      "serious | byHand | -2",
      "grave | 4–7 | -6",
    ]);
    expect(rowsOf("slots", variant).slice(0, 2)).toEqual([
      "light | minor,light | 5",
      "grave | serious,grave,veryGrave | noLimit",
    ]);
    expect(rowsOf("locations", variant).slice(0, 2)).toEqual(["1 | head", "2–3 | heart"]);
    expect(rowsOf("healing", D20).at(0)).toBe("critical | grave | 1 | never");
    expect(rowsOf("healing", RULESETS["2d5"]).at(0)).toBe("critical | veryGrave | 20 | 20");
    expect(rowsOf("healing", changed({ "healing.steps.light.daysWithCare": null })).at(-1)).toBe(
      "light | healed | 3 | 3",
    );
  });

  test("in its figures, and in the location of each face", () => {
    expect(ruleValue("dying.bleedingMinutes", changed({ "dying.bleedingMinutes": 2.5 }))).toBe(2.5);
    expect(ruleValue("poisonFrom", D20).key).toBe("BLESSURES.Degree.light");
    expect(ruleValue("face.3", D20).key).toBe("BLESSURES.Location.heart");
    expect(ruleValue("face.3", changed({ "locations.enabled": false })).key).toBe("BLESSURES.Location.general");
  });

  test("in which passages it shows", () => {
    const conditions = ["rowsFill", "track.stunTurns, track.stunForbids", "track.lightMalusTurns", "!roll.under"];
    expect(conditions.map((text) => rulesHold(text, D20))).toEqual([true, true, true, true]);
    expect(conditions.map((text) => rulesHold(text, RULESETS["2d5"]))).toEqual([false, false, false, false]);
    expect([D20, changed({ "npc.hitPoints": 9 })].map((rules) => rulesHold("isVariant", rules))).toEqual([false, true]);
  });

  test("by the book, which is no variant, and with the GM's own ratings", () => {
    const book = inForce({ ...D20, additions: everyAddition(false) });
    expect(["isVariant", "additions.foes", "ownRatings"].map((text) => rulesHold(text, book))).not.toContain(true);
    const own = changed({ "ratings.6.hidden": true, "reads.bleeding": "will" });
    expect([rulesHold("ownRatings", own), ruleValue("ratings", own).length]).toEqual([true, 7]);
    expect(ruleValue("reads.bleeding", own).rating).toBe("will");
    expect(rowsOf("conditions", changed({ "conditions.held.attacks": 0 }))[1]).toBe("held | held | held");
  });

  test("and quotes nothing for a name that they do not have", () => {
    for (const name of ["weather", "face.21", "constructor", "__proto__"])
      expect([ruleValue(name, D20), ruleTable(name, D20), rulesHold(name, D20)]).toEqual([
        undefined,
        undefined,
        undefined,
      ]);
  });
});
