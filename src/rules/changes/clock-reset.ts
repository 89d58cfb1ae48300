import type { Calendar, Moment } from "../state/moment";
import { sufferedWounds, type Body } from "../state/patient";
import { clockDeadlines, type Wound } from "../state/wound";

function countedFor(wound: Wound, { day, hour }: Calendar): number {
  return Math.max(
    wound.state === "open" ? wound.since : -Infinity,
    wound.restOwed > 0 ? wound.restSince : -Infinity,
    (wound.comaRollAt ?? -Infinity) - day,
    (wound.worsensAt ?? -Infinity) - wound.ailment.worsenHours * hour,
  );
}

/** The latest time that has been counted for this body. If the clock shows less, it was set back. */
export function countedUpTo(body: Body, calendar: Calendar): number {
  return Math.max(...sufferedWounds(body).map((wound) => countedFor(wound, calendar)));
}

/** Moves every clock of a wound, so that as much time is left on each as before the world clock jumped. */
export function shiftWound(wound: Wound, seconds: number): void {
  wound.since += seconds;
  wound.restSince += seconds;
  wound.locks = wound.locks.map((lock) => ({ ...lock, until: lock.until + seconds }));
  for (const key of clockDeadlines(wound)) if (wound[key] !== null) wound[key] += seconds;
}

/** Starts counting again from now, after the clock was set back on purpose. Wounds taken since are left alone. */
export function restartCounting(body: Body, { now, calendar }: Moment): void {
  const seconds = now - countedUpTo(body, calendar);
  for (const wound of sufferedWounds(body)) if (countedFor(wound, calendar) > now) shiftWound(wound, seconds);
  if (!body.casting.fight && body.casting.streak > 0) Object.assign(body.casting, { streak: 0, streakEnds: null });
}
