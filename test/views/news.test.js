import { describe, expect, test } from "vitest";
import { hindranceAt } from "../../src/rules/reading/hindrance";
import { newsLines } from "../../src/views/chat/news";
import { modifierName, woundName } from "../../src/views/naming";
import { CARE, D20, DAY, Table, TWO_D5 } from "../rules/table";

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

test.each([
  ["resisted", "disease", "Card.diseaseResisted"],
  ["succumbed", "disease", "Card.diseaseCaught"],
  ["succumbed", "poison", "Event.succumbed"],
])("a bite's %s %s is told as %s", (type, origin, key) => {
  expect(linesOf([{ type, origin, name: "Rot" }])[0].text.key).toBe(`BLESSURES.${key}`);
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

test("waking is one sentence", () => {
  const { events } = Object.assign(new Table(D20).hit("critical", "head"), { faces: [1, 1] }).rest(1, CARE);
  expect(linesOf(events).map(({ text }) => text.key)).toEqual(["BLESSURES.Event.improved", "BLESSURES.ComaNews.woke"]);
});

test("an infection that worsens is called an infection, in the news and in a roll", () => {
  const { events, patient } = Object.assign(new Table(D20).hit("light", "leftArm"), { faces: [1, 1] }).wait(4 * DAY);
  expect(linesOf(events).at(-1).text).toMatchObject({
    key: "BLESSURES.Event.worsened",
    data: { wound: { key: "BLESSURES.WoundName.infection" } },
  });
  expect(modifierName(hindranceAt("general", patient, D20)).key).toBe("BLESSURES.WoundName.infection");
});
