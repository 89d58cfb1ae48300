/** Healing follows the world clock, whoever or whatever moves it. */
import { catchUp } from "../../rules/changes/time";
import { everyPerson, hasHistory } from "../world";
import { runBatch } from "../writing/batch";
import { asKeeper, isKept } from "../writing/keeper";

export function followClock(from = game.time.worldTime): void {
  asKeeper(() => {
    const actors = everyPerson().filter((actor) => hasHistory(actor) && isKept(actor));
    return runBatch({ kind: "time", from, to: game.time.worldTime, actors, rule: catchUp });
  });
}

export function onClockMoved(worldTime: number, delta: number): void {
  if (delta > 0) followClock(worldTime - delta);
}
