/** A defence request can be clicked by several people at once. Each answer carries the same key, and the first wins. */
import { createdAt, isAction, type ActionMessage } from "../documents/message";
import { personAt } from "../world";
import { isAuthorised } from "./authority";
import { receiptKey } from "../writing/circumstances";
import { asWriter } from "../writing/writer";

const byAge = (a: ActionMessage, b: ActionMessage): number => createdAt(a) - createdAt(b) || (a.uuid < b.uuid ? -1 : 1);

export const questionOf = ({ system }: ActionMessage): string => system.answers.replace(/\.\d+$/, "");

/** Undefined for an answer that has never been applied. */
function isCounted({ id, system: { source } }: ActionMessage): boolean | undefined {
  const receipt = personAt(source)?.system.receipts[receiptKey(id ?? "", source)];
  return receipt && !receipt.undone;
}

let index: Map<string, ActionMessage[]> | undefined;

/** Indexed, since every request in a long chat log asks for its answers when it is drawn. */
function indexAnswers(): Map<string, ActionMessage[]> {
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  const found = new Map<string, ActionMessage[]>();
  for (const message of messages.filter(isAction).filter(({ system }) => system.answers)) {
    const key = `${questionOf(message)} ${message.system.source}`;
    found.set(key, [...(found.get(key) ?? []), message].sort(byAge));
  }
  return found;
}

export function forgetAnswers(): void {
  index = undefined;
}

/** An actor's answers, best claim first: two can bear the same millisecond, so one that was applied goes ahead. */
function answersOf(question: string, actorUuid: string): ActionMessage[] {
  const all = (index ??= indexAnswers()).get(`${question} ${actorUuid}`) ?? [];
  return [...new Set([...all.filter((answer) => isCounted(answer) !== undefined), ...all.filter(isAuthorised)])];
}

/** The standing answer to a question, or else the key for the next one: undoing an answer asks the question again. */
export function answerTo(question: string, actorUuid: string): { answer: ActionMessage | undefined; key: string } {
  const answers = answersOf(question, actorUuid);
  for (let attempt = 0; ; attempt++) {
    const key = `${question}.${attempt}`;
    const answer = answers.find(({ system }) => system.answers === key);
    if (!answer?.system.undone) return { answer, key };
  }
}

export function isSuperseded(message: ActionMessage): boolean {
  const { answers: key, source } = message.system;
  if (!key || isCounted(message)) return false;
  const answers = answersOf(questionOf(message), source);
  return answers.some(isCounted) || (answers.find(({ system }) => system.answers === key) ?? message) !== message;
}

/** When the answer that counted is deleted, its ignored twins go too: the next in line would deal a second wound. */
export function deleteTwins(deleted: ChatMessage.Implementation): void {
  if (!isAction(deleted) || !deleted.system.answers || !isCounted(deleted)) return;
  asWriter(async () => {
    for (const twin of answersOf(questionOf(deleted), deleted.system.source))
      if (!twin.system.undone && (game.user.isGM || twin.isAuthor)) await twin.delete();
  });
}
