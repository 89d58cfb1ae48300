let tail: Promise<unknown> = Promise.resolve();

/**
 * Runs jobs one at a time. A document only changes when the server answers, so two overlapping
 * read-then-write jobs would lose one of their changes. A job must not wait for a later job.
 */
export function enqueue<Result>(job: () => Promise<Result>): Promise<Result> {
  const result = tail.then(job);
  tail = result.catch(() => undefined);
  return result;
}

/** Resolves once every job that is already queued has run. */
export const queueDrained = (): Promise<void> => enqueue(() => Promise.resolve());

export const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

export function* batchesOf<Entry>(entries: Entry[], size: number): Generator<Entry[]> {
  for (let start = 0; start < entries.length; start += size) yield entries.slice(start, start + size);
}
