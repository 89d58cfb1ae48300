import { wakingTarget } from "../reading/coma";
import { DICE, throwDice } from "../rolls/dice";
import { sufferedWounds } from "../state/patient";
import { NO_COMA, type Wound } from "../state/wound";
import { tell, type Draft } from "./draft";

/** The first of `start`, `start + period`, and so on, that is not before `time`. */
function nextBeat(start: number, period: number, time: number): number {
  return start + Math.max(0, Math.ceil((time - start) / period)) * period;
}

/** The first beat that is still to come once `time` has been played. */
export function beatAfter(start: number, period: number, time: number): number {
  const beat = nextBeat(start, period, time);
  return beat > time ? beat : beat + period;
}

/** The wound whose coma came first: a second blow to the head adds no second roll. */
export function comaOf(wounds: Record<string, Wound>): [id: string, wound: Wound] | undefined {
  return Object.entries(wounds)
    .filter(([, wound]) => wound.comaSince !== null)
    .sort(([, a], [, b]) => Number(a.comaSince) - Number(b.comaSince))[0];
}

/**
 * Days on which no roll could wake the patient are not rolled, so that years of them cost nothing.
 * This drops them before the odds change. A day's healing comes before its roll, hence `keepToday`.
 */
export function skipHopelessRolls({ patient, calendar, now }: Draft, keepToday: boolean): void {
  const beat = keepToday ? nextBeat : beatAfter;
  for (const wound of sufferedWounds(patient)) {
    if (wound.comaRollAt !== null) wound.comaRollAt = beat(wound.comaRollAt, calendar.day, now);
  }
}

/** Infinity once the patient is awake, and while no roll could wake them. */
export function nextWakingRoll({ patient, rules }: Pick<Draft, "patient" | "rules">, { comaRollAt }: Wound): number {
  return comaRollAt !== null && wakingTarget(patient, rules) >= 0 ? comaRollAt : Infinity;
}

export function endComa({ patient }: Draft): void {
  for (const wound of sufferedWounds(patient)) Object.assign(wound, NO_COMA);
}

export function rollToWake(draft: Draft, id: string, wound: Wound): void {
  const { patient, rules, calendar, now } = draft;
  const dice = throwDice(DICE["2d5"], (faces) => draft.die(faces, `coma ${now}`));
  const target = wakingTarget(patient, rules);
  const days = Math.round((now - Number(wound.comaSince)) / calendar.day);
  // Only the last roll is told, however many days go by.
  const told = draft.events.findLastIndex(({ type }) => type === "comaHolds");
  if (told >= 0) draft.events.splice(told, 1);
  tell(draft, dice <= target ? "woke" : "comaHolds", id, { days, roll: [dice, target] });
  // A later coma's days go by too, or closing this wound would roll them all again.
  if (dice > target) return skipHopelessRolls(draft, false);
  endComa(draft);
  wound.restOwed = days * calendar.day;
  wound.restSince = now;
}
