import type { Forecast, Matchup, Progress } from "../../../rules/forecast";
import { runForecast } from "./run";

/** Milliseconds before the first estimate. Each later one waits longer, since drawing it takes time from the fights. */
const FIRST_WAIT = 50;
const PATIENCE = 4;
const LONGEST_WAIT = 2000;

/** Keeps one forecast up with a question that keeps changing: a new question drops the work on the one before. */
export class Forecaster {
  /** The latest, which is an estimate unless the state is `done`. */
  forecast: Forecast | null = null;
  /** It answers an earlier question. */
  isStale = false;
  state: "running" | "done" | "stopped" = "stopped";
  /** How many fights have been played. */
  played = 0;
  #lastInput = "";
  #abort = new AbortController();

  constructor(readonly listener: { onProgress(played: number): void; onChange(): void }) {}

  ask(question: Matchup): void {
    // Some calendars move the clock every second. What that does to someone shows in their own data.
    const input = JSON.stringify({ ...question, now: 0 });
    if (input === this.#lastInput) return;
    this.stop();
    this.#lastInput = input;
    this.#abort = new AbortController();
    this.state = "running";
    this.played = 0;
    this.isStale = true;
    void this.#run(question, this.#abort.signal);
  }

  async #run(question: Matchup, signal: AbortSignal): Promise<void> {
    let wait = FIRST_WAIT;
    let due = performance.now() + wait;
    const onProgress = (progress: Progress): void => {
      this.listener.onProgress((this.played = progress.runs));
      if (progress.runs === 0 || performance.now() < due) return;
      wait = Math.min(wait * PATIENCE, LONGEST_WAIT);
      due = performance.now() + wait;
      this.#keep(progress.forecast);
      this.listener.onChange();
    };
    try {
      this.#keep(await runForecast(question, { signal, onProgress }));
      this.state = "done";
    } catch (error) {
      if (signal.aborted) return;
      this.stop();
      throw error;
    } finally {
      if (signal === this.#abort.signal) this.listener.onChange();
    }
  }

  #keep(forecast: Forecast): void {
    this.forecast = forecast;
    this.isStale = false;
  }

  /** The same question does not start it again. */
  stop(): void {
    this.#abort.abort();
    if (this.state === "running") this.state = "stopped";
  }

  /** Any question starts it again. */
  reset(): void {
    this.stop();
    this.#lastInput = "";
  }
}
