/** What follows a verb: whom, with what, where, with which hand, and the figures. */
import { type Hand, HANDS, type Location } from "../../rules/ids";
import { LIMITS } from "../../rules/limits";
import type { Ruleset } from "../../rules/ruleset";
import { outOfRange } from "../chat/syntax";
import { counted, type Phrase, phrase, type Wording } from "../phrase";
import { lexicon } from "../vocabulary";
import { bestFitting, type Match, matchAt, type Nameable, preferring, type Token, wordSet } from "./names";
import { type Slots, slotsOfUse, type Use } from "./verbs";

export interface Someone extends Nameable {
  /** In the fight or the party, or pointed at. They come before their namesakes. */
  isAtHand: boolean;
  isDown: boolean;
  isFighting: boolean;
  isFoe: boolean;
  isOwned: boolean;
}

export interface Thing extends Nameable {
  /** The first is what naming it alone does. */
  uses: Use[];
}

/** All that a line can name, which is no more than its author may know. */
export interface Surroundings {
  rules: Ruleset;
  /** As seen by those who act. With no ids, that is whoever the user usually acts as. */
  people(who?: string[]): Someone[];
  things(who?: string[]): Thing[];
  parts(targets?: string[]): Nameable[];
  isSkill(name: string): boolean;
}

const HAND_WORDS = new Map<string, NonNullable<Terms["hand"]>>([
  ...lexicon(HANDS, (id) => `BLESSURES.Hand.${id}`, { offhand: "off" }),
  ["lefthand", "left"],
  ["maingauche", "left"],
  ["righthand", "right"],
  ["maindroite", "right"],
]);

export interface Terms {
  bonus: number;
  threshold?: number;
  item?: string;
  /** An empty list is oneself. */
  targets?: string[];
  part?: Location;
  hand?: Hand | "left" | "right";
  count?: number;
}

/** How far a line has been read. */
export interface Reading {
  tokens: Token[];
  text: string;
  at: number;
  who?: string[];
  slots: Slots;
  terms: Partial<Terms>;
  fault?: Phrase;
}

type Advance = Pick<Reading, "at" | "terms" | "fault"> & { slots?: Slots };
type Clause = (reading: Reading, around: Surroundings) => Advance | undefined;

export const ARTICLES = "l la le les un une ce cet cette ces the a an this that";
export const POSSESSIVES = "ma mes mon sa ses son leur leurs my his her its their";
export const TOWARDS = "a au aux contre sur vers against at on to vs vs.";
export const MEANS = wordSet("avec with using");

const BEFORE = {
  person: wordSet(`${ARTICLES} ${TOWARDS} d de du of tous all @`),
  item: wordSet(`${ARTICLES} ${POSSESSIVES} ${[...MEANS].join(" ")} au d de des du of sort spell`),
  part: wordSet(`${ARTICLES} ${POSSESSIVES} s ' ’ au aux dans en sur visant vise aim aiming at for in on to`),
  hand: wordSet(`${ARTICLES} ${POSSESSIVES} ${[...MEANS].join(" ")} de`),
  count: wordSet("de pendant for"),
};
/** "Pare son épée" is about someone else's sword, and "la tête haute" aims at nothing. */
const NOT_FIRST = wordSet(`${ARTICLES.replace(" a ", " ")} ${POSSESSIVES}`);
const AGAINST = wordSet("vs vs. contre against");
const BETWEEN_NAMES = wordSet(", et and &");
const ONESELF = wordSet("moi me myself himself herself");
const AFTER_A_COMMA = wordSet("avec with using a au aux dans de in at");
const ALL = wordSet("les tous all");
const ONE = wordSet("un une a an one");
const DAYS = wordSet("j jour jours d day days");
const MOST_SMALL_WORDS = 4;
const MOST_LISTED = 8;

/** The places at which something may start, once the small words before it are passed over. */
export function startsAfter(tokens: Token[], at: number, small: Set<string>): number[] {
  const count = tokens.slice(at, at + MOST_SMALL_WORDS).findIndex(({ key }) => !small.has(key));
  return Array.from({ length: (count < 0 ? MOST_SMALL_WORDS : count) + 1 }, (_, more) => at + more);
}

export const textOf = ({ text, tokens }: Pick<Reading, "text" | "tokens">, from: number, to: number): string =>
  text.slice(tokens[from]?.start, tokens[to - 1]?.end);

export const listOf = (labels: string[]): Wording[] =>
  labels.length > MOST_LISTED + 1
    ? [...labels.slice(0, MOST_LISTED), counted("BLESSURES.Command.others", labels.length - MOST_LISTED)]
    : labels;

