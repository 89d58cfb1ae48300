import { describe, expect, test } from "vitest";
import { RULESETS } from "../../src/rules/rulesets/games";
import { BARE_HANDS, blowOf } from "../../src/rules/state/blow";
import { actionCard } from "../../src/views/chat/action-card";
import { tollView } from "../../src/views/chat/toll";
import { openWoundViews } from "../../src/views/sheet/wound";
import { D20, Table } from "../rules/table";

/** What the card of the last of these blows says. Each is written "severity location". */
function tollAfter(blows, rules = D20, traits = {}) {
  const table = new Table(rules, traits);
  for (const blow of blows) table.hit(...blow.split(" "));
  const toll = tollView(table.events, "Konrad");
  return (
    toll && {
      rows: toll.rows.map(({ row, count, warning }) => [row, count.data.held, count.data.slots, Boolean(warning)]),
      losses: toll.losses.map(({ data: { value } }) => value.data?.loss ?? "all"),
    }
  );
}

describe("a wound's card", () => {
  test("counts its row, and warns before the last slot", () => {
    expect(tollAfter(["light chest"])).toEqual({ rows: [["light", 1, 3, false]], losses: [] });
    expect(tollAfter(["light chest", "serious chest"]).rows).toEqual([["light", 2, 3, true]]);
    expect(tollAfter(["grave chest", "grave abdomen"]).rows).toEqual([["grave", 2, 2, false]]);
  });

  test("says so when a wound counts in the row of another severity", () => {
    const sharesOf = (severity) => {
      const table = new Table();
      table.hit(severity, "chest");
      return tollView(table.events, "Konrad").rows[0].shares.data?.degree.key;
    };
    expect([sharesOf("serious"), sharesOf("light")]).toEqual(["BLESSURES.Degree.serious", undefined]);
  });

  test("does not warn someone who is out already", () => {
    expect(tollAfter(["critical head", "grave chest"]).rows).toEqual([["grave", 1, 2, false]]);
  });

  test("gives the speeds and the load that the wound changed, and no others", () => {
    expect(tollAfter(["grave leftLeg"]).losses).toEqual([60, 90, "all", 60]);
    expect(tollAfter(["grave leftLeg", "light leftLeg"]).losses).toEqual([]);
    expect(tollAfter(["light leftLeg", "light leftArm"]).losses).toEqual([40]);
  });

  test("has nothing to count in a row without limit, or for an NPC with no track", () => {
    expect(tollAfter(["light chest"], RULESETS["2d5"])).toBeNull();
    expect(tollAfter(["light chest"], D20, { mode: "status" })).toBeNull();
    expect(tollAfter(["light leftLeg"], D20, { mode: "status" })).toEqual({ rows: [], losses: [20, 30, 40, 20] });
  });

  test("explains a failure by 0, and the wound that comes of it", () => {
    const tieOf = (success, margin, orders = []) => {
      const verdicts = [{ against: "", success, margin, total: 11, goal: 11 }];
      const facts = { source: "a", people: [], action: "dodge", dice: [11], modifiers: [], verdicts, orders };
      const now = { hold: null, patients: [], challenges: [], bodyOf: () => "humanoid", locationsOf: () => [] };
      return actionCard({ ...facts, threat: null }, now).tie?.key;
    };
    const order = blowOf(BARE_HANDS, { severity: "minor", location: "head" });
    expect(tieOf(false, 0, [{ actor: "a", order }])).toBe("BLESSURES.Card.tieWounds");
    expect(tieOf(false, 0)).toBe("BLESSURES.Card.tie");
    expect([tieOf(false, 1), tieOf(true, 0)]).toEqual([undefined, undefined]);
  });
});

test("a veiled defence says how it went, with no figure that gives its threshold away", () => {
  const verdicts = [{ against: "", success: false, margin: 0, total: 14, goal: 14 }];
  const stops = [{ name: "Mail", value: 3 }];
  const order = { ...blowOf(BARE_HANDS, { severity: "minor", location: "chest" }), margin: 0, stops, absorbed: 3 };
  const facts = { source: "a", people: [], dice: [14], modifiers: [], verdicts, orders: [{ actor: "a", order }] };
  const now = { hold: null, patients: [], challenges: [], bodyOf: () => "humanoid", locationsOf: () => [] };
  const card = actionCard({ ...facts, action: "dodge", threat: null }, { ...now, veiled: true });
  expect(card.verdicts[0].result.key).toBe("BLESSURES.Ask.failure");
  expect(JSON.stringify([card.verdicts, card.tie, card.patients])).not.toMatch(/margin|"goal":14|Card\.tie/);
});

describe("a wound's row", () => {
  function linesOf(severity, location) {
    const table = new Table();
    table.hit(severity, location);
    const [{ next, rest }] = openWoundViews(table.patient, table.moment);
    return [next, ...rest].map(({ text }) => text.key.replace("BLESSURES.Outlook.", ""));
  }

  test("says one thing, a danger before all, and keeps the rest for its fold", () => {
    expect(linesOf("light", "leftLeg")).toEqual(["closes", "withCare", "hinders", "infection"]);
    expect(linesOf("critical", "leftLeg")).toEqual(["bleeds", "lacks.care"]);
  });

  test("does not prescribe rest to a failing heart", () => {
    expect(linesOf("veryGrave", "heart")).toEqual(["heart"]);
  });
});
