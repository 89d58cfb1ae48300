import type { Data } from "../shared/data";
import { Hooks } from "./hooks";
import { refusal } from "./monitor";
import { game } from "./state";

export class GameTime {
  readonly calendar = { days: { daysPerYear: 365, hoursPerDay: 24, minutesPerHour: 60, secondsPerMinute: 60 } };
  #worldTime: number;

  constructor() {
    game.settings.register("core", "time", {
      scope: "world",
      type: Number,
      default: 0,
      onChange: (time, options, userId) => {
        const delta = Number(time) - this.#worldTime;
        this.#worldTime = Number(time);
        Hooks.callAll("updateWorldTime", time, delta, options, userId);
      },
    });
    this.#worldTime = Number(game.settings.get("core", "time"));
  }

  get worldTime(): number {
    return this.#worldTime;
  }

  advance(seconds: number, options?: Data): Promise<number> {
    return this.set(this.#worldTime + seconds, options);
  }

  async set(time: number, options?: Data): Promise<number> {
    if (!Number.isFinite(time))
      throw refusal(`The sandbox takes world time as a finite number of seconds, not ${time}`);
    await game.settings.set("core", "time", time, options);
    return this.#worldTime;
  }
}
