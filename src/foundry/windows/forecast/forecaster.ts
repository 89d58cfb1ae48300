import type { Forecast, Matchup } from "../../../rules/forecast";
import { runForecast } from "./run";

/** Keeps one forecast up with a question that keeps changing: a new question drops the work on the one before. */
export class Forecaster {
  /** The latest to have been finished. It answers an earlier question unless the state is `done`. */
  forecast: Forecast | null = null;
  state: "running" | "done" | "stopped" = "stopped";
  /** How many fights have been played. */
  played = 0;
  #asked = "";
  #abort = new AbortController();

  constructor(readonly listener: { onProgress(played: number): void; onEnd(): void }) {}

  ask(question: Matchup): void {
    // Some calendars move the clock every second. What that does to someone shows in their own data.
    const asked = JSON.stringify({ ...question, now: 0 });
    if (asked === this.#asked) return;
    this.stop();
    this.#asked = asked;
    this.#abort = new AbortController();
    this.state = "running";
    this.played = 0;
    void this.#run(question, this.#abort.signal);
  }

  async #run(question: Matchup, signal: AbortSignal): Promise<void> {
    const onProgress = (played: number): void => this.listener.onProgress((this.played = played));
    try {
      this.forecast = await runForecast(question, { signal, onProgress });
      this.state = "done";
    } catch (error) {
      if (signal.aborted) return;
      this.stop();
      throw error;
    } finally {
      if (signal === this.#abort.signal) this.listener.onEnd();
    }
  }

  /** The same question does not start it again. */
  stop(): void {
    this.#abort.abort();
    if (this.state === "running") this.state = "stopped";
  }

  /** Any question starts it again. */
  reset(): void {
    this.stop();
    this.#asked = "";
  }
}
