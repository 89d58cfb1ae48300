import type { Person } from "../documents/actor";
import { writerOf } from "./writer";
import { isMirrored } from "./mirror";
import { pause, queueDrained } from "./queue";

const GIVE_UP = 15_000;

/** The work may be on another client, and all that comes back from it is changed documents. */
export async function until(isDone: () => boolean): Promise<void> {
  const deadline = Date.now() + GIVE_UP;
  for (let wait = 5; ; wait = Math.min(100, wait * 2)) {
    await queueDrained();
    if (isDone() || Date.now() > deadline) return;
    await pause(wait);
  }
}

const isUpToDate = (actor: Person): boolean => !writerOf(actor) || isMirrored(actor);

export const untilMirrored = (actors: Person[]): Promise<void> => until(() => actors.every(isUpToDate));
