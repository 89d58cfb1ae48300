/** What people type: the `/rand20` command, and the buttons that a journal can hold. */
import {
  ACTIONS,
  DAMAGE_TYPES,
  isOneOf,
  LOCATIONS,
  ORIGINS,
  RATINGS,
  SEVERITIES,
  type Action,
  type DamageType,
  type Location,
  type Origin,
  type Rating,
  type Severity,
} from "../../rules/ids";
import { LIMITS } from "../../rules/limits";

export interface Terms {
  bonus: number;
  threshold?: number;
}

const TERMS = /^(?:([+-]) ?(\d+))? ?(?:(?:vs\.?|contre|against) ?([+-]?\d+))?$/i;

const tidy = (text: string): string => text.replace(/[−–]/g, "-").replace(/\s+/g, " ").trim();

/** "+3 vs 11", each half optional. Null if it is anything else, or absurd. */
function parseTerms(text: string): Terms | null {
  const match = TERMS.exec(text.trim());
  if (!match) return null;
  const [, sign = "", size = "0", against] = match;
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

export type Link =
  | ({ type: "check"; action: Action; rating?: Rating } & Terms)
  | { type: "wound"; severity: Severity; location?: Location; damageType?: DamageType; origin?: Origin }
  | { type: "expose"; uuid: string };

/** The action that says which wounds hinder a bare rating. */
export const ACTION_OF_RATING: Record<Rating, Action> = {
  combat: "physical",
  agility: "move",
  vigour: "physical",
  will: "mental",
  resistance: "resist",
  perception: "perception",
  magic: "mental",
  beauty: "mental",
};

const find = <Id extends string>(ids: readonly Id[], words: string[]): Id | undefined =>
  ids.find((id) => words.includes(id.toLowerCase()));

function parseCheck(text: string): Link | null {
  const [, word = "", rest = ""] = /^([a-z]+)(.*)$/.exec(text) ?? [];
  const terms = parseTerms(rest);
  if (terms && isOneOf(ACTIONS, word)) return { type: "check", action: word, ...terms };
  return terms && isOneOf(RATINGS, word)
    ? { type: "check", action: ACTION_OF_RATING[word], rating: word, ...terms }
    : null;
}

function parseWound(text: string): Link | null {
  const words = text.split(" ");
  const severity = find(SEVERITIES, words);
  const details = {
    location: find(LOCATIONS, words),
    damageType: find(DAMAGE_TYPES, words),
    origin: find(ORIGINS, words),
  };
  const understood = 1 + Object.values(details).filter(Boolean).length;
  return severity && understood === words.length ? { type: "wound", severity, ...details } : null;
}

/** The inside of `[[/check parry +2 vs 14]]`, `[[/wound grave leftLeg]]` or `[[/expose uuid]]`. */
export function parseLink(type: string, typed: string): Link | null {
  const text = tidy(typed);
  if (type === "check") return parseCheck(text.toLowerCase());
  if (type === "wound") return parseWound(text.toLowerCase());
  return type === "expose" && /^[\w-]+(\.[\w-]+)+$/.test(text) ? { type, uuid: text } : null;
}
