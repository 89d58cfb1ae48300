/** The buttons that a journal can hold, as people type them. */
import {
  ACTION_OF_RATING,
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
} from "../../rules";
import { parseTerms, tidy, type Terms } from "./syntax";

export type Link =
  | ({ type: "check"; action: Action; rating?: Rating } & Terms)
  | { type: "wound"; severity: Severity; location?: Location; damageType?: DamageType; origin?: Origin }
  | { type: "expose"; uuid: string };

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
