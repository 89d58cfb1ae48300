import { heartFails } from "../reading/condition";
import { isTracked } from "../reading/modes";
import { convalescenceEnd, prognosisOf, risksInfection, worseningAt } from "../reading/prognosis";
import { regenerationOf, regrowing } from "../reading/traits";
import type { Ruleset } from "../ruleset";
import { countsTurns } from "../state/effect";
import type { FightPosition, Moment } from "../state/moment";
import { hasCare, isAway, NO_STREAK, openWounds, type Patient } from "../state/patient";
import { TURN_TIMERS, type Wound } from "../state/wound";
import { closeOrFester, rollAgainstWorsening } from "./ailments";
import { comaOf, nextWakingRoll, rollToWake } from "./coma";
import { type Draft, standUp, tell } from "./draft";
import {
  bringEffectsToFight,
  endEffectsByClock,
  endEffectsByTurn,
  endEffectsOfCuredAilments,
  nextEffectEnd,
  runningEffects,
  turnsThatEndEffects,
} from "./effects";
import { mend, stopDying } from "./mend";
import { bankProgress } from "./progress";
import { canRegenerate, nextRegrowth, noteRegrowth, regenerate } from "./regeneration";
import { bringTimersToFight, expireTimers, isStranded, leaveFight, reachTurn } from "./turns";

type Visit = (draft: Draft, id: string, wound: Wound) => void;

/** The next thing that the clock will do to a wound. */
interface Appointment {
  id: string;
  wound: Wound;
  /** Infinity when there is nothing more to do. */
  at: number;
  visit: Visit | null;
}

function runOutOfTime(draft: Draft, id: string, wound: Wound): void {
  const { patient, fight } = draft;
  if (hasCare(patient.regimen) && !fight && !heartFails(wound)) return stopDying(draft, id, wound);
  bankProgress(draft, wound);
  wound.dyingAsked = true;
  tell(draft, "deathDue", id);
}

function healByTime(draft: Draft, id: string, wound: Wound): void {
  if (risksInfection(wound, draft.patient, draft.rules)) return closeOrFester(draft, id, wound);
  // An ailment that has begun to pass by itself is over the worst.
  if (wound.ailment.passDays > 0) wound.worsensAt = null;
  mend(draft, id, wound, "time");
}

function endConvalescence(draft: Draft, id: string, wound: Wound): void {
  wound.restOwed = 0;
  tell(draft, "recovered", id);
}

function endBriefTimers(draft: Draft, id: string, wound: Wound): void {
  expireTimers(draft, id, wound, draft.now, draft.now);
}

/** Of two things due at the same second, the first listed here comes first. */
function book(draft: Moment & { patient: Patient }, id: string, wound: Wound): Appointment {
  const { patient, rules } = draft;
  const next: Appointment = { id, wound, at: Infinity, visit: null };
  const consider = (at: number | null, visit: Visit): void => {
    if (at === null || at >= next.at) return;
    next.at = at;
    next.visit = visit;
  };
  if (wound.state === "open") {
    if (!wound.fight) for (const timer of TURN_TIMERS) consider(wound[timer], endBriefTimers);
    if (!wound.dyingAsked) consider(wound.dyingAt, runOutOfTime);
    const prognosis = prognosisOf(wound, patient, draft);
    if (prognosis.kind === "heals") consider(prognosis.at, healByTime);
    consider(worseningAt(wound, patient, rules), rollAgainstWorsening);
  }
  consider(convalescenceEnd(wound, patient), endConvalescence);
  return next;
}

const rebook = (draft: Draft, next: Appointment): unknown => Object.assign(next, book(draft, next.id, next.wound));

/** Does all that is due to one wound by now, booking what comes next each time. */
function keep(draft: Draft, appointment: Appointment): void {
  do {
    appointment.visit?.(draft, appointment.id, appointment.wound);
    rebook(draft, appointment);
  } while (appointment.at <= draft.now);
}

/** At each instant the wounds come first, then whether the patient is back on their feet, then the coma roll. */
function keepAppointments(draft: Draft, until: number): void {
  const { patient } = draft;
  const diary = Object.entries(patient.wounds).map(([id, wound]) => book(draft, id, wound));
  const comaId = comaOf(patient.wounds)?.[0];
  const coma = diary.find(({ id }) => id === comaId);
  const rollAt = (): number => (coma ? nextWakingRoll(draft, coma.wound) : Infinity);
  const soonest = (): number => diary.reduce((time, { at }) => (at < time ? at : time), rollAt());
  const standUpIfFelled = (): unknown => diary.some(({ wound }) => wound.felled) && standUp(draft);

  for (draft.now = soonest(); draft.now <= until; draft.now = soonest()) {
    const wasIdle = draft.fight !== null && !canRegenerate(draft);
    standUpIfFelled();
    for (const appointment of diary) if (appointment.at <= draft.now) keep(draft, appointment);
    standUpIfFelled();
    // One wound of an NPC can defeat or raise it, which stops or starts the healing of the others.
    if (!isTracked(patient)) for (const next of diary) rebook(draft, next);
    if (coma && rollAt() <= draft.now) {
      rollToWake(draft, coma.id, coma.wound);
      rebook(draft, coma);
    }
    if (endEffectsOfCuredAilments(draft)) for (const next of diary) rebook(draft, next);
    // Whoever gets back up does not regenerate for the turns that they lay through.
    if (wasIdle && canRegenerate(draft)) noteRegrowth(draft);
  }
}

