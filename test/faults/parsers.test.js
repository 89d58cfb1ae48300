import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ACTIONS, DAMAGE_TYPES, LOCATIONS, ORIGINS, RATINGS, SEVERITIES } from "../../src/rules/ids";
import { LIMITS } from "../../src/rules/limits";
import { parseNumber } from "../../src/rules/values";
import { parseLink, withBareUuids } from "../../src/views/chat/link-syntax";
import { parseCommand, parseLine } from "../../src/views/typing/line";
import { AT_THE_FORD } from "../views/surroundings.js";

const holds = (...property) =>
  fc.assert(fc.property(...property), { seed: Number(process.env.BLESSURES_SEED ?? 1), numRuns: 3000 });

const PIECES = [
  " ",
  "\u00a0",
  "\n",
  "+",
  "-",
  "−",
  ",",
  ".",
  "0",
  "1",
  "20",
  "000",
  "101",
  "9".repeat(400),
  "1e3",
  "0x1",
  "vs",
  "contre",
  "NaN",
  "Infinity",
  "__proto__",
  "constructor",
  "<b>",
  "٣",
  "parry",
  "will",
  "grave",
  "head",
  "Item",
];
const noise = fc.oneof(
  fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((pieces) => pieces.join("")),
  fc.string({ unit: "binary" }),
);
const modifier = fc.integer({ min: -LIMITS.modifier, max: LIMITS.modifier });
const gap = fc.constantFrom(" ", "  ", "\u00a0", "\t");
const terms = fc
  .tuple(modifier, modifier, gap, fc.constantFrom("vs", "VS", "vs.", "contre", "against"), fc.constantFrom("-", "−"))
  .map(([bonus, threshold, space, word, minus]) => ({
    typed: [`${bonus < 0 ? minus : "+"}${Math.abs(bonus)}`, word, threshold].join(space),
    meant: { bonus, threshold },
  }));

function expectWithinLimits({ bonus, threshold = 0 }) {
  for (const number of [bonus, threshold]) {
    expect(Number.isInteger(number) && Math.abs(number) <= LIMITS.modifier).toBe(true);
    expect(number).not.toBe(-0);
  }
}

describe("the chat command", () => {
  test("reads what was meant", () =>
    holds(terms, ({ typed, meant }) => {
      expect(parseLine(typed, AT_THE_FORD)).toEqual(meant);
    }));

  test("gives sound terms or a refusal, whatever follows it", () =>
    holds(noise, (text) => {
      const parsed = parseLine(parseCommand(`/rand20 ${text}`).line, AT_THE_FORD);
      if (!parsed.fault) expectWithinLimits(parsed);
    }));

  test("leaves other text alone", () =>
    holds(fc.constantFrom("/r ", "/random", "/action", "x/rand20", "rand20"), noise, (start, text) => {
      expect(parseCommand(start + text)).toBeNull();
    }));
});

