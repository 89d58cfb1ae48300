import { expect, test } from "vitest";
import { parseAsk, parseHazard } from "../../src/views/chat/ask-syntax";

test.each([
  ["perception vs 14", { what: { action: "perception" }, threshold: 14, secret: "none" }],
  ["  VOLONTÉ contre 9, secret", { what: { rating: "will" }, threshold: 9, secret: "threshold" }],
  ["Discrétion à l’aveugle", { what: { item: "Discrétion" }, threshold: undefined, secret: "results" }],
  ["dodge +2", { fault: { key: "BLESSURES.Ask.problem.bonus" } }],
  ["vs 14", { fault: { key: "BLESSURES.Link.noRoll" } }],
])("[[/ask %s]]", (typed, read) => {
  expect(parseAsk(typed)).toMatchObject(read);
});

test.each([
  ["fall 6", { metres: 6, secret: "none" }],
  ["Chute de 4,5 mètres secret", { metres: 4.5, secret: "threshold" }],
  ["fall 0 m", { fault: { key: "BLESSURES.Link.unknown" } }],
  ["Fall from a roof", { what: { item: "Fall from a roof" }, harm: {} }],
  ["Dart trap vs 15", { what: { item: "Dart trap" }, threshold: 15 }],
  [
    "esquive contre 14 feu, jambe gauche secret",
    { what: { action: "dodge" }, harm: { damageType: "fire", location: "leftLeg" }, secret: "threshold" },
  ],
  ["dodge vs 14 grave", { fault: { key: "BLESSURES.Hazard.noSeverity" } }],
  ["dodge vs 14 lava", { fault: { data: { word: "lava" } } }],
])("[[/hazard %s]]", (typed, read) => {
  expect(parseHazard(typed)).toMatchObject(read);
});
