/** Finds chat messages, and reads what the server has stamped on them. */
import type { Wording } from "../../views/phrase";
import { say } from "./i18n";

type Message = ChatMessage.Implementation;

/** Oldest first. */
export const everyMessage = (): Message[] => game.messages.contents;

/** Undefined once it has been deleted, and for a message of another kind. */
export function messageOfKind<Kind extends Message>(
  isKind: (message: Message) => message is Kind,
  id = "",
): Kind | undefined {
  const message: Message | undefined = game.messages.get(id);
  return message && isKind(message) ? message : undefined;
}

export const isInChat = ({ id }: { id: string | null }): boolean => game.messages.has(id ?? "");

/** The server stamps these two, so they are the same for everyone and cannot be forged. */
export const createdAt = (message: Message): number => message._stats.createdTime ?? message.timestamp;
export const lastEditor = (message: Message): User.Stored | undefined =>
  game.users.get(message._stats.lastModifiedBy ?? "");

export const gmIds = (): string[] => game.users.filter((user) => user.isGM).map((user) => user.id);

let latest: number | undefined;

/** Ledgers are in the order of the server's clock, which a client only knows from the stamps on messages. */
export const latestCardTime = (): number =>
  (latest ??= everyMessage().reduce((time, message) => Math.max(time, createdAt(message)), 0));

export function noteCardTime(message: Message): void {
  latest = Math.max(latestCardTime(), createdAt(message));
}

/** Foundry would throw a `[[1d20]]` that it found in someone's name or words. An invisible space splits it. */
export function paragraph(sentences: Wording[]): string {
  const text = sentences.map(say).join(" ");
  return `<p>${foundry.utils.escapeHTML(text.replace(/\[(?=\[)/g, "[\u200b"))}</p>`;
}