describe("journal buttons", () => {
  test("a check reads what was meant", () =>
    holds(fc.constantFrom(...ACTIONS), terms, (action, { typed, meant }) => {
      expect(parseLink("check", `${action} ${typed}`)).toEqual({ type: "check", what: { action }, ...meant });
    }));

  test("a wound takes its words in any order", () => {
    const [severity, location, damageType, origin] = [SEVERITIES, LOCATIONS, DAMAGE_TYPES, ORIGINS].map((ids) =>
      fc.constantFrom(...ids),
    );
    const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
    holds(fc.record({ severity, location, damageType, origin }), order, (wound, places) => {
      const typed = places.map((place) => Object.values(wound)[place]).join(" ");
      expect(parseLink("wound", typed)).toEqual({ type: "wound", what: wound });
    });
  });

  test.each([
    ["check", "esquive contre 14", { what: { action: "dodge" }, threshold: 14 }],
    ["jet", "Coup de pied +2vs14", { what: { action: "kick" }, bonus: 2, threshold: 14 }],
    ["check", "VOLONTE −1", { what: { action: "mental", rating: "will" }, bonus: -1 }],
    ["check", "Lutte contre le feu +1", { what: { item: "Lutte contre le feu" }, bonus: 1 }],
    ["check", "@UUID[Item.abcdefgh123vs456]{Lore} vs 9", { what: { item: "Item.abcdefgh123vs456" }, threshold: 9 }],
    ["wound", "légère jambe gauche", { what: { severity: "light", location: "leftLeg" } }],
    [
      "Blessure",
      "tres grave au coeur, maudit",
      { what: { severity: "veryGrave", location: "heart", origin: "cursed" } },
    ],
    ["wound", "grave à l’abdomen perforante", { what: { location: "abdomen", damageType: "piercing" } }],
    ["wound", "very grave wound to the whole body", { what: { severity: "veryGrave", location: "general" } }],
    ["exposer", "Fièvre des marais", { type: "expose", what: { item: "Fièvre des marais" } }],
  ])("[[/%s %s]] is understood", (command, text, meant) => {
    expect(parseLink(command, text)).toMatchObject(meant);
  });

  test.each([
    ["check", "esquive contre douze", "unknown douze"],
    ["check", "coup de pied vite", "unknown vite"],
    ["check", "esqive +2", "unknown esqive"],
    ["check", "dodge +101", "range +101"],
    ["check", "+2 vs 14", "noRoll"],
    ["wound", "grave Tète pied", "unknown pied"],
    ["wound", "grave légère", "tooMany légère"],
    ["wound", "head", "noSeverity"],
  ])("[[/%s %s]] says what is wrong", (command, text, cause) => {
    const link = parseLink(command, text);
    const { key, data } = link.fault ?? link.what.fault;
    expect([key.split(".").at(-1), data?.word].join(" ").trim()).toBe(cause);
  });

  test("only the links inside our buttons are stripped", () => {
    const html = "@UUID[Item.a]{A} [[/expose @UUID[Item.b]{B}]]{C} [[/check @UUID[Item.d]]] [[/r 1d6]] @UUID[Item.e]";
    expect(withBareUuids(html)).toBe(
      "@UUID[Item.a]{A} [[/expose Item.b]]{C} [[/check Item.d]] [[/r 1d6]] @UUID[Item.e]",
    );
  });

  test("any text gives known ids, an item to look for, or a fault", () =>
    holds(fc.constantFrom("check", "wound", "expose", "__proto__"), noise, (type, text) => {
      const link = parseLink(type, text);
      expect(link.type ?? type).toBe(type);
      if (link.type === "check") expectWithinLimits(link);
      const { fault, action, rating, severity } = link.what ?? link;
      if (fault) expect(fault.key).toMatch(/^BLESSURES\.Link\./);
      else if (type === "wound") expect(SEVERITIES).toContain(severity);
      else {
        expect(ACTIONS).toContain(action);
        expect([undefined, ...RATINGS]).toContain(rating);
      }
    }));
});

describe("typed numbers", () => {
  const lang = fc.constantFrom("en", "fr");

  test("read back what each language writes", () => {
    const formats = Object.fromEntries(["en", "fr"].map((code) => [code, new Intl.NumberFormat(code)]));
    holds(lang, fc.integer({ min: -1e9, max: 1e9 }), (code, cents) => {
      expect(parseNumber(formats[code].format(cents / 100), code)).toBe(cents / 100);
    });
  });

  test("never lose a decimal mark", () =>
    holds(lang, fc.nat(999), fc.constantFrom(",", "."), fc.nat(99), (code, whole, mark, part) => {
      expect(parseNumber(`${whole}${mark}${part}`, code)).toBe(Number(`${whole}.${part}`));
    }));

  test("are finite or refused, and refused if they hold a letter", () =>
    holds(lang, noise, (code, text) => {
      const number = parseNumber(text, code);
      expect(number === null || (Number.isFinite(number) && !/\p{L}/u.test(text))).toBe(true);
      expect(number).not.toBe(-0);
    }));
});
