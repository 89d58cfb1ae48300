import { describe, expect, test } from "vitest";
import { newsLines } from "../../src/views/chat/news";
import { woundName } from "../../src/views/naming";
import { CARE, D20, Table, TWO_D5 } from "../rules/table";

const linesOf = (events) => newsLines(events, { uuid: "Actor.a", name: "A" }, { fate: false, mark: () => false });

test.each([
  ["succumbed", [8, 12], "vigourRoll"],
  ["succumbed", [12, 12], "vigourRoll"],
  ["resisted", [15, 12], "vigourRoll"],
  ["succumbed", [9, 5], "vigourRollUnder"],
  ["worsened", [8, 5], "vigourRollUnder"],
  ["resisted", [2, 5], "vigourRollUnder"],
  ["comaHolds", [9, 5], "comaRoll"],
])("%s on %j is told as %s", (type, roll, key) => {
  const event = { type, roll, name: "Venom", severity: "light", location: "general", origin: "poison", days: 1 };
  const [line] = linesOf([event]);
  expect(line.roll.key).toBe(`BLESSURES.Card.${key}`);
});

describe("several steps of healing in a row", () => {
  const textsOf = ({ events }) => linesOf(events).map(({ text }) => text);
  const burnt = () => new Table(D20).cast().cast().cast();

  test("are one line, from the first severity to the last", () => {
    expect(textsOf(new Table(TWO_D5).hit("veryGrave", "leftArm").rest(20))).toMatchObject([
      {
        key: "BLESSURES.Event.improved",
        data: {
          wound: woundName({ severity: "veryGrave", location: "leftArm" }),
          degree: { key: "BLESSURES.Degree.serious" },
        },
      },
    ]);
  });

  test("name each closed wound as it was before them", () => {
    const table = new Table(D20).hit("grave", "leftArm").hit("light", "rightLeg").rest(2, CARE);
    expect(textsOf(table)).toMatchObject([
      { key: "BLESSURES.Event.healed", data: { wound: woundName({ severity: "light", location: "rightLeg" }) } },
      { key: "BLESSURES.Event.healed", data: { wound: woundName({ severity: "grave", location: "leftArm" }) } },
    ]);
  });

  test("tell a mana burn that has eased from one that is gone", () => {
    expect(textsOf(burnt().rest(1))).toMatchObject([{ key: "BLESSURES.Card.burnEased" }]);
    expect(textsOf(burnt().rest(2))).toMatchObject([
      { key: "BLESSURES.Event.healed", data: { wound: { key: "BLESSURES.Status.manaBurn" } } },
    ]);
  });
});
