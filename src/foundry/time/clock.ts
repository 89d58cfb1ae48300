/** Healing follows the world clock, whoever or whatever moves it. */
import { catchUp } from "../../rules";
import { everyPerson, hasHistory } from "../world";
import { runBatch } from "../writing/batch";
import { asWriter, isWrittenHere } from "../writing/writer";

export function followClock(from = game.time.worldTime): void {
  asWriter(() => {
    const actors = everyPerson().filter((actor) => hasHistory(actor) && isWrittenHere(actor));
    return runBatch({ kind: "time", from, to: game.time.worldTime, actors, rule: catchUp });
  });
}

export function onClockMoved(worldTime: number, delta: number): void {
  if (delta > 0) followClock(worldTime - delta);
}
