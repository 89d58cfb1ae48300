/** A card with a hidden token on it is whispered. Unlike a hidden roll, it does not wait for the GM. */
import type { ActionMessage } from "../documents/message";
import type { Person } from "../documents/person";
import { t } from "../i18n";
import { personAt } from "../world";

export const owns = (user: User.Implementation, actor: Person): boolean => actor.testUserPermission(user, "OWNER");

/** Its author, those who know of every hidden token, and those who must defend. A GM owns everyone. */
export const usersToTell = (hidden: Person[], defenders: Person[]): User.Stored[] =>
  game.users.filter(
    (user) => user.isSelf || hidden.every((actor) => owns(user, actor)) || defenders.some((actor) => owns(user, actor)),
  );

/** Whispered by the choice of whoever rolled it. */
export const isHiddenRoll = ({ whisper, system }: ActionMessage): boolean =>
  whisper.length > 0 && system.unseen.length === 0;

/** Whether this user sees the card itself. Someone who only gets it in order to defend does not. */
export function mayRead(message: ActionMessage): boolean {
  if (!message.isContentVisible) return false;
  if (game.user.isGM || message.isAuthor || message.whisper.length === 0) return true;
  return message.system.unseen.every((uuid) => personAt(uuid)?.isOwner);
}

/** For someone whom a card leaves nameless. */
export function nameForViewer(uuid: string): string {
  const actor = personAt(uuid);
  return actor?.isOwner ? actor.displayName : t("BLESSURES.Card.unseen");
}
