import { t } from "../i18n";
import { personAt } from "../world";

export type ActionMessage = ChatMessage.OfType<"action">;
export type ReportMessage = ChatMessage.OfType<"report">;
export type GiftMessage = ChatMessage.OfType<"gift">;
export type NoticeMessage = ChatMessage.OfType<"notice">;
export type AskMessage = ChatMessage.OfType<"ask">;

/** A message that changes actors, and so can be undone. */
export type Card = ActionMessage | ReportMessage;

export const isAction = (message: ChatMessage.Implementation): message is ActionMessage => message.type === "action";
export const isReport = (message: ChatMessage.Implementation): message is ReportMessage => message.type === "report";
export const isGift = (message: ChatMessage.Implementation): message is GiftMessage => message.type === "gift";
export const isNotice = (message: ChatMessage.Implementation): message is NoticeMessage => message.type === "notice";
export const isAsk = (message: ChatMessage.Implementation): message is AskMessage => message.type === "ask";
export const isCard = (message: ChatMessage.Implementation): message is Card => isAction(message) || isReport(message);

/** Oldest first. */
export const everyMessage = (): ChatMessage.Implementation[] => game.messages.contents;

/** Undefined once it has been deleted, and for a message of another kind. */
export function messageOfKind<Kind extends ChatMessage.Implementation>(
  isKind: (message: ChatMessage.Implementation) => message is Kind,
  id = "",
): Kind | undefined {
  const message: ChatMessage.Implementation | undefined = game.messages.get(id);
  return message && isKind(message) ? message : undefined;
}

export const isInChat = ({ id }: { id: string | null }): boolean => game.messages.has(id ?? "");

/** The server stamps these two, so they are the same for everyone and cannot be forged. */
export const createdAt = (message: ChatMessage.Implementation): number =>
  message._stats.createdTime ?? message.timestamp;

export function lastEditor(message: ChatMessage.Implementation): User.Stored | undefined {
  return game.users.get(message._stats.lastModifiedBy ?? "");
}

export const gmIds = (): string[] => game.users.filter((user) => user.isGM).map((user) => user.id);

/** It stands as a GM has corrected it. */
export const isCorrected = ({ system }: ActionMessage): boolean => system.locked && !system.undone;

/** Its author has not seen it, and to undo it would let them roll again. */
export const isBlindAnswer = ({ blind, system }: ActionMessage): boolean => blind && system.answers !== "";

/** A player acts through the card's source, and so no longer can once that is deleted, or once the GM has corrected it. */
export const mayRevise = (message: Card | GiftMessage): boolean =>
  game.user.isGM ||
  (isGift(message) && message.isAuthor) ||
  (isAction(message) &&
    message.isAuthor &&
    personAt(message.system.source) !== null &&
    !isCorrected(message) &&
    !isBlindAnswer(message));

/** The stored text of a notice, which only an exported chat log shows. */
export const plainContent = (key: string): string => `<p>${foundry.utils.escapeHTML(t(key))}</p>`;
