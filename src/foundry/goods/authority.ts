/** Who may move what. */
import { whyHelpless } from "../../rules";
import { owns } from "../cards/unseen";
import { isGift, lastEditor, type GiftMessage } from "../documents/message";
import type { Person } from "../documents/person";
import { activeRules } from "../settings";
import { personAt } from "../world";

export const isBeaten = (actor: Person): boolean => whyHelpless(actor.system.patient, activeRules()) !== null;

/** The GM's leave only holds while its subject is down, and in sight. */
export const isOpenToLoot = (actor: Person): boolean => actor.system.lootable && isBeaten(actor) && !actor.isHidden;

/** One gives what one owns, and takes for oneself what may be looted. */
export const mayGive = (user: User.Implementation, giver: Person, receiver: Person): boolean =>
  owns(user, giver) || (owns(user, receiver) && isOpenToLoot(giver));

/** Judged by whoever the server says made or last changed the card. Either side can undo a gift. */
export function isGiftAuthorised(message: GiftMessage): boolean {
  const { undone, locked, rejected } = message.system;
  const [editor, giver, receiver] = [
    lastEditor(message),
    personAt(message.system.giver),
    personAt(message.system.receiver),
  ];
  if (!editor || !giver || !receiver || rejected) return false;
  if (editor.isGM) return true;
  return undone ? owns(editor, giver) || owns(editor, receiver) : !locked && mayGive(editor, giver, receiver);
}

/** Runs before a GM's edit. One that a module makes must not lend the GM's authority to what a player forged. */
export function limitGiftVouching(message: ChatMessage.Implementation, changes: object): void {
  if (isGift(message) && game.user.isGM && !("system" in changes) && !isGiftAuthorised(message))
    Object.assign(changes, { system: { rejected: true } });
}
