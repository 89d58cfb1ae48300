import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { readRuleset } from "../../src/migrations/rulesets";
import { locationAt } from "../../src/rules/anatomy";
import { oddsOf } from "../../src/rules/fight/odds";
import { checkRuleset } from "../../src/rules/file/check";
import { writeRuleset } from "../../src/rules/file/json";
import { D20 } from "../../src/rules/rulesets/d20";
import { checkValues, formValues } from "../../src/views/rules-editor/values";
import { changed, FORMAT_1, pathsOf } from "./support.js";

const RUNS = { seed: 20_25, numRuns: 1500 };
const MESSAGES = ["en", "fr"].map(
  (lang) => JSON.parse(readFileSync(`lang/${lang}/rules-file.json`, "utf8")).BLESSURES.RulesFile,
);

/** Either the rules can be played, edited and saved again, or each problem can be said in both languages. */
function expectSound({ rules, problems }) {
  if (problems) {
    expect(problems.length).toBeGreaterThan(0);
    for (const { key, field, data } of problems) {
      for (const messages of MESSAGES) {
        const said = messages[key.split(".").at(-1)].replace(/\{(\w+)\}/g, (_, name) =>
          name in { field, ...data } ? "" : "MISSING",
        );
        expect(said).not.toContain("MISSING");
      }
    }
    return;
  }
  expect(readRuleset(writeRuleset(rules))).toEqual({ rules, format: rules.format });
  expect(formValues(checkValues(formValues(rules)).rules)).toEqual(formValues(rules));
  expect(Object.values(oddsOf(5, 14, rules)).reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
  for (let face = 1; face <= 20; face++)
    expect(locationAt(face, rules, { body: "humanoid" }) === "general").toBe(!rules.locations.enabled);
}

it("copes with any value in any field", () => {
  const value = fc.oneof(fc.integer({ min: -6, max: 22 }), fc.double(), fc.boolean(), fc.anything());
  fc.assert(
    fc.property(fc.constantFrom(...pathsOf(D20)), value, (path, value) =>
      expectSound(checkRuleset(changed({ [path]: value }))),
    ),
    RUNS,
  );
});

it("copes with a damaged file", () => {
  const clean = Buffer.from(FORMAT_1);
  fc.assert(
    fc.property(fc.nat(clean.length), fc.nat(6), fc.uint8Array({ maxLength: 3 }), (at, cut, added) =>
      expectSound(readRuleset(Buffer.concat([clean.subarray(0, at), added, clean.subarray(at + cut)]).toString())),
    ),
    RUNS,
  );
});

it("copes with any bytes and any data", () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => expectSound(readRuleset(new TextDecoder().decode(bytes)))),
    RUNS,
  );
  fc.assert(
    fc.property(fc.anything(), (data) => expectSound(checkRuleset(data))),
    RUNS,
  );
});
