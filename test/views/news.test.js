import { expect, test } from "vitest";
import { newsLines } from "../../src/views/chat/news";

test.each([
  ["succumbed", [8, 12], "vigourRoll"],
  ["succumbed", [12, 12], "vigourRoll"],
  ["resisted", [15, 12], "vigourRoll"],
  ["succumbed", [9, 5], "vigourRollUnder"],
  ["worsened", [8, 5], "vigourRollUnder"],
  ["resisted", [2, 5], "vigourRollUnder"],
  ["comaHolds", [9, 5], "comaRoll"],
])("%s on %j is told as %s", (type, roll, key) => {
  const happening = { type, roll, name: "Venom", severity: "light", location: "general", origin: "poison", days: 1 };
  const [line] = newsLines([happening], { uuid: "Actor.a", name: "A" }, { fate: false, mark: () => false });
  expect(line.roll.key).toBe(`BLESSURES.Card.${key}`);
});
