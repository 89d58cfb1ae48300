/** A card is checked against its user, its source and its item. Once one is deleted, nobody can check it again. */
import { lastEditor, type ActionMessage } from "../documents/message";
import { personAt } from "../world";
import { answerTo } from "./answers";
import { awaitsApproval, isUnsettled, partsOf, spentItem } from "./state";

export function isOrphaned(message: ActionMessage): boolean {
  const { rejected, source, spends } = message.system;
  const lostItem = spends.startsWith(`${source}.Item.`) && !spentItem(message);
  return !rejected && (!lastEditor(message) || !personAt(source) || lostItem);
}

/** An orphan that asks for no write needs no check: what it did was checked at the time. */
export function isHarmlessOrphan(message: ActionMessage): boolean {
  if (!isOrphaned(message) || partsOf(message).some(isUnsettled)) return false;
  const { undone, challenges } = message.system;
  if (undone) return true;
  const isAnswered = challenges.every(({ target }) => answerTo(message, target).answered);
  return !awaitsApproval(message) && (isAnswered || !lastEditor(message));
}
