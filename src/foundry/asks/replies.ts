/**
 * Nobody edits someone else's message, so an answer is an action card of its own, which names its question. It is
 * applied, undone and corrected like any other. The chat hides it, and the question's card draws it as a row.
 */
import { isSuperseded, questionIn } from "../cards/answers";
import { isAuthorised, isPresentable } from "../cards/authority";
import { isOrphaned } from "../cards/orphans";
import { mayRead } from "../cards/unseen";
import { createdAt, everyMessage, isAction, isAsk, messageOfKind, type ActionMessage } from "../documents/message";
import { isKnown, mayReadQuestion, questionOf, type Question } from "./question";

/** The ids of the answers, by their question's. The chat is read once, and `noteReply` then keeps this up to date. */
let index: Map<string, Set<string>> | undefined;

export const questionIdOf = (message: ChatMessage.Implementation): string =>
  isAction(message) ? questionIn(message.system.answers) : "";

export function noteReply(message: ChatMessage.Implementation): void {
  const question = questionIdOf(message);
  if (question) index?.set(question, (index.get(question) ?? new Set<string>()).add(message.id ?? ""));
}

/** Every card that claims to answer a message, oldest first. */
export function repliesTo({ id }: ChatMessage.Implementation): ActionMessage[] {
  if (!index) {
    index = new Map();
    everyMessage().forEach(noteReply);
  }
  const replies = [...(index.get(id ?? "") ?? [])].flatMap((reply) => messageOfKind(isAction, reply) ?? []);
  return replies.sort((a, b) => createdAt(a) - createdAt(b));
}

/** A card that its author had no right to make answers nothing, and is left in the chat for the GM to see. */
const isGenuine = (reply: ActionMessage): boolean => isPresentable(reply) && (isAuthorised(reply) || isOrphaned(reply));

/** One actor's answers, oldest first: those that were undone, and the one that counts. */
export function triesOf({ message }: Question, uuid: string): { undone: ActionMessage[]; standing?: ActionMessage } {
  const own = repliesTo(message).filter((reply) => reply.system.source === uuid && isGenuine(reply));
  return {
    undone: own.filter(({ system }) => system.undone),
    standing: own.find((reply) => !reply.system.undone && !isSuperseded(reply)),
  };
}

/** Whether this viewer has the card as a row of its question, and so has no need of it in the chat. */
export function isFolded(message: ChatMessage.Implementation): boolean {
  const question = questionOf(game.messages.get(questionIdOf(message)));
  if (!question || !isAction(message) || !mayReadQuestion(question)) return false;
  return question.asked.some((one) => one.uuid === message.system.source && isKnown(one)) && isGenuine(message);
}

/** Whether an answer must keep its threshold from this viewer. Deleting the question reveals nothing. */
export function isVeiled(reply: ActionMessage): boolean {
  if (!reply.system.veiled || game.user.isGM) return false;
  const attack = messageOfKind(isAction, questionIdOf(reply));
  return attack ? !mayRead(attack) : messageOfKind(isAsk, questionIdOf(reply))?.system.secret !== "none";
}