const ambiguity = (reading: Reading, { from, to }: Match<unknown>, choices: Nameable[]): Phrase =>
  phrase("BLESSURES.Command.ambiguous", {
    word: textOf(reading, from, to),
    choices: listOf(choices.map(({ label }) => label)),
  });

const nameAfter = <One extends Nameable>(tokens: Token[], at: number, small: Set<string>, known: One[]) =>
  startsAfter(tokens, at, small)
    .flatMap((from) => matchAt(tokens, from, known) ?? [])
    .sort((a, b) => b.to - a.to)[0];

/** "Konrad", "Bandit 1 et Bandit 2", "les loups". */
export function namesAt({ tokens, at }: Pick<Reading, "tokens" | "at">, people: Someone[]): Match<Someone>[] {
  const match = nameAfter(tokens, at, BEFORE.person, people);
  if (!match) return [];
  const joints = startsAfter(tokens, match.to, BETWEEN_NAMES).at(-1) ?? match.to;
  return [match, ...(joints > match.to ? namesAt({ tokens, at: joints }, people) : [])];
}

/** A plural takes all who answer to it. Any other name must leave only one. */
export function whomOf(
  reading: Reading,
  matches: Match<Someone>[],
  first: (one: Someone) => boolean,
  last: (one: Someone) => boolean,
): { ids: string[]; fault?: Phrase } {
  const found = matches.map((match) => ({ match, hits: preferring(bestFitting(preferring(match.hits, first)), last) }));
  const unclear = found.find(
    ({ match, hits }) =>
      hits.length > 1 && hits[0]?.fit !== "plural" && !ALL.has(reading.tokens[match.from - 1]?.key ?? ""),
  );
  const choices = unclear?.hits.map(({ one }) => one) ?? [];
  return {
    ids: [...new Set(found.flatMap(({ hits }) => hits.map(({ one }) => one.id)))],
    fault: unclear && ambiguity(reading, unclear.match, choices),
  };
}

const people: Clause = (reading, around) => {
  const { slots, who, tokens } = reading;
  if (!slots.people || reading.terms.targets) return undefined;
  const known = around.people(who).filter((one) => slots.people === "anyone" || one.isFoe);
  let matches = namesAt(reading, known);
  // In "attaque Bandit, Ysolde couvre-moi", the second name starts a sentence.
  const next = { ...reading, at: matches.at(-1)?.to ?? 0, slots: { ...slots, people: undefined } };
  if (matches.length > 1 && /^\p{L}/u.test(tokens[next.at]?.key ?? "") && !nextClause(next, around))
    matches = matches.slice(0, -1);
  const end = matches.at(-1)?.to;
  if (end === undefined) return undefined;
  // The fallen are the last to be fought, but not the last to be tended.
  const { ids, fault } = whomOf(
    reading,
    matches,
    ({ isAtHand }) => isAtHand,
    ({ isDown }) => !isDown || !slots.figures,
  );
  return { at: end, terms: { targets: ids }, fault };
};

const oneself: Clause = ({ slots, tokens, at, terms }) =>
  slots.oneself && !terms.targets && ONESELF.has(tokens[at]?.key ?? "")
    ? { at: at + 1, terms: { targets: [] } }
    : undefined;

/** "Wake Konrad up". */
const particle: Clause = ({ tokens, at, terms }) =>
  terms.targets && at === tokens.length - 1 && tokens[at]?.key === "up" ? { at: at + 1, terms: {} } : undefined;

/** The item that a match names, and what may then follow. */
export function thingOf(reading: Reading, match: Match<Thing>): Advance {
  const things = bestFitting(match.hits).map(({ one }) => one);
  const [thing] = things;
  const use = thing?.uses.find((one) => reading.slots.item?.includes(one));
  return {
    at: match.to,
    terms: { item: thing?.id },
    fault: things.length > 1 ? ambiguity(reading, match, things) : undefined,
    slots: use && reading.slots.isObject && reading.slots.figures ? slotsOfUse(use) : undefined,
  };
}

export const thingsFor = ({ slots, who }: Reading, around: Surroundings): Thing[] =>
  around.things(who).filter(({ uses }) => uses.some((use) => slots.item?.includes(use)));

const item: Clause = (reading, around) => {
  const { slots, tokens, at } = reading;
  if (!slots.item || reading.terms.item) return undefined;
  const match = nameAfter(tokens, at, BEFORE.item, thingsFor(reading, around));
  const first = tokens[at]?.key ?? "";
  if (!match || (!slots.isObject && match.from > at && NOT_FIRST.has(first))) return undefined;
  const advance = thingOf(reading, match);
  return slots.count && ONE.has(first) ? { ...advance, terms: { ...advance.terms, count: 1 } } : advance;
};

