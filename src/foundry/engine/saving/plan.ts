/** Works out what entering a step would make of an actor. Nothing here saves. */
import { derivedId } from "../../../rules/derived-id";
import {
  enter,
  type Entered,
  type Entry,
  type Ledger,
  type Luck,
  type Receipt,
  type Step,
} from "../../../rules/ledger";
import type { Moment, Wound } from "../../../rules/state";
import { latestCardTime } from "../../base/messages";
import type { Person } from "../../base/people";
import { die, middlingDie } from "../../base/world";
import { crossesEditedGrowth } from "./update";

export interface Write {
  actor: Person;
  before: Ledger;
  after: Ledger;
}

export type Planned = Write & Omit<Entered, "ledger">;

/** Names what one card does to one actor. An unlinked token shares its base actor's id, hence the uuid. */
export const receiptKey = (cardId: string, actorUuid: string): string => derivedId(cardId, actorUuid);

/** What a card has done to an actor. Undefined until it is applied, and once the actor has forgotten it. */
export const receiptOf = (card: { id: string | null }, actor: Person): Receipt | undefined =>
  actor.system.receipt(receiptKey(card.id ?? "", actor.uuid));

/** For a change that will be saved: real dice, and modules' veto. */
export const realLuck = (actor: Person): Luck => ({ die, allows: (wound) => mayWound(actor, wound) });

export const previewLuck = (): Luck => ({ die: middlingDie });

export type LuckOf = typeof realLuck;

export function planStep(
  actor: Person,
  entry: Entry,
  present: Moment | null,
  luckOf: LuckOf,
  before = actor.system.ledger,
): Planned {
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

function mayWound(actor: Person, { severity, location, damageType, origin, name }: Readonly<Wound>): boolean {
  return Hooks.call("blessures.preWound", actor, { severity, location, damageType, origin, name });
}
