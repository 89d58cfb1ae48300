import { describe, expect, it } from "vitest";
import { readRuleset } from "../../src/migrations/rulesets";
import { MAX_FILE_BYTES, writeRuleset } from "../../src/rules/file/json";
import { RULESET_FORMAT } from "../../src/rules/ruleset";
import { faultsOf, FORMAT_1, FORMAT_2, FORMAT_3 } from "./support.js";

/** As a browser reads a file as text: UTF-8, unless it starts with the mark of UTF-16. */
function read(content) {
  const bytes = Buffer.from(content);
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)] ?? "utf-8";
  return readRuleset(new TextDecoder(encoding).decode(bytes));
}
const utf16 = (text) => Buffer.from(text, "utf16le");

describe("a rules file", () => {
  it.each(
    Object.entries({
      "as exported": FORMAT_1,
      "with a byte-order mark": `\uFEFF${FORMAT_1}`,
      "with CRLF": FORMAT_1.replaceAll("\n", "\r\n"),
      "in UTF-16 LE": utf16(`\uFEFF${FORMAT_1}`),
      "in UTF-16 BE": utf16(`\uFEFF${FORMAT_1}`).swap16(),

      "in capitals": FORMAT_1.replace(/"\w+"/g, (word) => word.toUpperCase()),
      "with quoted numbers and decimal commas": FORMAT_1.replace(
        /(?<=: )-?[\d.]+/g,
        (number) => `"${number.replace(".", ",")}"`,
      ),
    }),
  )("reads the same %s", (_, content) => {
    expect(read(content)).toEqual(read(FORMAT_1));
    expect(read(content)).toMatchObject({ format: 1, rules: { ...JSON.parse(FORMAT_1), format: RULESET_FORMAT } });
  });

  it("reads back what it writes", () => {
    const { rules } = read(FORMAT_1);
    expect(read(writeRuleset(rules))).toEqual({ rules, format: RULESET_FORMAT });
  });

  it.each([
    ["empty", " \n", /^empty$/],
    ["saved as Windows-1252", Buffer.from(FORMAT_2.replace(/"name": "\w/, '"name": "É'), "latin1"), /^garbled$/],
    ["in UTF-16 with no mark", utf16(FORMAT_1), /^syntax/],
    ["pasted from a word processor", FORMAT_1.replace(/"(\w+)"/g, "“$1”"), /^syntax/],
    ["too large", FORMAT_1.padEnd(MAX_FILE_BYTES + 1), /^tooLarge$/],
    ["cut short", FORMAT_1.slice(0, 500), /^syntax/],
    ["a picture", [0x89, 0x50, 0x4e, 0x47], /^garbled$/],
    ["an exported actor", '{"name": "Konrad"}', /^format notRules$/],
    ["deeply nested", "[".repeat(40_000) + "]".repeat(40_000), /^format notRules$/],
    ["after the prototype", FORMAT_1.replace("{", '{"__proto__": {},'), /^__proto__ unknown$/],
  ])("is refused when it is %s", (_, content, cause) => {
    expect(faultsOf(read(content))).toEqual([expect.stringMatching(cause)]);
  });

  it("gives the line of a bare decimal comma", () => {
    expect(read('{\n"format": 1,\n"days": 2,5\n}').problems).toMatchObject([{ data: { line: 3 } }]);
  });

  it("refuses a key given twice instead of picking one", () => {
    expect(read(FORMAT_1.replace('"base"', '"base": "2d5",\n"base"')).problems).toEqual([
      { field: "base", key: "BLESSURES.RulesFile.repeatedAt", data: { line: 4 } },
    ]);
  });
});

it("a file of format 2 is read whole, with the GM's own body plan", () => {
  const { format, rules } = read(FORMAT_2);
  expect(format).toBe(2);
  expect(rules).toMatchObject({ ...JSON.parse(FORMAT_2), format: RULESET_FORMAT });
  expect(rules.bodies.at(-1).name).toBe("Centaure");
});

it("a file of format 3 is read whole, with the GM's own ratings and switches", () => {
  const { format, rules } = read(FORMAT_3);
  expect(format).toBe(3);
  expect(rules).toMatchObject({ ...JSON.parse(FORMAT_3), format: RULESET_FORMAT });
  expect([rules.ratings.at(-1).name, rules.additions.surgeon]).toEqual(["Prestance", false]);
});
