/** The card of an asked check or a hazard: a row for each actor, and the group's result. */
import type { Hazard, Result, Tally, Test } from "../../rules/asks";
import type { Action } from "../../rules/ids";
import { actionName, counted, type Phrase, phrase, ratingName, rollFigure, signed, type Wording } from "../phrase";
import type { NewsLine } from "./news";
import { sentence, undoneNote } from "./summary";
import { resultPhrase } from "./verdict";

/** What the players are not shown. Secret results hide the threshold too. */
export const SECRECIES = ["none", "threshold", "results"] as const;
export type Secrecy = (typeof SECRECIES)[number];

/** `lost`: the answer's card has been deleted, or the question is too old to take one. */
export type RowState = "waiting" | "answered" | "skipped" | "gone" | "lost";

/** What the card stores. A blank name is a hidden token's. */
interface AskFacts {
  subject: string;
  description: string;
  people: { uuid: string; name: string }[];
  test: Test;
  threshold: number;
  secret: Secrecy;
  rival: { uuid: string; name: string; test: Test } | null;
  hazard: Hazard | null;
  undone?: boolean;
}

export interface WayNow {
  action: Action;
  modifier: number;
  /** The dice go under a target. */
  under?: boolean;
  /** Null for a viewer who may not know the threshold, and against a rival's roll. */
  chance: number | null;
  rolls: boolean;
  refusal: Phrase | null;
}

/** `Reply` is the view of an answer's own card, which the row unfolds. */
export interface RowNow<Reply> {
  uuid: string;
  name: string;
  test: Test;
  state: RowState;
  /** Null for an answer that this viewer may not read, and for one with no roll. */
  total: number | null;
  /** What dice that go under had to reach. Null where they go over, and for a viewer who may not know the threshold. */
  target: number | null;
  result: Result | null;
  /** What the player typed with their answer. */
  words?: string;
  news: NewsLine[];
  /** The language key of what keeps its harm from landing. */
  warning: string | null;
  /** How many earlier answers were undone. */
  undone: number;
  replies: { id: string; card: Reply | null }[];
  /** Empty for a viewer who cannot answer for this actor. */
  ways: WayNow[];
  /** It is this viewer's to answer, and play has not moved on. */
  waits?: boolean;
}

export interface RowsNow<Reply> {
  rows: RowNow<Reply>[];
  knowsThreshold: boolean;
  isOpposed: boolean;
  closed: "undone" | "forbidden" | "newer" | null;
  maySkip: boolean;
  /** Whom this viewer can roll for in one click. */
  rest: { npcs: number; all: number };
}

interface AskNow<Reply> extends RowsNow<Reply> {
  tally: Tally;
  isGM: boolean;
  mayUndo: boolean;
  mayRevise: boolean;
}

export function testName({ actions: [first = "physical", ...others], rating, skill }: Test): Wording {
  if (skill) return skill;
  if (rating) return ratingName(rating);
  const either = (one: Phrase, other: Phrase): Phrase => phrase("BLESSURES.Ask.either", { one, other });
  return others.map(actionName).reduce(either, actionName(first));
}

function kindOf({ hazard, rival, people }: AskFacts): Phrase {
  const size = people.filter(({ name }) => name).length;
  return phrase(`BLESSURES.Ask.kind.${hazard ? "hazard" : rival?.name ? "opposed" : size > 1 ? "group" : "single"}`);
}

const rivalRolls = ({ rival, people }: AskFacts): boolean => people.some(({ uuid }) => uuid === rival?.uuid);

function termsOf(facts: AskFacts, knowsThreshold: boolean, isOpposed = rivalRolls(facts)): Wording[] {
  const { subject, test, threshold, secret, rival, hazard } = facts;
  const terms: Wording[] = subject ? [testName(test)] : [];
  if (rival?.name) terms.push(phrase("BLESSURES.Ask.against", { name: rival.name }));
  const isDuel = rival?.name && isOpposed;
  if (isDuel) terms.push(phrase("BLESSURES.Ask.rivalRolls", { test: testName(rival.test) }));
  const shows = knowsThreshold && !isDuel;
  if (shows) terms.push(phrase(`BLESSURES.Ask.${secret === "threshold" ? "secretKnown" : "threshold"}`, { threshold }));
  if (secret === "results" || (secret === "threshold" && !shows)) terms.push(phrase(`BLESSURES.Ask.secret.${secret}`));
  if (hazard?.wounds && hazard.harm.damageType !== "other")
    terms.push(phrase(`BLESSURES.DamageType.${hazard.harm.damageType}`));
  if (hazard?.wounds && hazard.harm.ignoreArmour) terms.push(phrase("BLESSURES.Hazard.ignoresArmour"));
  return terms;
}

