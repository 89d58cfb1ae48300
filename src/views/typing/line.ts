/** `/agir Bandit 2 attaque Konrad à la tête +1 : « En garde ! »`: who, what, how, and then the player's own words. */
import { ACTIONS } from "../../rules/ids";
import { meaningOf, type Named, notUnderstood, parseRoll, tidy, type Unreadable } from "../chat/syntax";
import { phrase } from "../phrase";
import {
  after,
  namesAt,
  readClauses,
  type Reading,
  startsAfter,
  type Surroundings,
  type Terms,
  textOf,
  thingOf,
  thingsFor,
  whomOf,
} from "./clauses";
import { matchAt, tokensOf, wordSet } from "./names";
import { mayBeMeantAsOrder, nameAtFault, ownWords } from "./own-words";
import { slotsOf, type Verb, verbCalled } from "./verbs";

export interface Line extends Terms {
  /** Left out, it is whoever the user usually acts as. */
  who?: string[];
  /** A name is that of a skill, which those who act may lack. Left out when only figures were typed. */
  what?: Verb | Named;
  words?: string;
}

type Begun = Reading & Pick<Line, "what">;

/** Room for a few names, dragged in as links. What comes later can only be the player's own words. */
const LONGEST_ORDER = 600;
const LONGEST_VERB = 8;

const BEFORE_A_VERB = wordSet(
  "je j il elle on ils elles me m se s fais fait un jet test essaie essaye tente de d " +
    "i he she we they ll make a roll try tries to",
);
const REFLEXIVE = wordSet("me m se s");
const AFTER_WHO = wordSet(": ,");

/** Every way to read what is done. Of two that read as far, the first is meant. */
function verbsAt(reading: Reading, from: number, around: Surroundings): Begun[] {
  const { tokens } = reading;
  const ends = tokens.slice(from, from + LONGEST_VERB).map((_, more) => from + more + 1);
  const read = (find: (text: string) => Line["what"]): Begun[] =>
    ends.toReversed().flatMap((at) => {
      const what = find(tidy(textOf(reading, from, at)));
      return what ? { ...reading, what, at, slots: "item" in what ? { figures: true } : slotsOf(what) } : [];
    });

  const what = { deed: "use" } as const;
  const using = { ...reading, what, slots: { ...slotsOf(what), item: [...ACTIONS, "heal" as const, "dose" as const] } };
  const match = matchAt(tokens, from, thingsFor(using, around));
  const things = match ? [after(using, thingOf(using, match))] : [];
  const isWhole = match?.hits.some(({ fit }) => fit === "whole");
  return [
    ...read((text) => meaningOf(text, around.rules)),
    ...(isWhole ? things : []),
    ...read((item) => (around.isSkill(item) ? { item, fault: notUnderstood(item) } : undefined)),
    ...read(verbCalled),
    ...(isWhole ? [] : things),
  ];
}

/** "Je me soigne", whoever is targeted. */
const toOneself = (begun: Begun, verb: number): Begun =>
  begun.slots.oneself && REFLEXIVE.has(begun.tokens[verb - 1]?.key ?? "")
    ? { ...begun, terms: { targets: [], ...begun.terms } }
    : begun;

/** The reading that makes sense of the most words, so a skill "Parry with a cloak" is not a parry. */
const deedIn = (reading: Reading, around: Surroundings): Begun | undefined =>
  startsAfter(reading.tokens, reading.at, BEFORE_A_VERB)
    .flatMap((from) => verbsAt(reading, from, around).map((begun) => toOneself(readClauses(begun, around), from)))
    .sort((a, b) => b.at - a.at)[0];

const isDeed = ({ what }: Pick<Line, "what">, deed: string): boolean =>
  what !== undefined && "deed" in what && what.deed === deed;

