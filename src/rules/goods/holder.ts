/** Who holds what, and what each remembers of their gifts. */
import { derivedId } from "../derived-id";
import { LIMITS } from "../limits";
import { isGroup } from "../same";

export interface HeldStack extends Stack {
  /** The latest moves that took from it or added to it. A move and its mark are one write, so none counts twice. */
  movedBy: string[];
  /** A card has used one up, and its undo would give that one back. */
  drawnOn: boolean;
  /** The whole item, which the rules carry and never read. */
  data: string;
  /** What it is to this bearer only, such as being worn. It stays behind, for the day that the item comes back. */
  personal: string;
}

/**
 * `packing`: the goods are about to leave. `sent`: they exist only in this record. `returning`: so do they, but
 * could not be delivered. `gone`: the other side has them. `held`: this side has them.
 */
export const HANDOVER_STAGES = ["packing", "sent", "returning", "gone", "held"] as const;

/** Why goods stayed where they were: there were too few, the other purse was full, or a write did not land. */
export const HANDOVER_TROUBLES = ["short", "full", "failed"] as const;
export type Trouble = (typeof HANDOVER_TROUBLES)[number];

/** One side's record of one gift. It lives on the actor, so work that is cut off needs no card to be finished. */
export interface Handover {
  card: string;
  /** When the card was made. */
  at: number;
  /** The click on the card that this answers. */
  tries: number;
  /** Goes up at each try to move the goods, either way. */
  move: number;
  stage: (typeof HANDOVER_STAGES)[number];
  trouble: Trouble | null;
  /** The uuid of the other side. */
  other: string;
  /** The id of the stack on this side. Blank for coins. */
  item: string;
  kind: string;
  counted: boolean;
  quantity: number;
  /** The row stays if it is emptied. */
  keepsRow: boolean;
  /** Cards had drawn on the row when the goods left it. */
  drawnOn: boolean;
  /** Blank unless the goods are on their way. */
  data: string;
  personal: string;
}

export interface Holder {
  uuid: string;
  coins: number;
  stacks: HeldStack[];
  handovers: Handover[];
  /** Gifts made up to this time, of which it has no record, are forgotten or are older than it is. */
  horizon: number;
}

/** What a gift's card asks for. */
export interface Gift {
  card: string;
  at: number;
  tries: number;
  giver: string;
  receiver: string;
  /** The id of the giver's stack. Blank for coins. */
  item: string;
  quantity: number;
  undone: boolean;
}

/** Everyone who exists, by uuid. */
export type Holders = ReadonlyMap<string, Holder>;

/** One write to one document, which lands whole or not at all. */
export type GoodsWrite = { actor: string } & (
  | { type: "note"; handover: Handover; coins?: number; forget?: { cards: string[]; horizon: number } }
  | { type: "count"; id: string; quantity: number; movedBy: string[] }
  | {
      type: "create";
      id: string;
      quantity: number;
      movedBy: string[];
      data: string;
      personal: string;
      putsBack: boolean;
    }
  | { type: "delete"; id: string }
);

/** Goods that have begun to move. */
export interface Parcel {
  sender: Holder;
  handover: Handover;
}

export const handoverOf = (holder: Holder | undefined, card: string): Handover | undefined =>
  holder?.handovers.find((handover) => handover.card === card);

export const isUnderWay = ({ stage }: Handover): boolean => stage !== "gone" && stage !== "held";

export const parcelsOf = (holders: Holders): Parcel[] =>
  [...holders.values()].flatMap((sender) =>
    sender.handovers.filter(isUnderWay).map((handover) => ({ sender, handover })),
  );

/** Someone takes part in one move at a time, or what has only half arrived could be passed on. */
export const isBusy = (uuid: string, holders: Holders): boolean =>
  parcelsOf(holders).some(({ sender, handover }) => sender.uuid === uuid || handover.other === uuid);

/** One row of what someone carries. */
interface Stack {
  id: string;
  /** The same for like items. */
  kind: string;
  quantity: number;
  /** False for a weapon or a piece of armour, each of which has its own row. */
  counted: boolean;
}

const inOrder = (_key: string, value: unknown): unknown =>
  isGroup(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** A short name for all that describes an item, whatever the order of its keys. */
export const kindOf = (description: object): string => derivedId(JSON.stringify(description, inOrder));

/** The stack that a lot joins. Undefined if it needs a row of its own. */
export function stackFor<Held extends Stack>(stacks: Held[], lot: Omit<Stack, "id">): Held | undefined {
  if (!lot.counted) return undefined;
  return stacks.find((stack) => stack.kind === lot.kind && stack.quantity + lot.quantity <= LIMITS.quantity);
}

export const AMMUNITION = ["arrow", "bolt", "bullet", "other"] as const;

export type Ammunition = (typeof AMMUNITION)[number];
