import { LIMITS } from "../rules";

export interface Bounds {
  min: number;
  max: number;
  integer: boolean;
}

const MODIFIER: Bounds = { min: -LIMITS.modifier, max: LIMITS.modifier, integer: true };

/** The same for a dialog as for a macro. */
export const BOUNDS = {
  threshold: MODIFIER,
  bonus: MODIFIER,
  margin: { min: 0, max: LIMITS.margin, integer: true },
  days: { min: 0.01, max: LIMITS.restDays, integer: false },
} satisfies Record<string, Bounds>;

export function isWithin(value: unknown, { min, max, integer }: Bounds): value is number {
  return typeof value === "number" && value >= min && value <= max && (!integer || Number.isInteger(value));
}

/**
 * Reads a number as people type it: "1,5", "1.5", "1 000", "+3", "−2". Null for anything else.
 * In English, a comma before exactly three digits groups thousands.
 */
export function parseNumber(text: string, lang: string): number | null {
  let plain = text
    .trim()
    .replace(/^[−–]/, "-")
    .replace(/(?<=\d)\s(?=\d{3}(?!\d))/g, "");
  if (lang.startsWith("en") && /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(plain)) plain = plain.replaceAll(",", "");
  if (!/^[+-]?(\d+([.,]\d+)?|[.,]\d+)$/.test(plain)) return null;
  const number = Number(plain.replace(",", "."));
  // Adding 0 turns −0 into 0.
  return Number.isFinite(number) ? number + 0 : null;
}
