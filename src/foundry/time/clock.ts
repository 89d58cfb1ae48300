/** Healing follows the world clock, whoever or whatever moves it. */
import { catchUp } from "../../rules/changes/time";
import type { Person } from "../documents/actor";
import { everyPerson } from "../world";
import { runBatch } from "../writing/batch";
import { asKeeper, isKept } from "../writing/keeper";

/** Most actors of a world have never been hurt, and the clock moves at every round. */
export function hasHistory({ system: { wounds, casting } }: Person): boolean {
  return casting.streak + casting.count > 0 || Object.keys(wounds).length > 0;
}

export function followClock(from = game.time.worldTime): void {
  asKeeper(() => {
    const actors = everyPerson().filter((actor) => hasHistory(actor) && isKept(actor));
    return runBatch({ kind: "time", from, to: game.time.worldTime, actors, rule: catchUp });
  });
}

export function onClockMoved(worldTime: number, delta: number): void {
  if (delta > 0) followClock(worldTime - delta);
}