/** A name only says who acts if something is then done: "Garde attaque" is a guard, and "garde" a manoeuvre. */
function namedDeedIn(start: Reading, around: Surroundings, ownedOnly: boolean): Begun | undefined {
  const people = around.people().filter(({ isOwned }) => isOwned || !ownedOnly);
  const matches = namesAt(start, people);
  const end = matches.at(-1)?.to;
  if (end === undefined) return undefined;
  const at = startsAfter(start.tokens, end, AFTER_WHO).at(-1) ?? end;
  const joins = isDeed({ what: verbCalled(textOf(start, at, at + 1)) }, "join");
  const { ids: who, fault } = whomOf(
    start,
    matches,
    ({ isAtHand, isFighting }) => (joins ? !isFighting : isAtHand),
    ({ isDown }) => !isDown,
  );
  const bare = readClauses({ ...start, who, at }, around);
  const deed = deedIn({ ...start, who, at }, around) ?? (bare.at > at && !deedIn(start, around) ? bare : undefined);
  return deed && { ...deed, fault: fault ?? deed.fault };
}

/** In "Garde atttaque Konrad", the first word is no manoeuvre either. */
function unnamedDeedIn(start: Reading, around: Surroundings): Begun | undefined {
  const deed = deedIn(start, around);
  if (!deed || !mayBeMeantAsOrder(deed)) return deed;
  const name = matchAt(start.tokens, 0, around.people());
  return name?.to === deed.at && name.hits.some(({ one, fit }) => one.isOwned && fit === "whole") ? undefined : deed;
}

function unknownIn(start: Reading, around: Surroundings): Unreadable {
  const [name] = namesAt(start, around.people()).slice(-1);
  if (name?.to === start.tokens.length) return { fault: phrase("BLESSURES.Link.noRoll") };
  const text = nameAtFault(start.text.slice(name ? start.tokens[name.to]?.start : 0, LONGEST_ORDER));
  const roll = parseRoll(text, around.rules);
  return "fault" in roll ? roll : { fault: roll.what && "fault" in roll.what ? roll.what.fault : notUnderstood(text) };
}

/** With neither a name nor a figure, words need a colon or quotes: "parrade" is a slip. */
function bareRollIn(start: Reading, around: Surroundings): Begun | Unreadable {
  const bare = readClauses(start, around);
  if (bare.at === 0 && !/^(?:$|[:«"“])/.test(start.text)) return unknownIn(start, around);
  // "+2 contre 14 parade" is a parry in the wrong order, not a bare die.
  const rest = start.text.slice(start.tokens[bare.at]?.start ?? Infinity, LONGEST_ORDER);
  const isLate = !bare.fault && bare.at > 0 && (meaningOf(tidy(rest), around.rules) ?? verbCalled(rest));
  return isLate ? { fault: notUnderstood(rest) } : bare;
}

export function parseLine(typed: string, around: Surroundings): Line | Unreadable {
  // Line breaks stay, for the player's own words.
  const text = typed
    .replace(/[^\S\n]+/g, (spaces) => (spaces === "\u00a0" ? spaces : " "))
    .replace(/ ?\n\s*/g, "\n")
    .trim();
  const start = { text, tokens: tokensOf(text.slice(0, LONGEST_ORDER)), at: 0, slots: { figures: true }, terms: {} };
  const reading =
    namedDeedIn(start, around, true) ??
    unnamedDeedIn(start, around) ??
    namedDeedIn(start, around, false) ??
    bareRollIn(start, around);
  if (!("terms" in reading)) return reading;
  const { who, what, terms, fault, tokens, at } = reading;
  if (fault) return { fault };
  const rest = reading.slots.isRaw ? { words: text.slice(tokens[at - 1]?.end).trim() } : ownWords(reading, around);
  return "fault" in rest ? rest : { who, what, bonus: 0, ...terms, ...rest };
}

/** Null for text that is not ours: `/random` and `/action` may be another package's commands. */
export function parseCommand(typed: string): { isD20: boolean; line: string } | Unreadable | null {
  const [, name, line = ""] = /^\s*\/(act(?![\p{L}\d])|agir(?![\p{L}\d])|rand\s*20(?!\d))(.*)$/isu.exec(typed) ?? [];
  if (name) return { isD20: /^r/i.test(name), line };
  return /^\s*\/rand(?![a-z])/i.test(typed) ? { fault: notUnderstood(tidy(typed)) } : null;
}
