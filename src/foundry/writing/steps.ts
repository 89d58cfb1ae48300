/** Works out what entering a step would make of an actor. Nothing here saves. */
import {
  derivedId,
  enter,
  type Entered,
  type Entry,
  type Ledger,
  type Luck,
  type Moment,
  type Receipt,
  type Step,
} from "../../rules";
import { latestCardTime } from "../cards/latest";
import type { Person } from "../documents/person";
import { mayWound } from "../public/hooks";
import { die, middlingDie } from "../world";
import { crossesEditedGrowth } from "./growth";

export interface Write {
  actor: Person;
  before: Ledger;
  after: Ledger;
}

export type Planned = Write & Omit<Entered, "ledger">;

/** A later card, or an edit made without a card, is in its way. */
export const isBlocked = ({ overtakenBy, editedSince }: Planned): boolean => overtakenBy.length > 0 || editedSince;

/** Names what one card does to one actor. An unlinked token shares its base actor's id, hence the uuid. */
export const receiptKey = (cardId: string, actorUuid: string): string => derivedId(cardId, actorUuid);

/** What a card has done to an actor. Undefined until it is applied, and once the actor has forgotten it. */
export const receiptOf = (card: { id: string | null }, actor: Person): Receipt | undefined =>
  actor.system.receipt(receiptKey(card.id ?? "", actor.uuid));

/** For a change that will be saved: real dice, and modules' veto. */
export const realLuck = (actor: Person): Luck => ({ die, allows: (wound) => mayWound(actor, wound) });

export const previewLuck = (): Luck => ({ die: middlingDie });

export type LuckOf = typeof realLuck;

export function plan(actor: Person, entry: Entry, present: Moment | null, luckOf: LuckOf): Planned {
  const before = actor.system.ledger;
  const { ledger: after, ...obstacles } = enter(
    before,
    entry,
    present && { ...present, at: afterEveryCard(actor) },
    luckOf(actor),
  );
  const write = { actor, before, after };
  return { ...write, ...obstacles, editedSince: obstacles.editedSince || crossesEditedGrowth(write) };
}

/** The server stamps cards in whole milliseconds, so no card has this time. */
export const justAfter = (stamp: number): number => Math.floor(stamp) + 0.5;

/** A time after every card that exists, and before any that is yet to be made. */
export function afterEveryCard({ system }: Person): number {
  return Math.max(
    justAfter(latestCardTime()),
    justAfter(system.horizon),
    ...Object.values(system.receipts).map(({ at }) => at),
  );
}

/** A step that no card tells of, such as a timer running out. */
export function quietEntry(actor: Person, step: Step): Entry {
  const key = foundry.utils.randomID();
  return { key, card: "", at: afterEveryCard(actor), revision: 0, undone: false, answers: "", step };
}
