import { exhaustionOf, FATIGUE, tires } from "../reading/condition";
import { isFelled, isFull } from "../reading/modes";
import { afterTurns, type FightPosition } from "../state/moment";
import { type Health, isAway, NO_STREAK, NOT_CASTING, openEntries, openWounds, sufferedWounds } from "../state/patient";
import { hasTurnTimers, TURN_TIMERS, type Wound } from "../state/wound";
import { type Draft, standUp, tell } from "./draft";
import { endEffectsByBreather, endEffectsOfCuredAilments, keepEffectsOfOtherFights } from "./effects";
import { exhaust } from "./harm";
import { close, rouse } from "./mend";

/** Ends the timers of a wound that have been reached: a minor wound at the start of a turn, the others at its end. */
export function expireTimers(draft: Draft, id: string, wound: Wound, started: number, ended: number): void {
  if (wound.stunsUntil !== null && wound.stunsUntil <= ended) wound.stunsUntil = null;
  if (wound.hindersUntil !== null && wound.hindersUntil <= ended) {
    wound.hindersUntil = null;
    tell(draft, "malusEnded", id);
  }
  if (wound.fadesAt !== null && wound.fadesAt <= started) close(draft, id, wound, "faded");
  if (!hasTurnTimers(wound)) wound.fight = "";
}

/** Timers that began outside the fight, in an ambush say, count its turns from the round in which they began. */
export function bringTimersToFight({ patient, rules, calendar }: Draft, { id, began }: FightPosition): void {
  const roundsBefore = (deadline: number): number =>
    Math.max(0, Math.floor((deadline - rules.track.briefMinutes * calendar.minute - began) / calendar.round));
  const turns = { fadesAt: 1, hindersUntil: rules.track.lightMalusTurns ?? 0, stunsUntil: rules.track.stunTurns };
  for (const wound of openWounds(patient).filter((one) => !one.fight && hasTurnTimers(one))) {
    for (const timer of TURN_TIMERS)
      if (wound[timer] !== null) wound[timer] = roundsBefore(wound[timer]) + turns[timer];
    wound.fight = id;
  }
  const { casting } = patient;
  if (!casting.fight && casting.streakEnds !== null)
    Object.assign(casting, { fight: id, streakEnds: roundsBefore(casting.streakEnds) + 1 });
}

function countTurns(draft: Draft, fight: FightPosition, id: string, wound: Wound): void {
  const { patient, rules } = draft;
  const keepsOut = isFelled(patient, rules) && isFull(rules.track.rows[wound.severity], patient, rules);
  expireTimers(draft, id, wound, fight.started, fight.ended);
  if (wound.state === "open" || !keepsOut) return;
  wound.lingers = true;
  wound.fight = fight.id;
  tell(draft, "staysOut", id);
}

/** Brings timers up to the patient's place in the fight. Running it again, or at an earlier place, does nothing. */
export function reachTurn(draft: Draft): void {
  const { fight, patient } = draft;
  if (!fight) return;
  for (const [id, wound] of openEntries(patient)) if (hasTurnTimers(wound)) countTurns(draft, fight, id, wound);
  const { casting } = patient;
  if (casting.streakEnds !== null && casting.streakEnds <= fight.ended) Object.assign(casting, NO_STREAK);
}

/** Ends all that is counted in turns. */
export function takeBreather(draft: Draft): void {
  for (const [id, wound] of openEntries(draft.patient)) expireTimers(draft, id, wound, Infinity, Infinity);
  endEffectsByBreather(draft);
  endEffectsOfCuredAilments(draft);
  rouse(draft);
  standUp(draft);
  // Spells cast in a fight that goes on still count at its end.
  const { casting } = draft.patient;
  draft.patient.casting = draft.fight?.id === casting.fight ? { ...casting, ...NO_STREAK } : { ...NOT_CASTING };
}

const isOver = (id: string, fight: FightPosition | null): boolean => id !== "" && id !== fight?.id;

/** Whether something still counts the turns of a fight that the patient is no longer in. */
export function isStranded(body: Health, fight: FightPosition | null): boolean {
  if (isAway(body)) return false;
  return (
    isOver(body.casting.fight, fight) ||
    Object.values(body.effects).some((effect) => isOver(effect.fight, fight)) ||
    sufferedWounds(body).some((wound) => isOver(wound.fight, fight) && (wound.lingers || hasTurnTimers(wound)))
  );
}

/** For a fight whose end has been undone. It is still over, so what counted its turns now runs on the clock. */
export function keepStrandedTimers(draft: Draft): void {
  const { patient, fight } = draft;
  const deadline = afterTurns(1, draft);
  keepEffectsOfOtherFights(draft);
  if (isOver(patient.casting.fight, fight))
    patient.casting = {
      ...NOT_CASTING,
      ...(patient.casting.streak > 0 && { streak: patient.casting.streak, streakEnds: deadline }),
    };
  for (const wound of sufferedWounds(patient).filter((one) => isOver(one.fight, fight))) {
    for (const timer of TURN_TIMERS) if (wound[timer] !== null) wound[timer] = deadline;
    wound.fight = "";
  }
}

export function leaveFight(draft: Draft): void {
  const { patient, rules } = draft;
  const spent = tires(patient, draft) && patient.casting.count >= rules.exhaustion.spellsPerFight;
  takeBreather(draft);
  patient.casting = { ...NOT_CASTING };
  if (spent && !exhaustionOf(patient) && !patient.fate.dead) exhaust(draft, FATIGUE);
}
