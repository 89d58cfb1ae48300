import type { Person } from "../documents/actor";
import { isAction, type Card } from "../documents/message";
import { holdOn, isUnsettled, partsOf } from "./card-state";
import { keeperOf } from "./keeper";
import { isMirrored } from "./mirror";
import { enqueue, pause } from "./queue";
import { stockUpdate } from "./stock";

const GIVE_UP = 15_000;

/** The work may be on another client, and all that comes back from it is changed documents. */
async function until(isDone: () => boolean): Promise<void> {
  const deadline = Date.now() + GIVE_UP;
  for (let wait = 5; ; wait = Math.min(100, wait * 2)) {
    await enqueue(() => Promise.resolve());
    if (isDone() || Date.now() > deadline) return;
    await pause(wait);
  }
}

const showsTrue = (actor: Person): boolean => !keeperOf(actor) || isMirrored(actor);

export const untilMirrored = (actors: Person[]): Promise<void> => until(() => actors.every(showsTrue));

/** Resolves once wounds, icons and stock show a card, or at once if the card has to wait for someone. */
export function untilSettled(message: Card): Promise<void> {
  return until(() => {
    if (holdOn(message)) return true;
    const parts = partsOf(message).filter(({ actor }) => keeperOf(actor));
    return (
      parts.every((part) => !isUnsettled(part) && isMirrored(part.actor)) &&
      !(isAction(message) && stockUpdate(message))
    );
  });
}
