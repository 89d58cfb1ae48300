/** What an action card asks of each actor, and how far they are from it. Nothing here writes. */
import { isPrice } from "../../../rules/changes";
import { type EntryState, entryState, type Label, refusalOf } from "../../../rules/ledger";
import type { AddressedOrder, Order, Refusal } from "../../../rules/state";
import { createdAt } from "../../base/messages";
import { type Person, personAt, persons } from "../../base/people";
import { gmConfirms } from "../../base/settings";
import type { Edit } from "../../engine/cards/model";
import { receiptKey, receiptOf } from "../../engine/saving/plan";
import type { ActionData } from "./card";
import { type ActionMessage, isHiddenRoll } from "./message";

/** What a card asks of one actor who still exists. */
export interface Assignment {
  actor: Person;
  label: Label;
  orders: Order[];
  state: EntryState;
  /** It is only what a healer pays, which is not due if the healing is refused. */
  isCost: boolean;
}

/** An edit of the card, made or only being considered. */
export interface ActionEdit extends Edit, Partial<Pick<ActionData, "revision" | "orders" | "approved" | "override">> {
  cureRefused?: boolean;
  uncast?: boolean;
}

/** The revision of a receipt that holds only what need not wait for the GM. */
const PROVISIONAL = -1;

/** Those who get a receipt. A defender always does, since it is what closes the question, and so does an archer who misses. */
export function recipientsOf({ orders, answers, source, action, spends }: ActionData): string[] {
  const archers = action === "attack" ? spends.map(bearerIn) : [];
  return [...new Set([...orders.map(({ actor }) => actor), ...(answers ? [source] : []), ...archers])];
}

/** The uuid of the actor who holds an item, from the item's. */
export const bearerIn = (item: string): string => item.replace(/\.Item\.\w+$/, "");

export const ordersFor = (uuid: string, orders: AddressedOrder[]): Order[] =>
  orders.flatMap(({ actor, order }) => (actor === uuid ? [order] : []));

const actorsOn = ({ system }: ActionMessage): Person[] => persons(recipientsOf(system._source).map(personAt));

type Rolled = { orders: AddressedOrder[]; dice?: number[]; verdicts?: object[] };

/** The helpless are hit without a roll, and that is no ruling either. */
export const isRolled = ({ dice = [], verdicts = [] }: Rolled): boolean => dice.length + verdicts.length > 0;

export const needsConfirming = (card: Rolled): boolean =>
  gmConfirms() && isRolled(card) && card.orders.some(({ order }) => order.type === "wound" || order.type === "ailment");

export function awaitsApproval(message: ActionMessage, approved?: boolean): boolean {
  const { system } = message;
  if (!isRolled(system._source) || system._source.orders.every(({ order }) => order.type === "useHelp")) return false;
  if (approved ?? (system.approved && system.isAuthorised)) return false;
  if (!isHiddenRoll(message) && !system.waits && !needsConfirming(system._source)) return false;
  // What has been applied stays so, if the setting is ticked or the roll is hidden afterwards.
  const receipts = actorsOn(message).map((actor) => receiptOf(message, actor));
  return !receipts.some((receipt) => receipt && !receipt.undone && receipt.revision !== PROVISIONAL);
}

/** Why the rules refused what it asks of an actor. The card still knows once they have forgotten it, or are gone. */
export function refusalOn(message: ActionMessage, uuid: string): Refusal | null {
  const actor = personAt(uuid);
  const receipt = actor && receiptOf(message, actor);
  if (receipt) return refusalOf(receipt);
  if (actor && createdAt(message) > actor.system.horizon) return null;
  const kept = message.system._source.outcomes.find((one) => one.actor === uuid);
  return kept?.happenings.find(({ type }) => type === "refused")?.refusal ?? null;
}

export const isRefused = (message: ActionMessage): boolean =>
  recipientsOf(message.system._source).some((uuid) => refusalOn(message, uuid));

/** A mana burn came first. Its caster's receipt says so, and the spell does nothing to anyone else. */
export function isUncast(message: ActionMessage): boolean {
  const { orders, source } = message.system._source;
  return orders.some(({ order }) => order.type === "cast") && refusalOn(message, source) === "manaBurn";
}

export function assignmentsOf(message: ActionMessage, supposing: ActionEdit = {}): Assignment[] {
  const card = { ...message.system._source, ...supposing };
  const waiting = !card.undone && awaitsApproval(message, supposing.approved);
  const heals = card.orders.some(({ order }) => order.type === "heal");
  const uncast = supposing.uncast ?? isUncast(message);
  // A spell tires as it is cast. The cost of a hidden one waits too, since its icon would give it away.
  // Help never waits, or its icon would tell which blind rolls have something to apply.
  const isDue = (order: Order): boolean =>
    !waiting || order.type === "useHelp" || (isPrice(order) && !isHiddenRoll(message));

  return actorsOn(message).flatMap((actor): Assignment[] => {
    const own = ordersFor(actor.uuid, card.orders);
    const orders = own.filter(isDue);
    const answers = actor.uuid === card.source ? card.answers : "";
    const shoots = card.action === "attack" && card.spends.some((item) => bearerIn(item) === actor.uuid);
    if (orders.length === 0 && !answers && !shoots) return [];
    const isCost = heals && own.every(({ type }) => type === "cast");
    const isVoid = uncast ? actor.uuid !== card.source : isCost && (supposing.cureRefused ?? isRefused(message));
    const label: Label = {
      key: receiptKey(message.id ?? "", actor.uuid),
      card: message.id ?? "",
      at: createdAt(message),
      revision: waiting ? PROVISIONAL : card.revision,
      undone: card.undone || isVoid,
      answers,
    };
    return [
      { actor, label, orders, isCost, state: entryState(label, receiptOf(message, actor), actor.system.horizon) },
    ];
  });
}

export const isUnsettled = ({ state }: Assignment): boolean => state === "pending" || state === "undoing";
