/** What is left of a line once it has been read: the player's own words, unless they look like a slip. */
import { LIMITS } from "../../rules/limits";
import { AGAINST, notUnderstood, tidy, type Unreadable } from "../chat/syntax";
import { type Phrase, phrase } from "../phrase";
import { ARTICLES, listOf, MEANS, POSSESSIVES, type Reading, type Surroundings, thingsFor, TOWARDS } from "./clauses";
import { type Nameable, wordSet } from "./names";

const BONUS = "[+-] ?\\d+";
const THRESHOLD = `(?:${AGAINST}) ?[+-]?\\d+`;
const pattern = (source: string): RegExp => new RegExp(source, "i");
const DETERMINERS = `${ARTICLES} ${POSSESSIVES}`;

/** Words that may well be a figure of the roll, mistyped or out of place. The first group is what to name. */
const SLIPS = {
  always: [pattern("^([+-]\\d\\S*)"), pattern(`^(${THRESHOLD})`)],
  withNoThreshold: [
    pattern(`^(?:${AGAINST}) (?!(?:${DETERMINERS.replaceAll(" ", "|")})[ '’]|(?:lui|elle|eux|him|them|it)\\b)(\\S+)`),
    pattern(`^((?:${AGAINST})$|(?:${AGAINST})\\d\\S*|[+-]? ?\\d\\S*|\\+)`),
    // "conte 14", "seuil 14".
    pattern("^(c[contre]{3,6}|vs+|a[gainst]{4,7}) \\d"),
    pattern("^(\\S+) \\d+$"),
    // "esquive vite +2", "parade je lève mon écu contre 14", but not "je me bats à 1 contre 3".
    pattern(`^(\\S+) (?:[+-]\\d+|${THRESHOLD})(?: |$)`),
    pattern(`^(.+?) (?:${BONUS} ?${THRESHOLD}(?: |$)|[+-]\\d+$|(?<!\\d )${THRESHOLD}$)`),
  ],
};

/** After a colon or inside quotes, words are surely meant as words. */
function slipIn(rest: string, words: string, { terms }: Reading): Phrase | undefined {
  if (/^\s*[«"“]/.test(rest)) return undefined;
  const isOpen = terms.threshold === undefined && !/^\s*:/.test(rest);
  const slips = [...(isOpen ? SLIPS.withNoThreshold : []), ...SLIPS.always];
  const slip = slips.map((one) => one.exec(tidy(words))?.[1]).find(Boolean);
  return slip ? notUnderstood(slip) : undefined;
}

const BEFORE_A_NAME = wordSet(`${DETERMINERS} ${TOWARDS}`);
const PRONOUNS = wordSet("je j il elle nous en i he she we");

/** What is left starts with a word, and not as a sentence of the player's does. */
export function mayBeMeantAsOrder({ tokens, at }: Reading): boolean {
  const first = tokens[at]?.key ?? "";
  return /^[\p{L}@]/u.test(first) && !PRONOUNS.has(first);
}

/** Taken for flavour, a mistyped name would leave the blow to fall on someone else. */
function strayName(words: string, reading: Reading, around: Surroundings): Phrase | undefined {
  const { tokens, at, slots, terms, who } = reading;
  const [first = "", ...others] = tokens.slice(at).map(({ key }) => key);
  const unknown = (known: Nameable[]): Phrase =>
    phrase(`BLESSURES.Command.${known.length > 0 ? "unknownAmong" : "unknown"}`, {
      word: words.split(/\s*[\n:,;.!«"“]/, 1)[0]?.slice(0, 80) ?? "",
      choices: listOf(known.map(({ label }) => label)),
    });
  if (!mayBeMeantAsOrder(reading)) return undefined;
  const lacksItem = slots.item !== undefined && !terms.item;
  if (lacksItem && (slots.isObject || (MEANS.has(first) && slots.hand))) return unknown(thingsFor(reading, around));
  const isName = BEFORE_A_NAME.has(first) || /^\p{Lu}/u.test(words) || !/^\p{L}/u.test(others[1] ?? "");
  if (!isName || slots.people !== "anyone" || terms.targets || terms.threshold !== undefined) return undefined;
  const atHand = around.people(who).filter(({ isAtHand }) => isAtHand);
  return unknown(atHand.filter(({ isFoe, isDown }) => (slots.figures ? isFoe && !isDown : !isFoe)));
}

/** The card adds its own quotes, and a link that was dragged in is read by its name. */
const wordsIn = (rest: string): string =>
  rest
    .replace(/^\s*(?:[:,;.!…]+|[-–—](?=\s))?/, "")
    .trim()
    .replace(/^[«"“]([^«»"“”]*)[»"”]$/, "$1")
    .replace(/@UUID\[[^\]]*\]\{([^}]*)\}/gi, "$1")
    .trim();

/** `words` is left out when there are none. */
export function ownWords(reading: Reading, around: Surroundings): { words?: string } | Unreadable {
  const rest = reading.text.slice(reading.tokens[reading.at - 1]?.end ?? 0);
  const words = wordsIn(rest);
  if (words.length > LIMITS.note) return { fault: phrase("BLESSURES.Text.tooLong", { max: LIMITS.note }) };
  const fault = strayName(words, reading, around) ?? slipIn(rest, words, reading);
  if (fault) return { fault };
  return words ? { words } : {};
}

/** When nothing is understood, what stands before the first figure is the name at fault. */
export const nameAtFault = (text: string): string =>
  pattern(`^(.+?) ?(?:${BONUS}|(?<= )${THRESHOLD}|:)`).exec(tidy(text))?.[1] ?? text;
