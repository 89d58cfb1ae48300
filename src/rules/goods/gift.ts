/** A gift's card says which side should have the goods. Giving, undoing and redoing are all the same move. */
import { LIMITS } from "../limits";
import {
  type Gift,
  type GoodsWrite,
  type Handover,
  handoverOf,
  type HeldStack,
  type Holder,
  type Holders,
  isBusy,
  isUnderWay,
  type Trouble,
} from "./holder";
import { note, rowIdFor } from "./parcel";

/** `due`: the goods have yet to move. A trouble: they could not, and stay put until someone asks again. */
export type GiftState = "given" | "undone" | "due" | "moving" | "expired" | "gone" | Trouble;

/** What a card's next move would take, and from whom. */
export interface GoodsMove {
  from: Holder;
  to: Holder;
  item: string;
  quantity: number;
  /** Undefined for coins, and for an item that is no longer there. */
  stack?: HeldStack;
  /** How many there are to take. */
  available: number;
  trouble: Exclude<Trouble, "failed"> | null;
}

export function giftState(gift: Gift, holders: Holders): GiftState {
  const sides = [holders.get(gift.giver), holders.get(gift.receiver)];
  const [gave, got] = sides.map((side) => handoverOf(side, gift.card));
  if ([gave, got].some((handover) => handover && isUnderWay(handover))) return "moving";
  if (sides.includes(undefined) || gift.giver === gift.receiver) return "gone";
  if (sides.some((side) => side && !handoverOf(side, gift.card) && gift.at <= side.horizon)) return "expired";
  // A token that has been reset has lost its record with the goods, and must not get them again.
  if (gave?.stage === "gone" && !got) return "expired";
  const isGiven = got?.stage === "held";
  if (isGiven !== gift.undone) return isGiven ? "given" : "undone";
  const last = isGiven ? got : gave;
  return last?.trouble && last.tries === gift.tries ? last.trouble : "due";
}

/**
 * Null if a side is gone. Once goods have moved, the records say what and between whom, and not the card, which its
 * author could rewrite. Like items are as good as one another, so an undo takes any.
 */
export function moveFor(gift: Gift, holders: Holders): GoodsMove | null {
  const [giver, receiver] = [holders.get(gift.giver), holders.get(gift.receiver)];
  if (!giver || !receiver) return null;
  const [from, to] = gift.undone ? [receiver, giver] : [giver, receiver];
  const record = handoverOf(from, gift.card);
  if (record ? record.other !== to.uuid : gift.undone) return null;
  const { item, quantity } = record ?? gift;
  const own = from.stacks.find(({ id }) => id === item);
  const suffices = (stack: HeldStack): boolean => stack.quantity >= quantity;
  const like = () => from.stacks.find((stack) => record && suffices(stack) && stack.kind === record.kind);
  const stack = own && suffices(own) ? own : item ? (like() ?? own) : undefined;
  const available = item ? (stack?.quantity ?? 0) : from.coins;
  const isFull = !item && to.coins + quantity > LIMITS.coins;
  return {
    from,
    to,
    item,
    quantity,
    stack,
    available,
    trouble: available < quantity ? "short" : isFull ? "full" : null,
  };
}

/** A stack that is given whole leaves no row. An undo only takes away the row that the gift made. */
function keepsRow({ card, undone }: Gift, { from, quantity }: GoodsMove, stack: HeldStack): boolean {
  if (quantity < stack.quantity) return true;
  return undone && stack.counted && (stack.drawnOn || stack.id !== rowIdFor(card, from));
}

/** The first write of the move that a card asks for. Null if it asks for none, or must wait for another move. */
export function begin(gift: Gift, holders: Holders): GoodsWrite | null {
  const move = giftState(gift, holders) === "due" && moveFor(gift, holders);
  if (!move || isBusy(move.from.uuid, holders)) return null;
  const { from, to, item, quantity, stack, trouble } = move;
  const { card, at, tries } = gift;
  const [mine, theirs] = [handoverOf(from, card), handoverOf(to, card)];
  const handover: Handover = {
    card,
    at,
    tries,
    move: Math.max(mine?.move ?? 0, theirs?.move ?? 0) + 1,
    stage: "held",
    trouble,
    other: to.uuid,
    item,
    kind: mine?.kind ?? "",
    counted: true,
    quantity,
    keepsRow: false,
    drawnOn: false,
    data: "",
    personal: "",
  };
  if (trouble) return note(from, handover, holders);
  // The purse and the record are one document, so coins need no packing.
  if (!stack) return note(from, { ...handover, stage: "sent" }, holders, from.coins - quantity);
  const { id, kind, counted, drawnOn, data, personal } = stack;
  const packed = { item: id, kind, counted, drawnOn, data, personal, keepsRow: keepsRow(gift, move, stack) };
  return note(from, { ...handover, ...packed, stage: "packing" }, holders);
}

/** The cards of the gifts that have taken from one of a holder's stacks, or with a blank id from the purse. Newest first. */
export const giftsFrom = ({ handovers }: Pick<Holder, "handovers">, item: string): string[] =>
  handovers
    .filter((handover) => handover.item === item && handover.stage !== "held")
    .sort((a, b) => b.at - a.at)
    .map(({ card }) => card);
