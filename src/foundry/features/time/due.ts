/** When the clock will next change each actor, so that a tick only looks at those who have something due. */
import { isStranded, jumpsBetweenTurns, nextDue } from "../../../rules/changes";
import { everyoneInPlay } from "../../base/in-play";
import { hasHistory, type Person, personAt, persons } from "../../base/people";
import { calendar, moments } from "../../base/world";
import { withHeirs } from "../../engine/writing/upkeep";

/** Undefined until it is first needed, and after a change that may concern anyone. */
let dueTimes: Map<Person, number> | undefined;
let dayLength = 0;
const changed = new Set<Person>();

export function forgetDueTimes(): void {
  dueTimes = undefined;
  changed.clear();
}

/** Notes that these actors have changed, and with them the unlinked tokens that inherit from them. */
export function noteChanged(actors: Person[]): void {
  for (const actor of dueTimes ? actors : []) changed.add(actor);
}

function refreshed(): Map<Person, number> {
  const { day } = calendar();
  const times = (day === dayLength && dueTimes) || new Map<Person, number>();
  const stale = times === dueTimes ? withHeirs([...changed]) : everyoneInPlay();
  [dueTimes, dayLength] = [times, day];
  changed.clear();
  if (stale.length === 0) return times;
  const momentOf = moments();
  const dueTime = (actor: Person): number => {
    const [{ patient }, moment] = [actor.system, momentOf(actor)];
    return isStranded(patient, moment.fight) ? -Infinity : nextDue(patient, moment);
  };
  for (const actor of stale) {
    const time = hasHistory(actor) ? dueTime(actor) : Infinity;
    if (time < Infinity) times.set(actor, time);
    else times.delete(actor);
  }
  return times;
}

function fightersWhoCountTurns(seconds: number): Person[] {
  if (seconds <= calendar().round) return [];
  const fighters = persons(game.combats.contents.flatMap((combat) => combat.turns.map(({ actor }) => actor)));
  const momentOf = moments();
  return fighters.filter((actor) => jumpsBetweenTurns(actor.system.patient, momentOf(actor), seconds));
}

/** Those who must live through a move of the clock. */
export function dueDuring({ from, to }: { from: number; to: number }): Person[] {
  const due = new Set(fightersWhoCountTurns(to - from));
  const times = refreshed();
  for (const [actor, at] of times) {
    if (at > to) continue;
    if (personAt(actor.uuid) === actor) due.add(actor);
    else times.delete(actor);
  }
  return [...due];
}

/** Actors that could not be saved would fail at every tick. They wait until they change, or their report is tried again. */
export function leaveOutOfClock(actors: Person[]): void {
  if (actors.length === 0) return;
  const times = refreshed();
  for (const actor of actors) times.delete(actor);
}
