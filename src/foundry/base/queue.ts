const queue = new foundry.utils.Semaphore(1);

/**
 * Runs jobs one at a time. A document only changes when the server answers, so two overlapping
 * read-then-write jobs would lose one of their changes. A job must not wait for a later job.
 */
export const enqueue = <Result>(job: () => Promise<Result>): Promise<Result> => queue.add(job);

/** Resolves once every job that is already queued has run. */
export const queueDrained = (): Promise<void> => enqueue(() => Promise.resolve());

export const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

export function* batchesOf<Entry>(entries: Entry[], size: number): Generator<Entry[]> {
  for (let start = 0; start < entries.length; start += size) yield entries.slice(start, start + size);
}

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
