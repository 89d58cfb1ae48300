/** Looks ahead, before a card is edited: would the edit be exact, and if not, which later cards stand in its way? */
import { type Receipt, receiptAt, refusalOf } from "../../../rules/ledger";
import { messageOfKind } from "../../base/messages";
import type { Planned } from "../saving/plan";
import { crossesEditedGrowth } from "../saving/update";
import { type Card, isCard } from "./model";
import { Overtaken } from "./overtaken";

const cardAt = (id: string): Card | undefined => messageOfKind(isCard, id);

/**
 * A cure that loses its effect has its cost given back, which takes its card. One that gets its effect back must pay
 * again, which takes what it spends.
 */
function unpayable({ before, after }: Planned): Receipt[] {
  return after.receipts.filter((receipt) => {
    const old = receiptAt(before, receipt.key);
    if (!old || old === receipt || old.undone || receipt.undone || !refusalOf(old) === !refusalOf(receipt))
      return false;
    const card = cardAt(receipt.card);
    return card ? !refusalOf(receipt) && card.system.hold === "noneLeft" : Boolean(refusalOf(receipt));
  });
}

/** A feature whose actors depend on others gives the receipts of theirs that these plans would void. */
export const DEPENDANTS: ((plans: Planned[]) => Receipt[])[] = [];

const laterCardsIn = (plans: Planned[], others: Receipt[] = []): string[] =>
  [...plans.flatMap((planned) => [...planned.overtakenBy, ...unpayable(planned)]), ...others]
    .sort((a, b) => b.at - a.at)
    .map(({ card }) => card);

/** A later card, or an edit made without a card, is in the way. */
export const areBlocked = (plans: Planned[]): boolean =>
  plans.some(({ editedSince }) => editedSince) || laterCardsIn(plans).length > 0;

/** `others` are the ids of cards that are known to be in the way. */
export function requireExact(plans: Planned[], others: string[] = []): void {
  const voided = DEPENDANTS.flatMap((find) => find(plans));
  if (others.length + voided.length === 0 && !areBlocked(plans)) return;
  const later = [...new Set([...others, ...laterCardsIn(plans, voided)])].map(cardAt);
  throw new Overtaken(later, plans.some(crossesEditedGrowth) ? "BLESSURES.Growth.editedSince" : undefined);
}
