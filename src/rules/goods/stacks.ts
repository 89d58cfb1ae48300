/** Like items stack. */
import { isGroup } from "../file/values";
import { derivedId } from "../ledger/derived-id";
import { LIMITS } from "../limits";

/** One row of what someone carries. */
export interface Stack {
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