/**
 * Plays, in order, all that falls due up to a time. The patient only changes at those instants,
 * so one long step equals many short ones, and the cost follows what happens, not how long it takes.
 */
export function passTime(draft: Draft, until: number): void {
  const { casting, fate } = draft.patient;
  if (!casting.fight && casting.streakEnds !== null && casting.streakEnds <= until) Object.assign(casting, NO_STREAK);
  // An effect may change every pace and every roll, so the time before its end is played apart from the time after.
  for (let end = nextEffectEnd(draft.patient); end <= until; end = nextEffectEnd(draft.patient)) {
    if (!fate.dead) keepAppointments(draft, end);
    draft.now = end;
    endEffectsByClock(draft);
  }
  if (!fate.dead) keepAppointments(draft, until);
  draft.now = until;
}

/** Each turn regenerates at the time of its round, so that one which is noticed late comes to the same. */
function regenerateUpTo(draft: Draft, fight: FightPosition, last: number, now: number): void {
  for (let round = nextRegrowth(draft, fight); round <= last && canRegenerate(draft); round++) {
    const counted = openWounds(draft.patient).map(({ since }) => since);
    passTime(draft, Math.min(now, Math.max(fight.began + (round - 1) * draft.calendar.round, ...counted)));
    regenerate(draft, round);
  }
}

/** Turns are dated by counting rounds, so the ledger keeps a jump of the clock between two, even if it changed nothing. */
export const jumpsBetweenTurns = (patient: Patient, { fight, calendar }: Moment, seconds: number): boolean =>
  fight !== null &&
  seconds > calendar.round &&
  (regenerationOf(patient) > 0 || runningEffects(patient).some(countsTurns));

/** Brings a patient up to the draft's time, and into its fight. The timers of wounds are left to `catchUp`. */
export function catchUpWithClock(draft: Draft): void {
  const { fight, now } = draft;
  if (fight) {
    // What fell due before the fight did not happen in it.
    draft.fight = null;
    passTime(draft, Math.min(fight.began, now));
    draft.fight = fight;
    bringTimersToFight(draft, fight);
    bringEffectsToFight(draft, fight);
    for (const { ended, at } of turnsThatEndEffects(draft, fight)) {
      regenerateUpTo(draft, fight, ended, now);
      passTime(draft, Math.min(at, now));
      endEffectsByTurn(draft, fight, ended);
      noteRegrowth(draft, ended);
    }
    regenerateUpTo(draft, fight, fight.started, now);
  }
  passTime(draft, now);
}

/** Makes a patient current. Every change starts here, so none depends on a hook having run before it. */
export function catchUp(draft: Draft): void {
  if (isAway(draft.patient)) return;
  catchUpWithClock(draft);
  if (isStranded(draft.patient, draft.fight)) leaveFight(draft);
  reachTurn(draft);
  endEffectsOfCuredAilments(draft);
}

/** The first round of a fight in which their turns may change this patient: -Infinity if they have yet to join it. */
export function nextTurnDue(patient: Patient, fight: string, rules: Ruleset): number {
  let round = Infinity;
  if (regrowing(patient, rules).length > 0) round = patient.regrowth.fight === fight ? patient.regrowth.round + 1 : 0;
  const consider = (deadline: number | null, counts: string): void => {
    if (deadline !== null) round = Math.min(round, counts === fight ? deadline : -Infinity);
  };
  consider(patient.casting.streakEnds, patient.casting.fight);
  for (const wound of openWounds(patient)) for (const timer of TURN_TIMERS) consider(wound[timer], wound.fight);
  for (const { lasts, endsAt, fight: counts } of runningEffects(patient))
    if (countsTurns({ lasts }) || lasts === "fight") consider(endsAt, counts);
  return round;
}

/** When the clock alone will next change this patient: Infinity for never. */
export function nextDue(patient: Patient, moment: Moment): number {
  if (isAway(patient)) return Infinity;
  if (isStranded(patient, moment.fight)) return -Infinity;
  const { casting, fate, wounds } = patient;
  const timer = Math.min((casting.fight ? null : casting.streakEnds) ?? Infinity, nextEffectEnd(patient));
  if (fate.dead) return timer;
  const state = { ...moment, patient };
  const coma = comaOf(wounds)?.[1];
  const visits = Object.entries(wounds).map(([id, wound]) => book(state, id, wound).at);
  return Math.min(timer, coma ? nextWakingRoll(state, coma) : Infinity, ...visits);
}
