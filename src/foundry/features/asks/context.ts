/** Gathers what the rows of a question need from the world as it is now, for this viewer. */
import type { Tally } from "../../../rules/asks";
import { oddsOf } from "../../../rules/fight";
import { sum, type Verdict } from "../../../rules/rolls";
import { askCard, askRows, type RowNow, type RowsNow, type WayNow } from "../../../views/chat/ask-card";
import { newsLines, NO_OFFERS } from "../../../views/chat/news";
import { totalWithoutLuck } from "../../../views/chat/verdict";
import { refusalPhrase } from "../../../views/naming";
import { isPlayedHere, personAt, readsAsGM, readsAsOwner } from "../../base/people";
import { activeRules } from "../../base/settings";
import { isRowUnfolded } from "../../engine/cards/folds";
import type { CardContext } from "../../engine/cards/model";
import { nameForViewer } from "../../engine/cards/post";
import { knownEvents } from "../../engine/secrets";
import { namesakesAmong } from "../../ui/opponents";
import { actionContext, shownHold } from "../orders/context";
import type { ActionMessage } from "../orders/message";
import { outcomeOn } from "../orders/outcomes";
import { harmfulReplies } from "./manage";
import { askedCheck, type AskMessage, isAsk, plansFor, type Question } from "./question";
import { type AskRow, counts, knowsThreshold, mayReadReply, rowOf, standingOf } from "./standing";
import { isCurrent } from "./waiting";

/** Without its rival, who may have been skipped or deleted, a check is made against its threshold. */
const isOpposed = (question: Question): boolean =>
  question.addressees.some((one) => one.uuid === question.rival && counts(rowOf(question, one)));

function waysNow(question: Question, row: AskRow): WayNow[] {
  const actor = personAt(row.uuid);
  if (!actor?.isOwner || row.state !== "waiting" || question.closed) return [];
  const showsOdds = knowsThreshold(question) && !isOpposed(question);
  return plansFor(actor, question, row).map(({ action, modifiers, threshold, rolls, refusal, clash }) => ({
    action,
    rolls,
    modifier: sum(modifiers),
    under: activeRules().roll.under,
    chance: showsOdds ? oddsOf(sum(modifiers), threshold, activeRules(), clash).success : null,
    refusal: refusal && refusalPhrase(refusal, actor.displayName),
  }));
}

/** The choices that go with this news are in the answer's own card, which the row unfolds. */
function newsOf(reply: ActionMessage, name: string): RowNow<unknown>["news"] {
  const { source: uuid } = reply.system;
  const victim = personAt(uuid)?.system;
  const events = outcomeOn(reply, uuid) ?? [];
  const { gender } = reply.system.people.find((member) => member.uuid === uuid) ?? {};
  return newsLines(knownEvents(uuid, events), { uuid, name, gender, body: victim?.body }, NO_OFFERS);
}

function rowNow(question: Question, row: AskRow, { results }: Tally): RowNow<CardContext> {
  const { uuid, name, test, state, standing, undone, verdict } = row;
  const isUnfolded = isRowUnfolded(question.message, uuid);
  const read = verdict && standing;
  const hold = read ? shownHold(read) : null;
  const totalOf = (one: Verdict): number =>
    knowsThreshold(question) ? one.total : totalWithoutLuck(one, Boolean(standing?.system.under));
  const [ways, actor] = [waysNow(question, row), personAt(uuid)];
  const replies = [...undone, ...(standing ? [standing] : [])].filter((reply) => mayReadReply(question, reply));
  return {
    uuid,
    name,
    test,
    state,
    total: read && read.system.dice.length > 0 ? totalOf(verdict) : null,
    target: read && read.system.under && knowsThreshold(question) ? verdict.goal : null,
    result: results.get(uuid) ?? null,
    words: read ? read.system.words : "",
    news: read ? newsOf(read, name) : [],
    warning: hold && `BLESSURES.CardState.${hold}`,
    undone: undone.length,
    replies: replies.map((reply) => ({ id: reply.id ?? "", card: isUnfolded ? actionContext(reply) : null })),
    ways,
    waits: ways.length > 0 && actor !== null && isPlayedHere(actor) && isCurrent(question.message),
  };
}

function rowsNow(question: Question): RowsNow<CardContext> & { tally: Tally } {
  const { rows, tally } = standingOf(question);
  const named = rows.map((row) => ({ ...row, name: row.name || nameForViewer(row.uuid) }));
  const namesakes = namesakesAmong(named);
  const manages = readsAsGM() && !question.closed;
  const waiting = manages ? rows.filter(({ state }) => state === "waiting") : [];
  return {
    tally,
    rows: named.map((row) => rowNow(question, { ...row, name: namesakes.get(row.uuid) ?? row.name }, tally)),
    knowsThreshold: knowsThreshold(question),
    isOpposed: isOpposed(question),
    closed: question.closed,
    maySkip: manages && isAsk(question.message),
    rest: { all: waiting.length, npcs: waiting.filter(({ uuid }) => personAt(uuid)?.type === "npc").length },
  };
}

/** For the card of an area spell. */
export const rowsContext = (question: Question) => ({
  ...askRows(rowsNow(question)),
  threshold: question.addressees[0]?.threshold,
});

export function askContext(message: AskMessage) {
  const question = askedCheck(message);
  const { closed } = question;
  const isGM = readsAsGM();
  const facts = message.system.toObject();
  const { rival } = facts;
  if (rival && !rival.name && readsAsOwner(personAt(rival.uuid))) rival.name = nameForViewer(rival.uuid);
  const isUnfinished = closed === "undone" && harmfulReplies(message).length > 0;
  const { mayRevise } = message.system;
  const mayUndo =
    mayRevise && harmfulReplies(message).every(({ system }) => system.mayRevise) && (!closed || isUnfinished);
  return askCard(facts, { ...rowsNow(question), isGM, mayUndo, mayRevise });
}
