/**
 * A defence request can be clicked by several people at once, and only one answer may count. The defender's receipts
 * say which, so deleting a card reopens no question. An answer's key is the question's id and the number of the try.
 */
import { createdAt, everyMessage, isAction, messageOfKind, type ActionMessage } from "../documents/message";
import type { StoredReceipt } from "../models/actors/receipt";
import { personAt } from "../world";

export const questionIn = (key: string): string => key.replace(/\.\d+$/, "");

let format1: ActionMessage[] | undefined;

/** Answers of format 1 left nothing of the kind on their actors, so they are read from the chat, once. */
function format1Answers(): ActionMessage[] {
  return (format1 ??= everyMessage()
    .filter(isAction)
    .filter(({ system }) => system.answers && !system.moment));
}

export type Answer = Pick<StoredReceipt, "card" | "answers" | "undone">;

export function answersTo(question: string, actorUuid: string): Answer[] {
  const old = format1Answers()
    .filter(({ system }) => system.source === actorUuid)
    .map(({ id, system: { answers, undone } }) => ({ card: id ?? "", answers, undone }));
  const receipts = Object.values(personAt(actorUuid)?.system.receipts ?? {}).filter(({ actor }) => actor === actorUuid);
  return [...old, ...receipts].filter(({ answers }) => answers && questionIn(answers) === question);
}

/** Whether a question is closed, and else the key for its answer: undoing an answer asks the question again. */
export function answerTo(question: ChatMessage.Implementation, actorUuid: string): { answered: boolean; key: string } {
  const answers = answersTo(question.id ?? "", actorUuid);
  const forgotten = createdAt(question) <= (personAt(actorUuid)?.system.horizon ?? 0);
  return { answered: forgotten || answers.some(({ undone }) => !undone), key: `${question.id}.${answers.length}` };
}

export function isSuperseded({ id, system: { answers: key, source } }: ActionMessage): boolean {
  const answers = key ? answersTo(questionIn(key), source) : [];
  if (answers.some(({ card, undone }) => card === id && !undone)) return false;
  return answers.some((other) => other.card !== id && (other.answers === key || !other.undone));
}

/** The action card that a key answers, if it is still in the chat. */
export const cardAnswered = (key: string): ActionMessage | undefined => messageOfKind(isAction, questionIn(key));

/** The attack that this card answers has been undone. */
export const answersNothing = ({ system }: ActionMessage): boolean =>
  cardAnswered(system.answers)?.system.undone ?? false;
