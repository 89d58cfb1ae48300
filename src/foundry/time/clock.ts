/** Healing follows the world clock, whoever or whatever moves it. */
import { moments } from "../world";
import { asWriter, isWrittenHere } from "../writing/writer";
import { dueBy } from "./due";
import { keepUp } from "./keep-up";

export function followClock(from = game.time.worldTime): void {
  asWriter(async () => {
    const to = game.time.worldTime;
    const actors = dueBy(to).filter(isWrittenHere);
    if (actors.length > 0) await keepUp({ kind: "time", from: Math.min(from, to), to }, actors, moments());
  });
}

export function onClockMoved(worldTime: number, delta: number): void {
  if (delta > 0) followClock(worldTime - delta);
}
