/** What an action card asks of each actor, and how far they are from it. Nothing here writes. */
import {
  entryState,
  giftsFrom,
  refusalOf,
  stepAt,
  type Entry,
  type EntryState,
  type Label,
  type Order,
  type Refusal,
} from "../../rules";
import type { Hold } from "../../views/chat/action-card";
import type { Person } from "../documents/person";
import { isStock, type Stock } from "../documents/item";
import { createdAt, lastEditor, type ActionMessage } from "../documents/message";
import { isNewer } from "../documents/newer-format";
import { handoversOf } from "../goods/holders";
import type { ActionData } from "../models/cards/action";
import { gmConfirms } from "../settings";
import { momentOf, personAt, persons } from "../world";
import { afterEveryCard, receiptKey, receiptOf } from "../writing/steps";
import { isSuperseded } from "./answers";
import { isAuthorised } from "./authority";
import { momentsOn } from "./moment";
import { isHiddenRoll } from "./unseen";

/** What a card asks of one actor who still exists. */
export interface Part {
  actor: Person;
  label: Label;
  orders: Order[];
  state: EntryState;
  /** It is only what a healer pays, which is not due if the healing is refused. */
  isCost: boolean;
}

/** The card as it would be after an edit that is being considered. */
export interface Supposing extends Partial<Pick<ActionData, "undone" | "revision" | "orders" | "approved">> {
  cureRefused?: boolean;
}

/** The revision of a receipt that holds only what need not wait for the GM. */
const PROVISIONAL = -1;

const actorsOn = ({ system }: ActionMessage): Person[] => persons(system.patients.map(personAt));

type Rolled = Pick<ActionData, "orders"> & Partial<Pick<ActionData, "dice" | "verdicts">>;

/** The helpless are hit without a roll, and that is no ruling either. */
const isRolled = ({ dice = [], verdicts = [] }: Rolled): boolean => dice.length + verdicts.length > 0;

export const needsConfirming = (card: Rolled): boolean =>
  gmConfirms() && isRolled(card) && card.orders.some(({ order }) => order.type === "wound" || order.type === "ailment");

export function awaitsApproval(message: ActionMessage, approved?: boolean): boolean {
  const { system } = message;
  if (!isRolled(system._source) || system.orders.length === 0) return false;
  if (approved ?? (system.approved && lastEditor(message)?.isGM)) return false;
  if (!isHiddenRoll(message) && !system.waits && !needsConfirming(system._source)) return false;
  // What has been applied stays so, if the setting is ticked or the roll is hidden afterwards.
  const receipts = actorsOn(message).map((actor) => receiptOf(message, actor));
  return !receipts.some((receipt) => receipt && !receipt.undone && receipt.revision !== PROVISIONAL);
}

export function refusalsOn(message: ActionMessage): { actor: Person; refusal: Refusal }[] {
  return actorsOn(message).flatMap((actor) => {
    const receipt = receiptOf(message, actor);
    const refusal = receipt && refusalOf(receipt);
    return refusal ? { actor, refusal } : [];
  });
}

export function partsOf(message: ActionMessage, supposing: Supposing = {}): Part[] {
  const card = { ...message.system._source, ...supposing };
  const waiting = !card.undone && awaitsApproval(message, supposing.approved);
  const heals = card.orders.some(({ order }) => order.type === "heal");
  // A spell tires as it is cast. The cost of a hidden one waits too, since its icon would give it away.
  const isDue = ({ type }: Order): boolean => !waiting || (type === "cast" && !isHiddenRoll(message));

  return actorsOn(message).flatMap((actor): Part[] => {
    const own = card.orders.filter((addressed) => addressed.actor === actor.uuid).map(({ order }) => order);
    const orders = own.filter(isDue);
    const answers = actor.uuid === card.source ? card.answers : "";
    const shoots = actor.uuid === card.source && message.system.isShot;
    if (orders.length === 0 && !answers && !shoots) return [];
    const isCost = heals && own.every(({ type }) => type === "cast");
    const label: Label = {
      key: receiptKey(message.id ?? "", actor.uuid),
      card: message.id ?? "",
      at: createdAt(message),
      revision: waiting ? PROVISIONAL : card.revision,
      undone: card.undone || (isCost && (supposing.cureRefused ?? refusalsOn(message).length > 0)),
      answers,
    };
    return [
      { actor, label, orders, isCost, state: entryState(label, receiptOf(message, actor), actor.system.horizon) },
    ];
  });
}

export const isUnsettled = ({ state }: Part): boolean => state === "pending" || state === "undoing";

export function entryFor({ system, author }: ActionMessage, { actor, label, orders }: Part): Entry {
  const deed = { orders: foundry.utils.deepClone(orders), override: system.override, byPlayer: author?.isGM === false };
  const { moment } = system._source;
  // A card of format 1 has no moment, and counts from when it is applied.
  if (!moment)
    return { ...label, at: afterEveryCard(actor), step: stepAt(momentOf(actor), actor.system.patient, deed) };
  return { ...label, step: stepAt(momentsOn(moment)(actor), actor.system.patient, deed) };
}

export function spentItem({ system: { source, spends } }: ActionMessage): Stock | undefined {
  const item = spends ? personAt(source)?.items.get(spends.split(".").at(-1) ?? "") : undefined;
  return isStock(item) ? item : undefined;
}

/** The gifts that have taken away the whole of the stack that a card draws on. */
export function giftsOfSpentItem(message: ActionMessage): string[] {
  const { source, spends } = message.system;
  const actor = spends && !spentItem(message) ? personAt(source) : null;
  const handovers = actor ? handoversOf(actor).filter(({ keepsRow }) => !keepsRow) : [];
  return giftsFrom({ handovers }, spends.split(".").at(-1) ?? "");
}

/** Two people can reach for the last potion at once, to drink it or to give it. */
export function isOutOfStock(message: ActionMessage): boolean {
  if (giftsOfSpentItem(message).length > 0)
    return actorsOn(message).every((actor) => receiptOf(message, actor)?.undone !== false);
  const stock = spentItem(message)?.system;
  return stock !== undefined && stock.quantity < message.system.units && !stock.spentOn.includes(message.id ?? "");
}

/** Why nothing must be written for a card, if so. */
export function holdOn(message: ActionMessage): Hold | null {
  if (isNewer(message.system)) return "newer";
  if (!isAuthorised(message)) return "forbidden";
  if (message.system.failed) return "failed";
  if (message.system.undone) return null;
  if (isSuperseded(message)) return "superseded";
  return isOutOfStock(message) ? "noneLeft" : null;
}
