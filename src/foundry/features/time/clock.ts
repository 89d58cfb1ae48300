/** Healing follows the world clock, whoever or whatever moves it. */
import { isStranded } from "../../../rules/changes";
import { isPerson } from "../../base/people";
import { momentOf, moments } from "../../base/world";
import type { Chore } from "../../engine/writing/upkeep";
import { asWriter, isWrittenHere } from "../../engine/writing/writer";
import { dueDuring, noteChanged } from "./due";
import { playPeriod } from "./keep-up";

export function followClock(from = game.time.worldTime): void {
  asWriter(() => catchUpSince(from));
}

async function catchUpSince(from: number): Promise<void> {
  const to = game.time.worldTime;
  const actors = dueDuring({ from, to }).filter(isWrittenHere);
  if (actors.length > 0) await playPeriod({ kind: "time", from: Math.min(from, to), to }, actors, moments());
}

/** What fell due while there was no writer comes before any other chore, or it would happen in a step that has no card. */
export const FOLLOW_CLOCK: Chore = {
  note: noteChanged,
  async run({ isWholeWorld, now }) {
    if (isWholeWorld && now === game.time.worldTime) await catchUpSince(now);
  },
};

/** A copy or an import may still count the turns of a fight that it is not in. That does not wait for the clock. */
export function onActorCreated(actor: unknown): void {
  if (isPerson(actor) && !actor.inCompendium && isStranded(actor.system.patient, momentOf(actor).fight)) followClock();
}
