import { type Forecast, forecasting, type Matchup, type Progress } from "../../../rules/forecast";
import { Problem } from "../../base/problems";

/** Milliseconds of work between two breaths: less than a frame. */
const SLICE = 10;

/** Lets the page draw and answer. A timer would do, but browsers slow those to one a second in a hidden tab. */
function breathe(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(null);
  });
}

interface Watch {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** Plays a forecast a slice at a time. It rejects once its signal has been aborted. */
export async function runForecast(question: Matchup, { signal, onProgress }: Watch): Promise<Forecast> {
  const work = forecasting(question);
  for (;;) {
    await breathe();
    if (signal?.aborted) throw new Problem("BLESSURES.Forecast.cancelled");
    const until = performance.now() + SLICE;
    let step = work.next();
    while (!step.done && performance.now() < until) step = work.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}
