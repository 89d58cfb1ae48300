/** A defence request can be clicked by several people at once. Each answer carries the same key, and the first wins. */
import { createdAt, isAction, type ActionMessage } from "../documents/message";

const byAge = (a: ActionMessage, b: ActionMessage): number => createdAt(a) - createdAt(b) || (a.uuid < b.uuid ? -1 : 1);

let index: Map<string, ActionMessage> | undefined;

/** Indexed, since every request in a long chat log asks for its answer when it is drawn. */
function firstAnswers(): Map<string, ActionMessage> {
  if (index) return index;
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  const answers = messages.filter(isAction).filter(({ system }) => system.answers);
  // The oldest is set last. An answer only speaks for its own actor.
  const entries = answers
    .sort(byAge)
    .reverse()
    .map((message) => [`${message.system.answers} ${message.system.source}`, message] as const);
  return (index = new Map(entries));
}

export function forgetAnswers(): void {
  index = undefined;
}

/** The standing answer to a question, or else the key for the next one: undoing an answer asks the question again. */
export function answerTo(question: string, actorUuid: string): { answer: ActionMessage | undefined; key: string } {
  for (let attempt = 0; ; attempt++) {
    const key = `${question}.${attempt}`;
    const answer = firstAnswers().get(`${key} ${actorUuid}`);
    if (!answer?.system.undone) return { answer, key };
  }
}

export function isSuperseded(message: ActionMessage): boolean {
  const { answers, source } = message.system;
  return answers !== "" && (firstAnswers().get(`${answers} ${source}`) ?? message) !== message;
}
