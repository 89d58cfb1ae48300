/** The buttons that a journal can hold, as people type them, in either language. */
import { everyPart } from "../../rules/bodies";
import {
  DAMAGE_TYPES,
  type DamageType,
  type Location,
  LOCATIONS,
  type Origin,
  ORIGINS,
  SEVERITIES,
  type Severity,
} from "../../rules/ids";
import type { Part, Ruleset } from "../../rules/ruleset";
import { D20 } from "../../rules/rulesets";
import { phrase } from "../phrase";
import { lexicon, plain } from "../vocabulary";
import { bareUuids, type Named, notUnderstood, parseRoll, tidy, type TypedRoll, type Unreadable } from "./syntax";

export interface TypedWound {
  severity: Severity;
  location?: Location;
  damageType?: DamageType;
  origin?: Origin;
}

export type Link =
  | ({ type: "check" } & TypedRoll & Required<Pick<TypedRoll, "what">>)
  | { type: "wound"; what: TypedWound | Named }
  | { type: "expose"; what: Named }
  /** These have a syntax of their own, in `ask-syntax.ts` and in `typing/`. */
  | { type: "ask" | "hazard" | "act"; text: string };

const COMMANDS: Record<Link["type"], string[]> = {
  check: ["check", "jet"],
  wound: ["wound", "blessure"],
  expose: ["expose", "exposer"],
  ask: ["ask", "demande", "demander"],
  hazard: ["hazard", "danger"],
  act: ["act", "agir"],
};

const OPENING = `\\[\\[/(${Object.values(COMMANDS).flat().join("|")})\\s`;

/** Its groups are the command, its terms and the button's own label. */
export const LINK_PATTERN = new RegExp(`${OPENING}([^\\]]{1,200})\\]\\](?:\\{([^}]{1,200})\\})?`, "gi");

const HOLDING_UUID = new RegExp(`${OPENING}[^[\\]]{0,200}@UUID\\[[^\\]]*\\][^[\\]]{0,200}\\]\\]`, "gi");

/** Leaves only the uuid of an `@UUID` link that is inside one of our buttons. */
export const withBareUuids = (html: string): string => html.replace(HOLDING_UUID, bareUuids);

const SEVERITY_WORDS = lexicon(SEVERITIES, (id) => `BLESSURES.Severity.${id}`, {
  mineur: "minor",
  leger: "light",
  serieux: "serious",
});
const LOCATION_WORDS = lexicon(LOCATIONS, (id) => `BLESSURES.Location.${id}`, {
  pattedroite: "rightLeg",
  pattegauche: "leftLeg",
});
const DAMAGE_WORDS = lexicon(DAMAGE_TYPES, (id) => `BLESSURES.DamageType.${id}`, {
  tranchante: "slashing",
  perforante: "piercing",
  contondante: "blunt",
  brulure: "fire",
  gelure: "cold",
});
const ORIGIN_WORDS = lexicon(ORIGINS, (id) => `BLESSURES.Origin.${id}`, { magic: "magical", maudit: "cursed" });

/** So that "blessure grave à la tête" and "grave wound to the head" can be written out. */
const FILLERS = new Set(["blessure", "a", "au", "la", "le", "sur", "wound", "to", "the"]);
const LONGEST_TERM = 5;

/** The parts that a GM made, by the plain spelling of their names and ids. */
type OwnWords = Map<string, Location>;

function detailOf(term: string, own: OwnWords): Partial<TypedWound> | undefined {
  const [severity, location] = [SEVERITY_WORDS.get(term), LOCATION_WORDS.get(term) ?? own.get(term)];
  const [damageType, origin] = [DAMAGE_WORDS.get(term), ORIGIN_WORDS.get(term)];
  if (severity || location) return severity ? { severity } : { location };
  return damageType ? { damageType } : origin && { origin };
}

/** The longest term that these words start with: "très grave" before "grave". */
function firstTerm(words: string[], own: OwnWords): { detail: Partial<TypedWound>; length: number } | undefined {
  for (let length = Math.min(LONGEST_TERM, words.length); length > 0; length--) {
    const detail = detailOf(plain(words.slice(0, length).join(" ")), own);
    if (detail) return { detail, length };
  }
  return FILLERS.has(plain(words[0] ?? "")) ? { detail: {}, length: 1 } : undefined;
}

/** Words for a severity, a location, a damage type and an origin, in any order. */
export function parseDetails(item: string, parts: Part[]): Partial<TypedWound> | Named {
  const own: OwnWords = new Map(
    parts.flatMap(({ id, name }) => (name ? [name, id].map((word) => [plain(word), id] as const) : [])),
  );
  const words = item.split(/[ ,]+|\bl['’]/i).filter(Boolean);
  let wound: Partial<TypedWound> = {};
  while (words.length > 0) {
    const term = firstTerm(words, own);
    // Two unknown words in a row are likely one term, as in "left lge".
    const word = words.splice(0, term?.length ?? (firstTerm(words.slice(1), own) ? 1 : 2)).join(" ");
    if (!term) return { item, fault: notUnderstood(word) };
    if (Object.keys(term.detail).some((key) => key in wound))
      return { item, fault: phrase("BLESSURES.Link.tooMany", { word }) };
    wound = { ...wound, ...term.detail };
  }
  return wound;
}

export function parseWound(item: string, rules: Ruleset): TypedWound | Named {
  const wound = parseDetails(item, everyPart(rules));
  if ("fault" in wound) return wound;
  const { severity } = wound;
  return severity ? { ...wound, severity } : { item, fault: phrase("BLESSURES.Link.noSeverity") };
}

/** The inside of `[[/check parry +2 vs 14]]`, `[[/wound grave left leg]]` or `[[/expose Marsh fever]]`. */
export function parseLink(command: string, typed: string, rules: Ruleset = D20): Link | Unreadable {
  const is = (type: Link["type"]): boolean => COMMANDS[type].includes(command.toLowerCase());
  const text = tidy(typed);
  const other = (["ask", "hazard", "act"] as const).find(is);
  if (other) return { type: other, text };
  if (is("wound")) return { type: "wound", what: parseWound(text, rules) };
  if (is("expose"))
    return { type: "expose", what: { item: text, fault: phrase("BLESSURES.Link.noAilment", { word: text }) } };
  const roll = is("check") ? parseRoll(text, rules) : { fault: notUnderstood(command) };
  if ("fault" in roll) return roll;
  return roll.what ? { ...roll, type: "check", what: roll.what } : { fault: phrase("BLESSURES.Link.noRoll") };
}