const part: Clause = (reading, around) => {
  const { slots, tokens, at, terms } = reading;
  if (!slots.part || terms.part || (slots.figures && NOT_FIRST.has(tokens[at]?.key ?? ""))) return undefined;
  const match = nameAfter(tokens, at, BEFORE.part, around.parts(terms.targets));
  const hits = bestFitting(match?.hits ?? []);
  // "Right now" is no arm.
  if (!match || (match.from === at && hits[0]?.fit !== "whole")) return undefined;
  const parts = hits.map(({ one }) => one);
  const fault = parts.length > 1 ? ambiguity(reading, match, parts) : undefined;
  return { at: match.to, terms: { part: parts[0]?.id }, fault };
};

const hand: Clause = ({ slots, tokens, at, terms }) => {
  if (!slots.hand || terms.hand) return undefined;
  return startsAfter(tokens, at, BEFORE.hand).flatMap((from) => {
    const [one, two] = tokens.slice(from, from + 2);
    const named = two && HAND_WORDS.get(`${one?.key}${two.key}`);
    return named ? { at: from + 2, terms: { hand: named } } : [];
  })[0];
};

/** "14e" and "1d6" are no figures, and neither is "14,5". */
function figureAt(tokens: Token[], at: number): number | undefined {
  const [figure, next] = tokens.slice(at, at + 2);
  const runsOn = next && next.start === figure?.end && /^\p{L}/u.test(next.key) && !AGAINST.has(next.key);
  // Adding 0 turns −0 into 0.
  return figure && /^[-+]?\d+$/.test(figure.key) && !runsOn ? Number(figure.key) + 0 : undefined;
}

const figures: Clause = ({ slots, tokens, at, terms }) => {
  const key = tokens[at]?.key ?? "";
  const name = AGAINST.has(key) ? "threshold" : "bonus";
  const place = name === "threshold" ? at + 1 : at;
  const value = figureAt(tokens, place);
  if (!slots.figures || value === undefined || terms[name] !== undefined) return undefined;
  // "contre 14 +2" could be a sum.
  if (name === "bonus" && (!/^[-+]/.test(key) || terms.threshold !== undefined)) return undefined;
  const fault = Math.abs(value) > LIMITS.modifier ? outOfRange(tokens[place]?.key ?? "") : undefined;
  return { at: place + 1, terms: { [name]: value }, fault };
};

const count: Clause = ({ slots, tokens, at, terms }) => {
  if (!slots.count || terms.count !== undefined) return undefined;
  const from = startsAfter(tokens, at, BEFORE.count).at(-1) ?? at;
  const [key = "", unit = ""] = tokens.slice(from, from + 2).map((token) => token.key);
  const ofDays = !slots.item && DAYS.has(unit);
  const value = ofDays && ONE.has(key) ? 1 : Number(key.replace(",", "."));
  if (!/\w/.test(key) || !Number.isFinite(value)) return undefined;
  // "8 heures" must not be 8 days.
  const fault = !slots.item && !ofDays && /^\p{L}/u.test(unit) ? phrase("BLESSURES.Command.inDays") : undefined;
  return { at: from + (ofDays ? 2 : 1), terms: { count: value }, fault };
};

/** Of two clauses that start at the same word, the longer is meant. */
function nextClause(reading: Reading, around: Surroundings): Advance | undefined {
  const [first, second] = reading.tokens.slice(reading.at, reading.at + 2);
  if (!first) return undefined;
  // A comma ends the order, but for "attaque le garde, avec ma dague".
  const goesOn = first.key === "," && AFTER_A_COMMA.has(second?.key ?? "");
  const here = goesOn ? { ...reading, at: reading.at + 1 } : reading;
  return (goesOn ? [item, part, hand] : [figures, count, people, oneself, particle, item, part, hand])
    .flatMap((clause) => clause(here, around) ?? [])
    .sort((a, b) => b.at - a.at)[0];
}

export const after = <Read extends Reading>(reading: Read, advance: Advance): Read => ({
  ...reading,
  ...advance,
  slots: advance.slots ?? reading.slots,
  terms: { ...reading.terms, ...advance.terms },
});

/** Reads on until what is left is no clause, or one is at fault. */
export function readClauses<Read extends Reading>(reading: Read, around: Surroundings): Read {
  const advance = reading.fault ? undefined : nextClause(reading, around);
  return advance ? readClauses(after(reading, advance), around) : reading;
}
