import { isTorso, limbOf } from "../anatomy";
import { locationOn, type Place, planOf, roleOf } from "../bodies";
import type { Severity } from "../ids";
import { USUAL_RATING } from "../ratings";
import { heartFails, inComa } from "../reading/condition";
import { ratingOf } from "../reading/effects";
import { feelsWounds, isBeaten, isFull, isTracked, shatters } from "../reading/modes";
import { traitsOf } from "../reading/traits";
import type { Ruleset } from "../ruleset";
import { atLeast } from "../severity";
import { afterTurns } from "../state/moment";
import { blankMark, hasMark, type Mark, type Patient } from "../state/patient";
import { canSever, hasTurnTimers, type Wound } from "../state/wound";
import { type Draft, tell } from "./draft";

export function startTimers(draft: Draft, id: string, wound: Wound): void {
  const { lightMalusTurns, stunTurns } = draft.rules.track;
  const light = wound.severity === "light";
  // An NPC with no track only feels a wound's malus.
  const tracked = isTracked(draft.patient);
  wound.fadesAt = tracked && wound.severity === "minor" ? afterTurns(1, draft) : null;
  wound.hindersUntil = light && lightMalusTurns ? afterTurns(lightMalusTurns, draft) : null;
  wound.stunsUntil =
    tracked && light && roleOf(wound) === "head" && stunTurns > 0 ? afterTurns(stunTurns, draft) : null;
  wound.fight = (hasTurnTimers(wound) && draft.fight?.id) || "";
  if (wound.stunsUntil !== null) tell(draft, "stunned", id);
}

/** What a wound does to its location by being that bad. */
export function effectsOf(severity: Severity, place: Place) {
  const critical = severity === "critical";
  const heart = roleOf(place) === "heart" && atLeast(severity, "veryGrave");
  const bleeds = critical && (isTorso(place) || limbOf(place) !== null);
  return { heart, dying: heart || bleeds, coma: critical && roleOf(place) === "head", mark: critical };
}

type Effects = ReturnType<typeof effectsOf>;

export function dyingDeadline(wound: Wound, { now, calendar, rules, patient }: Draft): number {
  const { heartRounds, bleedingMinutes, minutesPerPoint, shortestMinutes } = rules.dying;
  if (effectsOf(wound.worst, wound).heart) return now + heartRounds * calendar.round;
  const minutes = bleedingMinutes + minutesPerPoint * (ratingOf(patient, rules.reads.bleeding) - USUAL_RATING);
  return now + Math.max(minutes, Math.min(shortestMinutes, bleedingMinutes)) * calendar.minute;
}

export function startDying(draft: Draft, id: string, wound: Wound): void {
  wound.dyingAt = dyingDeadline(wound, draft);
  wound.dyingAsked = false;
  tell(draft, heartFails(wound) ? "heartFailing" : "bleeding", id);
}

function startComa(draft: Draft, id: string, wound: Wound): void {
  if (!inComa(draft.patient)) tell(draft, "coma", id);
  wound.comaSince = draft.now;
  wound.comaRollAt = draft.now + draft.calendar.day;
}

function leaveMark(draft: Draft, id: string, wound: Wound, kind: Mark["kind"], details: Partial<Mark> = {}): void {
  draft.patient.marks[id] = {
    ...blankMark(kind, wound.location),
    role: wound.role,
    cause: wound.damageType,
    recognisable: kind === "severed",
    ...details,
  };
  tell(draft, kind === "severed" ? "severed" : "marked", id, { damageType: wound.damageType });
}

/** The limb that an earlier wound has taken, if this one falls there. */
export function stumpUnder(id: string, place: Place, patient: Patient, rules: Ruleset): Mark | undefined {
  const isThere = (mark: Mark): boolean => locationOn(mark, patient, rules) === locationOn(place, patient, rules);
  return Object.entries(patient.marks).find(
    ([key, mark]) => key !== id && mark.kind === "severed" && isThere(mark),
  )?.[1];
}

export function sever(draft: Draft, id: string, wound: Wound): void {
  const { name = "", beauty = 0, malus = 0, hinders = [] } = draft.patient.marks[id] ?? {};
  leaveMark(draft, id, wound, "severed", { name, beauty, malus, hinders });
}

/** Starts the effects of a wound's location, apart from those that it `had` before an edit. */
export function sufferLocation(
  draft: Draft,
  id: string,
  wound: Wound,
  had: Partial<Effects> = {},
  severed = false,
): void {
  const has = effectsOf(wound.severity, wound);
  const stump = stumpUnder(id, wound, draft.patient, draft.rules);
  // Wood and iron neither bleed nor come off.
  if (stump?.prosthesis) return has.mark && !had.mark ? tell(draft, "stumpHit", id) : undefined;
  const { bloodless } = traitsOf(draft.patient, draft.rules);
  if (!bloodless && ((has.dying && !had.dying) || (has.heart && !had.heart))) startDying(draft, id, wound);
  if (!bloodless && has.coma && !had.coma && wound.comaSince === null) startComa(draft, id, wound);
  if (!has.mark || had.mark) return;
  if (severed && canSever(wound) && !stump) return sever(draft, id, wound);
  if (draft.patient.marks[id]?.kind === "severed") return;
  if (limbOf(wound)) tell(draft, "useless", id);
  if (draft.rules.criticalLeavesMark && !hasMark(draft.patient, id)) leaveMark(draft, id, wound, "scar");
}

/** Only a new or worsening wound brings anyone down. Healing never comes here, so it never does. */
export function fell({ patient, rules }: Draft, wound: Wound): void {
  const hasNoParts = !rules.locations.enabled || planOf(patient, rules).parts.length === 0;
  wound.felled ||= isTracked(patient)
    ? isFull(rules.track.rows[wound.severity], patient, rules) || (hasNoParts && shatters(wound, rules))
    : isBeaten(patient, rules);
}

/** All that follows from a new or worsening wound. */
export function suffer(draft: Draft, id: string, wound: Wound, severed = false): void {
  fell(draft, wound);
  if (!feelsWounds(draft.patient, draft.rules)) return;
  startTimers(draft, id, wound);
  if (isTracked(draft.patient)) sufferLocation(draft, id, wound, {}, severed);
  else if (wound.severity === "critical" && limbOf(wound) && !wound.felled) tell(draft, "useless", id);
}
