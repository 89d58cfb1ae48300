/** Moves a patient's dates, for time that they did not live through: an undone rest, an import, a clock reset. */
import { wakingRollAt } from "../reading/coma";
import { convalescenceEnd, prognosisOf } from "../reading/prognosis";
import type { Effect } from "../state/effect";
import type { Calendar, Moment } from "../state/moment";
import { type Health, isAway, NO_STREAK, sufferedWounds } from "../state/patient";
import { clockDeadlines, TURN_TIMERS, type Wound } from "../state/wound";
import { dyingDeadline } from "./consequences";
import type { Draft } from "./draft";
import { restartDueEffects, runningEffects } from "./effects";

function countedFor(wound: Wound, { day, hour }: Calendar): number {
  return Math.max(
    wound.state === "open" ? wound.since : -Infinity,
    wound.restOwed > 0 ? wound.restSince : -Infinity,
    (wound.comaRollAt ?? -Infinity) - day,
    (wound.worsensAt ?? -Infinity) - wound.ailment.worsenHours * hour,
  );
}

/** The latest time that has been counted for this body. If the clock shows less, it was set back. */
export function countedUpTo(body: Health, calendar: Calendar): number {
  if (isAway(body)) return -Infinity;
  return Math.max(
    ...sufferedWounds(body).map((wound) => countedFor(wound, calendar)),
    ...runningEffects(body).map(({ since }) => since),
  );
}

function shiftWound(wound: Wound, seconds: number): void {
  wound.since += seconds;
  wound.restSince += seconds;
  wound.locks = wound.locks.map((lock) => ({ ...lock, until: lock.until + seconds }));
  wound.history = wound.history.map((line) => ({ ...line, at: line.at + seconds }));
  for (const key of clockDeadlines(wound)) if (wound[key] !== null) wound[key] += seconds;
}

function shiftEffect(effect: Effect, seconds: number): void {
  effect.since += seconds;
  if (!effect.fight && effect.endsAt !== null) effect.endsAt += seconds;
}

/** Moves every date by as much as the clock, so that the time left on each stays the same. */
export function shiftDates(body: Health, seconds: number): void {
  for (const wound of sufferedWounds(body)) shiftWound(wound, seconds);
  for (const effect of Object.values(body.effects)) shiftEffect(effect, seconds);
  const { casting } = body;
  if (!casting.fight && casting.streakEnds !== null) casting.streakEnds += seconds;
  if (isAway(body)) body.absence.at += seconds;
}

/** The same for what counts the rounds of a fight. */
export function shiftRounds(body: Health, fight: string, rounds: number): void {
  for (const wound of sufferedWounds(body))
    for (const timer of TURN_TIMERS) if (wound.fight === fight && wound[timer] !== null) wound[timer] += rounds;
  for (const effect of runningEffects(body))
    if (effect.fight === fight && effect.endsAt !== null) effect.endsAt += rounds;
  const { casting } = body;
  if (casting.fight === fight && casting.streakEnds !== null) casting.streakEnds += rounds;
}

/** Starts counting again from now, after the clock was set back from `clockWas`. Wounds taken since are left alone. */
export function restartCounting(body: Health, { now, calendar }: Moment, clockWas = now): void {
  const seconds = now - Math.max(clockWas, countedUpTo(body, calendar));
  for (const wound of sufferedWounds(body)) if (countedFor(wound, calendar) > now) shiftWound(wound, seconds);
  for (const effect of runningEffects(body)) if (effect.since > now) shiftEffect(effect, seconds);
  if (!body.casting.fight && body.casting.streak > 0) Object.assign(body.casting, NO_STREAK);
}

/** Starts each wait again that has just run out, so that the next tick of the clock does not end it a second time. */
export function putOffWhatIsDue(draft: Draft): void {
  const { patient, now, calendar } = draft;
  restartDueEffects(draft);
  const isDue = (time: number | null): boolean => time !== null && time <= now;
  // Before the head's step is put off, since the roll may be waiting for it.
  for (const wound of sufferedWounds(patient))
    if (isDue(wakingRollAt(wound, patient, draft))) wound.comaRollAt = now + calendar.day;
  for (const wound of sufferedWounds(patient)) {
    if (isDue(convalescenceEnd(wound, patient))) Object.assign(wound, { restSince: now, restOwed: calendar.day });
    if (wound.state !== "open") continue;
    if (isDue(wound.worsensAt)) wound.worsensAt = now + wound.ailment.worsenHours * calendar.hour;
    if (isDue(wound.dyingAt) && !wound.dyingAsked) wound.dyingAt = dyingDeadline(wound, draft);
    const prognosis = prognosisOf(wound, patient, draft);
    if (prognosis.kind === "heals" && isDue(prognosis.at)) Object.assign(wound, { progress: 0, since: now });
  }
}
