/** Checks what someone typed. Foundry would clamp a number or keep any length of text; here both are refused. */
import { parseNumber } from "../../rules/file";
import type { Rating } from "../../rules/ids";
import { LIMITS } from "../../rules/limits";
import { type Bounds, isWithin } from "../numbers";
import { type Phrase, phrase, ratingName } from "../phrase";

export type Typed<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: Phrase };

export function numberEntry(text: string, bounds: Bounds, lang: string): Typed<number> {
  const value = parseNumber(text, lang, bounds.integer);
  if (isWithin(value, bounds)) return { value };
  const { min, max, integer } = bounds;
  return { problem: phrase(integer ? "BLESSURES.Entry.integer" : "BLESSURES.Entry.number", { min, max }) };
}

/** A bonus that is left empty is no bonus. */
export const bonusEntry = (text: string, bounds: Bounds, lang: string): Typed<number> =>
  numberEntry(text.trim() || "0", bounds, lang);

/** A number on a sheet. A sign makes a sum: "+2" adds two to what is stored. "=-2" sets it, as on a token's bar. */
export function fieldEntry(
  text: string,
  field: Bounds & { stored: number; isBonus: boolean },
  lang: string,
): Typed<number> {
  if (field.isBonus) return bonusEntry(text, field, lang);
  if (/^\s*=/.test(text)) return numberEntry(text.replace("=", ""), field, lang);
  // A box that already shows a minus is being edited, not subtracted from.
  const isSum = /^\s*\+/.test(text) || (field.stored >= 0 && /^\s*[-−–]/.test(text));
  const change = isSum ? parseNumber(text, lang, field.integer) : null;
  if (change === null) return numberEntry(text, field, lang);
  // Rounding keeps 0.1 + 0.2 from showing as 0.30000000000000004.
  return numberEntry(typedNumber(Number((field.stored + change).toFixed(9)), lang), field, lang);
}

/** A count that cannot go below 0: "+20" is earned and "−20" is spent. */
const countEntry =
  (max: number, tooMuch: string) =>
  (text: string, stored: number, lang: string): Typed<number> => {
    const spent = -(parseNumber(text, lang, true) ?? 0);
    if (spent > stored) return { problem: phrase(tooMuch, { stored, spent }) };
    return fieldEntry(text, { min: 0, max, integer: true, stored, isBonus: false }, lang);
  };

export const purseEntry = countEntry(LIMITS.coins, "BLESSURES.Goods.cannotAfford");
export const experienceEntry = countEntry(LIMITS.experience, "BLESSURES.Growth.cannotSpend");

/** For a character. A monster's ratings may be anything. */
export function ratingWarning(rating: Rating, value: number): Phrase | null {
  const max = LIMITS.usualRating;
  if (value >= 0 && value <= max) return null;
  return phrase("BLESSURES.Entry.unusualRating", { rating: ratingName(rating), value, max });
}

export function textEntry(text: string, max: number, required = false): Typed<string> {
  const value = text.trim();
  if (required && !value) return { problem: phrase("BLESSURES.Entry.blank") };
  return value.length > max ? { problem: phrase("BLESSURES.Entry.tooLong", { max, length: value.length }) } : { value };
}

/** A number as it goes into an input: in the local notation, unrounded, and such that it reads back the same. */
export function typedNumber(value: number, lang: string): string {
  // Each call with options builds a formatter, which whole numbers can do without.
  if (Number.isInteger(value)) return String(value);
  return value.toLocaleString(lang, { useGrouping: false, maximumFractionDigits: 20 });
}
