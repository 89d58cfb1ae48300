/** Finding a name in what someone typed: in any case, with or without its accents, whole or in part. */
import { plain } from "../vocabulary";

export interface Token {
  /** Its plain spelling. A figure keeps its sign, and a dragged link is its uuid. */
  key: string;
  start: number;
  end: number;
}

const TOKENS = new RegExp(
  [
    "@UUID\\[(?<uuid>[^\\]]*)\\](?:\\{[^}]*\\})?",
    "(?:Actor|Compendium|Item|Scene)\\.[\\w.-]*\\w",
    "\\((?<bracketed>[-+−–]?\\d+)\\)",
    "(?:#|n[°º]) ?(?<place>\\d+)",
    "(?<figure>(?:[-+−–][^\\S\\n]?)?\\d+(?:[.,]\\d+)?)",
    // What joins two words is no token.
    "(?<word>vs\\.|[\\p{L}\\p{M}]+)(?:['’_-](?=\\p{L})|(?<=(?<!\\p{L})\\p{L})['’])?",
    "\\n|\\S",
  ].join("|"),
  "giu",
);

export const tokensOf = (text: string): Token[] =>
  [...text.matchAll(TOKENS)].map(({ 0: whole, index, groups: { uuid, bracketed, place, figure, word } = {} }) => ({
    key:
      (figure ?? bracketed)?.replace(/[−–]/, "-").replace(/\s/, "") ?? (plain(uuid ?? place ?? word ?? whole) || whole),
    start: index,
    end: index + (word ?? whole).length,
  }));

export const wordSet = (words: string): Set<string> => new Set(words.split(" "));

/** Whatever a line can name. */
export interface Nameable {
  id: string;
  /** How a list of choices shows it. Typed back, it names this one alone. */
  label: string;
  /** What else it answers to. */
  names: string[];
}

/** From the best to the worst. */
const FITS = ["whole", "plural", "part"] as const;

export interface Hit<One> {
  one: One;
  fit: (typeof FITS)[number];
}

export interface Match<One> {
  hits: Hit<One>[];
  /** The places of its first token, and of the one after its last. */
  from: number;
  to: number;
}

/** These cannot start or end a part of a name: "de" is not the "Chef de bande". */
const SMALL_WORDS = wordSet("a an au aux d de des du en et l la le les un une and at in of on the to");
const LONGEST_NAME = 12;

const isTelling = (key = ""): boolean => /\p{L}/u.test(key) && !SMALL_WORDS.has(key);
const ENDINGS: Record<string, string> = { ve: "f", ie: "y", au: "al", men: "man" };
/** The same for one and for several: "wolf" and "wolves", "cheval" and "chevaux". */
const stemOf = (keys: string[]): string =>
  keys
    .map((key) => key.replace(/(?<=\p{L}{2})[sx]$/u, "").replace(/(?:ve|ie|au|men)$/, (end) => ENDINGS[end] ?? end))
    .join("");
const unnumbered = (keys: string[]): string[] => keys.slice(0, keys.findLastIndex((key) => !/^\d+$/.test(key)) + 1);

/** A world's names are many, and the same from one line to the next. */
const spellings = new Map<string, string[]>();

function spellingOf(name: string): string[] {
  const keys = spellings.get(name) ?? tokensOf(name).map(({ key }) => key);
  spellings.set(name, keys);
  return keys;
}

const spellingsOf = ({ label, names }: Nameable): string[][] => [label, ...names].map(spellingOf);

function fitOf(typed: string[], one: Nameable): Hit<unknown>["fit"] | undefined {
  const names = spellingsOf(one);
  if (names.some((name) => name.join("") === typed.join(""))) return "whole";
  const kinds = names.map(unnumbered).filter((name) => stemOf(name) === stemOf(typed));
  // "Ours" is one bear.
  const isPlural =
    typed.some((key) => /(?:[sx]|men)$/.test(key)) && kinds.every((name) => name.join("") !== typed.join(""));
  if (kinds.length > 0) return isPlural ? "plural" : "part";
  const holds = (name: string[]): boolean => name.some((_, at) => typed.every((key, more) => name[at + more] === key));
  const endsWell = isTelling(typed.at(-1)) || /^\d+$/.test(typed.at(-1) ?? "");
  return isTelling(typed[0]) && endsWell && names.some(holds) ? "part" : undefined;
}

const isQuote = (token?: Token): boolean => /^["'«»“”‘’]$/.test(token?.key ?? "");

/** All that answer to the longest name that starts at this token. Quotes are a name's only if they hold nothing else. */
export function matchAt<One extends Nameable>(tokens: Token[], from: number, known: One[]): Match<One> | undefined {
  const quoted = isQuote(tokens[from]) && !isQuote(tokens[from + 1]) && matchAt(tokens, from + 1, known);
  if (quoted && isQuote(tokens[quoted.to])) return { ...quoted, from, to: quoted.to + 1 };
  const keys = tokens.slice(from, from + LONGEST_NAME).map(({ key }) => key);
  const stem = keys[0]?.slice(0, Math.max(2, keys[0].length - 3)) ?? "";
  const likely = known.filter((one) => spellingsOf(one).some((name) => name.join("").includes(stem)));
  for (let length = keys.length; length > 0; length--) {
    const hits = likely.flatMap((one) => {
      const fit = fitOf(keys.slice(0, length), one);
      return fit ? { one, fit } : [];
    });
    if (hits.length > 0) return { hits, from, to: from + length };
  }
  return undefined;
}

/** Those that pass, or all if none does. */
export const preferring = <One>(hits: Hit<One>[], passes: (one: One) => boolean): Hit<One>[] =>
  hits.some(({ one }) => passes(one)) ? hits.filter(({ one }) => passes(one)) : hits;

export function bestFitting<One>(hits: Hit<One>[]): Hit<One>[] {
  const best = FITS.find((fit) => hits.some((hit) => hit.fit === fit));
  return hits.filter(({ fit }) => fit === best);
}
