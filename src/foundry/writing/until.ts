import type { Person } from "../documents/person";
import { areMirrored } from "./mirror";
import { pause, queueDrained } from "./queue";
import { writerOf } from "./writer";

/** An icon that a module forbids never comes, and is no reason to keep a macro waiting. */
const ICON_PATIENCE = 3000;

/** The work may be on another client, and all that comes back from it is changed documents. False if it never does. */
export async function until(isDone: () => boolean, patience: number): Promise<boolean> {
  const deadline = Date.now() + patience;
  for (let wait = 5; ; wait = Math.min(100, wait * 2)) {
    await queueDrained();
    if (isDone()) return true;
    if (Date.now() > deadline) return false;
    await pause(wait);
  }
}

export const untilMirrored = (actors: Person[]): Promise<boolean> =>
  until(() => areMirrored(actors.filter(writerOf)), ICON_PATIENCE);
