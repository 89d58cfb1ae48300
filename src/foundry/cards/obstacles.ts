/** Looks ahead, before a card is edited: would the edit be exact, and if not, what stands in its way? */
import { receiptAt, refusalOf, type Receipt } from "../../rules";
import { Problem, Refused } from "../problems";
import { giftTitle } from "../../views/chat/gift-card";
import { cardTitle } from "../../views/chat/summary";
import { phrase, type Wording } from "../../views/phrase";
import {
  isAction,
  isCard,
  isGift,
  isReport,
  messageOfKind,
  type ActionMessage,
  type Card,
  type GiftMessage,
  type ReportMessage,
} from "../documents/message";
import { planUndo } from "../reports/undo";
import { personAt } from "../world";
import { crossesEditedGrowth } from "../writing/growth";
import { previewLuck, receiptKey, receiptOf, type Planned } from "../writing/steps";
import { answersTo } from "./answers";
import { planCard, refusalIn } from "./apply";
import { giftsOfSpentItem, isOutOfStock, partsOf, spentItem, type Supposing } from "./state";
import { mayRead } from "./unseen";

type Later = Card | GiftMessage | undefined;

function nameOf(message: Later): Wording {
  if (!message) return phrase("BLESSURES.Later.deleted");
  if (!(isAction(message) ? mayRead(message) : message.isContentVisible)) return phrase("BLESSURES.Later.hidden");
  if (isReport(message)) return phrase(`BLESSURES.ReportKind.${message.system.kind}`);
  const title = isGift(message) ? giftTitle(message.system) : cardTitle(message.system._source);
  return phrase("BLESSURES.Later.named", { title, name: message.alias });
}

/** A refusal that one more click can lift: the later cards are undone too, newest first. */
export class Overtaken extends Problem {
  /** Undefined for a card that has been deleted. Empty when the obstacle is an edit made without any card. */
  constructor(
    readonly later: Later[],
    edited = "BLESSURES.Later.edited",
  ) {
    super(later.length > 0 ? "BLESSURES.Later.refused" : edited, { cards: later.map(nameOf) });
  }
}

const cardAt = (id: string): Card | undefined => messageOfKind(isCard, id);

/** A cure that no longer has any effect has its cost given back, but only its card says what that was. */
function unrefundable({ before, after }: Planned): Receipt[] {
  return after.receipts.filter((receipt) => {
    const old = receiptAt(before, receipt.key);
    return old && old !== receipt && !cardAt(receipt.card) && refusalOf(receipt) && !refusalOf(old);
  });
}

function checkPlans(plans: Planned[], answers: string[] = []): void {
  const receipts = plans
    .flatMap((planned) => [...planned.overtakenBy, ...unrefundable(planned)])
    .sort((a, b) => b.at - a.at);
  const ids = [
    ...new Set([...answers, ...receipts.map((receipt) => receipt.card || format1CardOf(receipt.key, plans))]),
  ];
  if (ids.length === 0 && !plans.some(({ editedSince }) => editedSince)) return;
  throw new Overtaken(ids.map(cardAt), plans.some(crossesEditedGrowth) ? "BLESSURES.Growth.editedSince" : undefined);
}

/** A receipt of format 1 does not name its card. */
function format1CardOf(key: string, plans: Planned[]): string {
  return game.messages.find(({ id }) => plans.some(({ actor }) => receiptKey(id, actor.uuid) === key))?.id ?? "";
}

/** The defences that an attack has drawn, if they hurt anyone, and the card by which it was applied afterwards. */
function hurtfulAnswers({ id, system }: ActionMessage): string[] {
  return [...system.challenges.map(({ target }) => target), system.source].flatMap((target) => {
    const cards = answersTo(id ?? "", target).flatMap(({ card, undone }) => (undone ? [] : card));
    return cards.filter((card) => {
      const answer = cardAt(card);
      const step = personAt(target)?.system.receipt(receiptKey(card, target))?.details.step;
      return target === system.source || (answer && isAction(answer) ? answer.system : step)?.orders.length;
    });
  });
}

/** Throws unless every actor of the card still remembers it. Half of an undo would be worse than none. */
export function requireRemembered(message: Card): void {
  const { system } = message;
  const isForgotten = isAction(message)
    ? partsOf(message, { undone: false, approved: true, cureRefused: false }).some(({ state }) => state === "expired")
    : system.patients.map(personAt).some((actor) => actor && !receiptOf(message, actor));
  if (isForgotten) throw new Problem("BLESSURES.Problem.expired");
}

/** What a card used up cannot go back into a stack that has been given away. */
function requireStack(message: ActionMessage): void {
  const [id] = message.system.undone || isOutOfStock(message) ? [] : giftsOfSpentItem(message);
  if (id) throw new Overtaken([messageOfKind(isGift, id)]);
}

/** A dose that was brewed can only be taken back while there is one. */
function requireDoseLeft(message: ActionMessage): void {
  const item = message.system.units < 0 ? spentItem(message) : undefined;
  if (item?.system.quantity === 0 && item.system.spentOn.includes(message.id ?? ""))
    throw new Problem("BLESSURES.Surgeon.doseGone", { name: item.name });
}

/** A redo would tell of a dose that has nowhere to go. */
function requireFlask(message: ActionMessage): void {
  const { undone, units, spends } = message.system;
  if (undone && units < 0 && spends && !spentItem(message)) throw new Problem("BLESSURES.Surgeon.stackGone");
}

export function requireExact(message: ActionMessage, supposing: Supposing): void {
  if (supposing.undone) requireDoseLeft(message);
  if (supposing.undone) requireStack(message);
  else requireFlask(message);
  const plans = planCard(message, previewLuck, supposing);
  for (const planned of message.isRoll ? [] : plans) {
    const refusal = refusalIn(planned);
    if (refusal) throw new Refused(refusal, planned.actor.displayName);
  }
  checkPlans(plans, supposing.undone ? hurtfulAnswers(message) : []);
}

export const requireExactUndo = (message: ReportMessage): void => checkPlans(planUndo(message, previewLuck));
