/** Checks what someone typed. Foundry would clamp a number or keep any length of text; here both are refused. */
import { LIMITS, parseNumber, type Rating } from "../../rules";
import { isWithin, type Bounds } from "../numbers";
import { phrase, type Phrase } from "../phrase";

export type Entry<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: Phrase };

export function numberEntry(text: string, bounds: Bounds, lang: string): Entry<number> {
  const value = parseNumber(text, lang);
  if (isWithin(value, bounds)) return { value };
  const { min, max, integer } = bounds;
  return { problem: phrase(integer ? "BLESSURES.Entry.integer" : "BLESSURES.Entry.number", { min, max }) };
}

/** A bonus that is left empty is no bonus. */
export const bonusEntry = (text: string, bounds: Bounds, lang: string): Entry<number> =>
  numberEntry(text.trim() || "0", bounds, lang);

/** A number on a sheet. In a count, which cannot be negative, a sign makes a sum: "+2" adds two to what is stored. */
export function fieldEntry(
  text: string,
  field: Bounds & { stored: number; isBonus: boolean },
  lang: string,
): Entry<number> {
  if (field.isBonus) return bonusEntry(text, field, lang);
  const change = field.min >= 0 && /^\s*[-+−–]/.test(text) ? parseNumber(text, lang) : null;
  // Rounding keeps 0.1 + 0.2 from showing as 0.30000000000000004.
  return numberEntry(
    change === null ? text : typedNumber(Number((field.stored + change).toFixed(9)), lang),
    field,
    lang,
  );
}

/** "+20" is earned and "−20" is spent. */
export function purseEntry(text: string, stored: number, lang: string): Entry<number> {
  const spent = -(parseNumber(text, lang) ?? 0);
  if (spent > stored) return { problem: phrase("BLESSURES.Goods.cannotAfford", { stored, spent }) };
  return fieldEntry(text, { min: 0, max: LIMITS.coins, integer: true, stored, isBonus: false }, lang);
}

/** The same for experience that is edited by hand. */
export function experienceEntry(text: string, stored: number, lang: string): Entry<number> {
  const spent = -(parseNumber(text, lang) ?? 0);
  if (spent > stored) return { problem: phrase("BLESSURES.Growth.cannotSpend", { stored, spent }) };
  return fieldEntry(text, { min: 0, max: LIMITS.experience, integer: true, stored, isBonus: false }, lang);
}

/** For a character. A monster's ratings may be anything. */
export function ratingWarning(rating: Rating, value: number): Phrase | null {
  const max = LIMITS.usualRating;
  if (value >= 0 && value <= max) return null;
  return phrase("BLESSURES.Entry.unusualRating", { rating: phrase(`BLESSURES.Rating.${rating}`), value, max });
}

export function textEntry(text: string, max: number, required = false): Entry<string> {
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
