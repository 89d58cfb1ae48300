/**
 * How goods get from one actor to another, when no write can touch both. The sender notes what will leave, and it
 * leaves; the receiver gets it, and notes that; the sender notes that it has arrived. Each write follows from what is
 * stored, so whoever comes next can carry on, and the goods are always in exactly one place.
 */
import { derivedId } from "../derived-id";
import { LIMITS } from "../limits";
import {
  type GoodsWrite,
  type Handover,
  handoverOf,
  type HeldStack,
  type Holder,
  type Holders,
  type Parcel,
  parcelsOf,
  stackFor,
} from "./holder";

/** The id of the row that a gift makes for itself. */
export const rowIdFor = (card: string, { uuid }: Holder): string => derivedId("gift", card, uuid);

/** It names the holder too, since an unlinked token inherits its base actor's items. */
const markOf = ({ card, move }: Handover, { uuid }: Holder, way: "in" | "out"): string =>
  derivedId(card, move, uuid, way);

const marked = ({ stacks }: Holder, mark: string): HeldStack | undefined =>
  stacks.find(({ movedBy }) => movedBy.includes(mark));

function count({ uuid }: Holder, { id, quantity, movedBy }: HeldStack, change: number, mark: string): GoodsWrite {
  const marks = [...movedBy, mark].slice(-LIMITS.receipts);
  return { type: "count", actor: uuid, id, quantity: quantity + change, movedBy: marks };
}

/** Stores a record, and forgets the oldest of those that no move still needs. */
export function note(holder: Holder, handover: Handover, holders: Holders, coins?: number): GoodsWrite {
  const needed = parcelsOf(holders).map((parcel) => parcel.handover.card);
  const idle = holder.handovers.filter(({ card }) => card !== handover.card && !needed.includes(card));
  const old = idle.toSorted((a, b) => b.at - a.at).slice(LIMITS.receipts - 1);
  const forget = { cards: old.map(({ card }) => card), horizon: Math.max(holder.horizon, ...old.map(({ at }) => at)) };
  return { type: "note", actor: holder.uuid, handover, coins, ...(old.length > 0 && { forget }) };
}

/** A stack that is missing has been taken whole. If someone deleted it instead, they deleted what the gift had left. */
function hasLeft({ sender, handover }: Parcel): boolean {
  const stack = sender.stacks.find(({ id }) => id === handover.item);
  return !stack || stack.movedBy.includes(markOf(handover, sender, "out"));
}

function pack(parcel: Parcel, holders: Holders): GoodsWrite {
  const { sender, handover } = parcel;
  const stack = sender.stacks.find(({ id }) => id === handover.item);
  if (!stack || hasLeft(parcel)) return note(sender, { ...handover, stage: "sent" }, holders);
  if (stack.quantity < handover.quantity)
    return note(sender, { ...handover, stage: "held", trouble: "short", data: "" }, holders);
  if (stack.quantity === handover.quantity && !handover.keepsRow)
    return { type: "delete", actor: sender.uuid, id: stack.id };
  return count(sender, stack, -handover.quantity, markOf(handover, sender, "out"));
}

/** What comes back goes to the row that it left, or takes that row's id again: macros and older cards name it. */
function deliver(taker: Holder, { sender, handover }: Parcel, holders: Holders): GoodsWrite {
  const { card, move, kind, counted, quantity, data } = handover;
  const putsBack = taker === sender;
  const earlier = handoverOf(taker, card);
  const other = putsBack ? handover.other : sender.uuid;
  const held: Handover = { ...handover, stage: "held", other, drawnOn: false, data: "", personal: "" };
  if (!handover.item) return note(taker, held, holders, taker.coins + quantity);

  const mark = markOf(handover, taker, "in");
  const arrived = marked(taker, mark);
  if (arrived) return note(taker, { ...held, item: arrived.id }, holders);
  const own = taker.stacks.filter(({ id }) => id === earlier?.item);
  // A shot or a brew is undone on the row that it names, so such a row comes back even beside its like.
  const isMissed = earlier?.drawnOn && own.length === 0;
  const like = stackFor(isMissed ? [] : [...own, ...taker.stacks], { kind, counted, quantity });
  if (like) return count(taker, like, quantity, mark);

  const usual = earlier?.item || rowIdFor(card, taker);
  const isFree = !taker.stacks.some(({ id }) => id === usual);
  const [id, personal] = isFree ? [usual, earlier?.personal ?? ""] : [derivedId(card, move), ""];
  return { type: "create", actor: taker.uuid, id, quantity, movedBy: [mark], data, personal, putsBack };
}

const isAcknowledged = (taker: Holder, { card, move }: Handover): boolean => handoverOf(taker, card)?.move === move;

/** Whether a parcel's goods are on nobody's sheet just now. */
export function isInTransit(parcel: Parcel, holders: Holders): boolean {
  const { sender, handover } = parcel;
  if (handover.stage === "packing") return hasLeft(parcel);
  if (handover.stage === "returning") return !marked(sender, markOf(handover, sender, "in"));
  const taker = holders.get(handover.other);
  return !taker || (!isAcknowledged(taker, handover) && !marked(taker, markOf(handover, taker, "in")));
}

/** The next write for goods that are on their way. */
export function advance(parcel: Parcel, holders: Holders): GoodsWrite {
  const { sender, handover } = parcel;
  if (handover.stage === "packing") return pack(parcel, holders);
  if (handover.stage === "returning") return deliver(sender, parcel, holders);
  const taker = holders.get(handover.other);
  if (!taker) return note(sender, { ...handover, stage: "returning", trouble: "failed" }, holders);
  if (isAcknowledged(taker, handover)) return note(sender, { ...handover, stage: "gone", data: "" }, holders);
  return deliver(taker, parcel, holders);
}

/**
 * What to write instead when that write will not land: the goods stay, or come back. Null once they have gone too far
 * for that. Only a client that writes for both sides may do it, or another could be delivering them meanwhile.
 */
export function retreat(parcel: Parcel, holders: Holders): GoodsWrite | null {
  const { sender, handover } = parcel;
  if (handover.stage === "packing" && !hasLeft(parcel))
    return note(sender, { ...handover, stage: "held", trouble: "failed", data: "" }, holders);
  if (handover.stage === "sent" && isInTransit(parcel, holders))
    return note(sender, { ...handover, stage: "returning", trouble: "failed" }, holders);
  return null;
}
