import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ACTIONS, DAMAGE_TYPES, LOCATIONS, ORIGINS, RATINGS, SEVERITIES } from "../../src/rules/ids";
import { LIMITS } from "../../src/rules/limits";
import { parseLink } from "../../src/views/chat/link-syntax";
import { parseRand20 } from "../../src/views/chat/syntax";
import { parseNumber } from "../../src/rules";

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
      expect(parseRand20(`/rand20 ${typed}`)).toEqual(meant);
    }));

  test("gives sound terms or a refusal, whatever follows it", () =>
    holds(noise, (text) => {
      const parsed = parseRand20(`/rand20 ${text}`);
      expect(parsed).not.toBeNull();
      if (parsed !== "malformed") expectWithinLimits(parsed);
    }));

  test("leaves other text alone", () =>
    holds(fc.constantFrom("/r ", "/random", "x/rand20", "rand20"), noise, (start, text) => {
      expect(parseRand20(start + text)).toBeNull();
    }));
});

describe("journal buttons", () => {
  test("a check reads what was meant", () =>
    holds(fc.constantFrom(...ACTIONS), terms, (action, { typed, meant }) => {
      expect(parseLink("check", `${action} ${typed}`)).toEqual({ type: "check", action, ...meant });
    }));

  test("a wound takes its words in any order", () => {
    const [severity, location, damageType, origin] = [SEVERITIES, LOCATIONS, DAMAGE_TYPES, ORIGINS].map((ids) =>
      fc.constantFrom(...ids),
    );
    const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
    holds(fc.record({ severity, location, damageType, origin }), order, (wound, places) => {
      const typed = places.map((place) => Object.values(wound)[place]).join(" ");
      expect(parseLink("wound", typed)).toEqual({ type: "wound", ...wound });
    });
  });

  test("any text gives known ids or nothing", () =>
    holds(fc.constantFrom("check", "wound", "expose", "__proto__"), noise, (type, text) => {
      const link = parseLink(type, text);
      expect(link?.type ?? type).toBe(type);
      if (link?.type === "expose") expect(link.uuid).toMatch(/^[\w.-]+$/);
      if (link?.type === "wound") expect(SEVERITIES).toContain(link.severity);
      if (link?.type !== "check") return;
      expectWithinLimits(link);
      expect(ACTIONS).toContain(link.action);
      expect([undefined, ...RATINGS]).toContain(link.rating);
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
