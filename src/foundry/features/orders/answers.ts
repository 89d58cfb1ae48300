/**
 * Nobody edits someone else's message, so an answer is an action card of its own, which names its question. Several
 * people can answer at once, and only one answer may count: the actor's receipts say which, so deleting a card reopens
 * no question. An answer's key is the question's id and the number of the try.
 */
import { createdAt, everyMessage, messageOfKind } from "../../base/messages";
import { personAt } from "../../base/people";
import type { StoredReceipt } from "../../data/actors/receipt";
import { drawAfresh, redrawCards } from "../../engine/cards/draw";
import { holdInSight } from "../../engine/cards/folds";
import { isCard } from "../../engine/cards/model";
import { type ActionMessage, isAction } from "./message";

/** The model of a card that can be answered. */
export interface Answerable {
  undone: boolean;
  /** It has a row for everyone, so an answer that a viewer may not read needs no placeholder. */
  readonly showsAnswers: boolean;
  /** Whether this viewer has that answer drawn inside this card, and so has no need of it in the chat. */
  showsAnswer(reply: ActionMessage): boolean;
  takesAnswerFrom(uuid: string): boolean;
  /** What answers must keep from this viewer. */
  readonly hides: "nothing" | "threshold" | "results";
}

export const questionIn = (key: string): string => key.replace(/\.\d+$/, "");

/** The card that this one answers, if it is still in the chat. */
export function questionBehind({ system: { answers } }: ActionMessage): Answerable | undefined {
  const model: object | undefined = answers ? messageOfKind(isCard, questionIn(answers))?.system : undefined;
  const isAnswerable = (one: object): one is Answerable => "showsAnswer" in one;
  return model && isAnswerable(model) ? model : undefined;
}

export function answersTo(question: string, actorUuid: string): StoredReceipt[] {
  const receipts = Object.values(personAt(actorUuid)?.system.receipts ?? {});
  return receipts.filter(({ actor, answers }) => answers && actor === actorUuid && questionIn(answers) === question);
}

/** Whether a question is closed, and else the key for its answer: undoing an answer asks the question again. */
export function answerTo(question: ChatMessage.Implementation, actorUuid: string): { answered: boolean; key: string } {
  const answers = answersTo(question.id ?? "", actorUuid);
  const isArchived = isCard(question) && question.system.archived;
  const forgotten = isArchived || createdAt(question) <= (personAt(actorUuid)?.system.horizon ?? 0);
  return { answered: forgotten || answers.some(({ undone }) => !undone), key: `${question.id}.${answers.length}` };
}

export function isSuperseded({ id, system: { answers: key, source } }: ActionMessage): boolean {
  const answers = key ? answersTo(questionIn(key), source) : [];
  if (answers.some(({ card, undone }) => card === id && !undone)) return false;
  return answers.some((other) => other.card !== id && (other.answers === key || !other.undone));
}

/** The ids of the answers, by their question's. The chat is read once, and `noteAnswer` then keeps this up to date. */
let index: Map<string, Set<string>> | undefined;

function noteAnswer(message: ChatMessage.Implementation): string {
  const question = isAction(message) ? questionIn(message.system.answers) : "";
  if (question) index?.set(question, (index.get(question) ?? new Set<string>()).add(message.id ?? ""));
  return question;
}

/** Every card that claims to answer a message, oldest first. */
export function repliesTo({ id }: ChatMessage.Implementation): ActionMessage[] {
  if (!index) {
    index = new Map();
    everyMessage().forEach(noteAnswer);
  }
  const replies = [...(index.get(id ?? "") ?? [])].flatMap((reply) => messageOfKind(isAction, reply) ?? []);
  return replies.sort((a, b) => createdAt(a) - createdAt(b));
}

/** One actor's answers, oldest first: those that were undone, and the one that counts. */
export function triesOf(question: ChatMessage.Implementation, uuid: string) {
  const own = repliesTo(question).filter(({ system }) => system.source === uuid && system.isGenuine);
  return {
    undone: own.filter(({ system }) => system.undone),
    standing: own.find((reply) => !reply.system.undone && !isSuperseded(reply)),
  };
}

export function listenToAnswers(): void {
  // A question is drawn from other messages, and Foundry does not know to redraw it when they change.
  for (const verb of ["create", "update", "delete"] as const)
    Hooks.on(`${verb}ChatMessage`, (message: ChatMessage.Implementation) => {
      const question = noteAnswer(message);
      if (question) redrawCards([question]);
      if (question && verb === "create" && message.isAuthor) holdInSight(question);
    });
  Hooks.on("updateChatMessage", (message, changed) => "whisper" in changed && repliesTo(message).forEach(drawAfresh));
  // With their question gone, answers come back into the chat, where they can still be undone.
  Hooks.on("deleteChatMessage", (message) => repliesTo(message).forEach(drawAfresh));
}
