/** What the sandbox watches on behalf of tests: failures, and work in flight. */
export const errors: string[] = [];
export const failures = new EventTarget();
const reported = new WeakSet<object>();

/** Records a loud failure. */
export function fail(problem: unknown, context?: string): void {
  if (problem instanceof Error) {
    if (reported.has(problem)) return;
    reported.add(problem);
  }
  const error = problem instanceof Error ? problem : new Error(String(problem));
  const message = context ? `${context}: ${error.message}` : error.message;
  errors.push(message);
  console.error(`Sandbox error | ${message}`, error.stack);
  failures.dispatchEvent(new CustomEvent("failure", { detail: message }));
}

/** Hands over the failures that a test expected, and says so to whoever follows the console. */
export function takeErrors(): string[] {
  for (const message of errors) console.info(`Sandbox expected | ${message}`);
  return errors.splice(0);
}

/** Records a failure and hands back the error to throw, so that catching it does not hide it. */
export function refusal(message: string): Error {
  const error = new Error(message);
  fail(error);
  return error;
}

export const deprecated = (form: string, instead: string): void => fail(`${form} is deprecated in v14: use ${instead}`);

export const activity = { pending: 0, started: 0 };

export function track<T>(work: Promise<T>): Promise<T> {
  activity.pending++;
  activity.started++;
  return work.finally(() => activity.pending--);
}

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Runs `work` once, shortly, however often it is asked for meanwhile. */
export function coalesce(work: () => unknown): () => void {
  let waiting = false;
  const run = async (): Promise<void> => {
    await pause(10);
    waiting = false;
    await work();
  };
  return () => {
    if (waiting) return;
    waiting = true;
    track(run()).catch(fail);
  };
}

/** Calls into the system: its errors are recorded rather than thrown. */
export function foreign<T>(context: string, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    fail(error, context);
    return undefined;
  }
}

/** The sounds that this client would have played. */
export const sounds: string[] = [];
