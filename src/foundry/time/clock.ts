/** Healing follows the world clock, whoever or whatever moves it. */
import { isStranded } from "../../rules";
import { isPerson } from "../documents/person";
import { momentOf, moments } from "../world";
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

/** A copy or an import may still count the turns of a fight that it is not in. That does not wait for the clock. */
export function onActorCreated(actor: unknown): void {
  if (isPerson(actor) && !actor.inCompendium && isStranded(actor.system.patient, momentOf(actor).fight)) followClock();
}