function verdictOf({ success, margin, tie }: Result, { knowsThreshold, isOpposed }: RowsNow<unknown>): Phrase {
  if (tie) return phrase("BLESSURES.Ask.tie");
  if (!knowsThreshold) return phrase(success ? "BLESSURES.Ask.success" : "BLESSURES.Ask.failure");
  if (isOpposed) return phrase(success ? "BLESSURES.Ask.wins" : "BLESSURES.Ask.loses", { margin });
  return resultPhrase({ success, margin });
}

function wayView({ action, modifier, chance, rolls, refusal, under }: WayNow, test: Test) {
  const label = test.actions.length > 1 ? actionName(action) : phrase("BLESSURES.Items.roll");
  return {
    action,
    refusal,
    label: rolls ? label : phrase("BLESSURES.Ask.suffer"),
    modifier: rolls && rollFigure(modifier, under),
    chance:
      rolls && !refusal && chance !== null && phrase("BLESSURES.Ask.chance", { chance: Math.round(chance * 100) }),
  };
}

/** The rows alone, which an area spell's card shows too. */
export function askRows<Reply>(now: RowsNow<Reply>) {
  const rows = now.rows.map(({ test, state, total, target, result, undone, ways, ...row }) => ({
    ...row,
    state,
    total: total === null ? null : signed(total).replace("+", ""),
    target: target !== null && phrase("BLESSURES.Card.target", { goal: target }),
    tone: result && !result.tie ? (result.success ? "good" : "danger") : null,
    verdict: result
      ? verdictOf(result, now)
      : now.closed && state === "waiting"
        ? ""
        : phrase(`BLESSURES.Ask.row.${state}`),
    retries: !now.closed && undone > 0 && counted("BLESSURES.Ask.retries", undone),
    ways: ways.map((way) => wayView(way, test)),
    skip: now.maySkip && state === "waiting",
    unskip: now.maySkip && state === "skipped",
  }));
  const { npcs, all } = now.rest;
  return { rows, rollForNpcs: npcs > 1 && npcs < all, rollForRest: all > 1 };
}

function outcomeOf({ rival, hazard }: AskFacts, { tally, rows, isOpposed }: AskNow<unknown>) {
  const { success, passed, size, results } = tally;
  // Each faces a hazard alone.
  if (success === null || hazard) return null;
  const tone = success ? "good" : "danger";
  if (size > 1)
    return { tone, text: phrase(success ? "BLESSURES.Ask.groupWins" : "BLESSURES.Ask.groupFails", { passed, size }) };
  if (!isOpposed || !rival) return null;
  const winner = rows.find(({ uuid }) => results.get(uuid)?.success);
  return winner
    ? { tone: "good", text: phrase("BLESSURES.Ask.winner", { name: winner.name }) }
    : { tone: null, text: phrase("BLESSURES.Ask.noWinner") };
}

export function askCard<Reply extends { live: boolean }>(facts: AskFacts, now: AskNow<Reply>) {
  const { closed, isGM } = now;
  return {
    ...askRows(now),
    live: now.rows.some(
      ({ state, replies }) => (state !== "answered" && !closed) || replies.some(({ card }) => card?.live),
    ),
    state: closed ?? "open",
    title: facts.subject || testName(facts.test),
    kind: kindOf(facts),
    description: facts.description,
    terms: termsOf(facts, now.knowsThreshold, now.isOpposed),
    outcome: outcomeOf(facts, now),
    status: closed && `BLESSURES.CardState.${closed}`,
    reveal: isGM && !closed && facts.secret !== "none",
    undo: now.mayUndo,
    redo: isGM && now.mayRevise && closed === "undone" && !now.mayUndo,
  };
}

/** What everyone may read, for an exported chat log. */
export function askSummary(facts: AskFacts): Phrase[] {
  const names = facts.people.flatMap(({ name }) => name || []);
  const terms = termsOf(facts, facts.secret === "none");
  return [
    sentence(kindOf(facts), facts.subject || testName(facts.test)),
    ...terms.map((title) => phrase("BLESSURES.Summary.title", { title })),
    ...(names.length > 0 ? [phrase("BLESSURES.Ask.asked", { names })] : []),
    ...undoneNote(facts.undone),
  ];
}
