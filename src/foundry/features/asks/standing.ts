/** How a question stands, as far as this user may know. */
import type { Results } from "../../../api";
import { type Tally, tally } from "../../../rules/asks";
import type { Verdict } from "../../../rules/rolls";
import type { RowState } from "../../../views/chat/ask-card";
import { type Person, personAt, readsAsGM } from "../../base/people";
import { activeRules } from "../../base/settings";
import { isRolling } from "../../engine/cards/settle";
import { answerTo, triesOf } from "../orders/answers";
import type { ActionMessage } from "../orders/message";
import { type Addressee, isKnown, type Question } from "./question";

export interface AskRow extends Addressee {
  state: RowState;
  /** The answer that counts, and those that were undone before it. */
  standing?: ActionMessage;
  undone: ActionMessage[];
  /** Null without an answer, and for one that this user may not read. */
  verdict: Verdict | null;
}

export const mayReadReply = ({ message, secret }: Question, reply: ActionMessage): boolean =>
  reply.system.isReadable && !isRolling(reply) && message.system.isReadable && (readsAsGM() || secret !== "results");

export const knowsThreshold = ({ message, secret }: Question): boolean =>
  message.system.isReadable && (readsAsGM() || secret === "none");

function stateWithoutAnswer({ message }: Question, { uuid, skipped }: Addressee): RowState {
  if (skipped) return "skipped";
  if (!personAt(uuid)) return "gone";
  // The actor remembers an answer whose card has been deleted, or has forgotten all that is as old as the question.
  return answerTo(message, uuid).answered ? "lost" : "waiting";
}

export function rowOf(question: Question, addressee: Addressee): AskRow {
  const { standing, undone } = triesOf(question.message, addressee.uuid);
  const verdict = standing && mayReadReply(question, standing) ? standing.system.verdicts[0] : null;
  const state = standing ? "answered" : stateWithoutAnswer(question, addressee);
  return { ...addressee, standing, undone, state, verdict: verdict ?? null };
}

/** Undefined for someone who is not asked. */
export function rowFor(question: Question, actor: Person): AskRow | undefined {
  const addressee = question.addressees.find(({ uuid }) => uuid === actor.uuid);
  return addressee && rowOf(question, addressee);
}

export const counts = ({ state }: AskRow): boolean => state === "waiting" || state === "answered";

/** The group's result is left undecided for whoever does not know of all its members. */
export function standingOf(question: Question): { rows: AskRow[]; tally: Tally } {
  const all = question.addressees.map((addressee) => rowOf(question, addressee));
  const seats = all
    .filter((row) => counts(row) && (isKnown(row) || row.uuid === question.rival))
    .map(({ uuid, verdict }) => ({ actor: uuid, verdict }));
  const counted = tally(seats, question.rival, activeRules());
  const isWhole = all.every(isKnown) && !question.closed;
  return { rows: all.filter(isKnown), tally: isWhole ? counted : { ...counted, success: null } };
}

export function resultsOf(question: Question): Results {
  const { rows, tally: counted } = standingOf(question);
  const inState = (wanted: RowState): string[] =>
    question.closed ? [] : rows.filter(({ state }) => state === wanted).map(({ uuid }) => uuid);
  const answers = inState("answered").map((actor) => {
    const { success = null, margin = null } = counted.results.get(actor) ?? {};
    return { actor, success, margin: knowsThreshold(question) ? margin : null };
  });
  return { answers, waiting: inState("waiting"), success: counted.success };
}
