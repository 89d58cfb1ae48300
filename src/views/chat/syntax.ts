/** The `/rand20` command, as people type it. */
import { LIMITS } from "../../rules";

export interface Terms {
  bonus: number;
  threshold?: number;
}

const TERMS = /^(?:([+-]) ?(\d+))? ?(?:(?:vs\.?|contre|against) ?([+-]?\d+))?$/i;

export const tidy = (text: string): string => text.replace(/[−–]/g, "-").replace(/\s+/g, " ").trim();

/** "+3 vs 11", each half optional. Null if it is anything else, or absurd. */
export function parseTerms(text: string): Terms | null {
  const match = TERMS.exec(text.trim());
  if (!match) return null;
  const [, sign = "", size = "0", against] = match;
  // Adding 0 turns −0 into 0.
  const bonus = Number(sign + size) + 0;
  const threshold = against === undefined ? undefined : Number(against) + 0;
  return Math.max(Math.abs(bonus), Math.abs(threshold ?? 0)) <= LIMITS.modifier ? { bonus, threshold } : null;
}

/** Null for text that is not ours: `/random` may be another package's command. */
export function parseRand20(typed: string): Terms | "malformed" | null {
  const text = tidy(typed);
  if (!/^\/rand(?![a-z])/i.test(text)) return null;
  const rest = /^\/rand ?20(?!\d)(.*)$/i.exec(text)?.[1];
  return (rest === undefined ? null : parseTerms(rest)) ?? "malformed";
}
