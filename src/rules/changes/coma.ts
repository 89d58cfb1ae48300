import { wakingTarget } from "../reading/coma";
import { DICE, throwDice } from "../rolls/dice";
import { sufferedWounds } from "../state/patient";
import type { Wound } from "../state/wound";
import { tell, type Draft } from "./draft";

/** The first of `start`, `start + period`, and so on, that is not before `time`. */
export function nextBeat(start: number, period: number, time: number): number {
  return start + Math.max(0, Math.ceil((time - start) / period)) * period;
}

/** The wound whose coma came first: a second blow to the head adds no second roll. */
export function comaOf(wounds: Record<string, Wound>): [id: string, wound: Wound] | undefined {
  return Object.entries(wounds)
    .filter(([, wound]) => wound.state !== "undone" && wound.comaSince !== null)
    .sort(([, a], [, b]) => (a.comaSince ?? 0) - (b.comaSince ?? 0))[0];
}

/**
 * Days on which no roll could wake the patient are not rolled, so that years of them cost nothing.
 * This drops them before the odds change. A day's healing comes before its roll, hence `keepToday`.
 */
export function skipHopelessRolls({ patient, calendar, now }: Draft, keepToday: boolean): void {
  for (const wound of sufferedWounds(patient)) {
    if (wound.comaRollAt !== null)
      wound.comaRollAt = nextBeat(wound.comaRollAt, calendar.day, keepToday ? now : now + 1);
  }
}

export function endComa({ patient }: Draft): void {
  for (const wound of sufferedWounds(patient)) wound.comaSince = wound.comaRollAt = null;
}

export function rollToWake(draft: Draft, id: string, wound: Wound): void {
  const { patient, rules, calendar, now } = draft;
  const dice = throwDice(DICE["2d5"], draft.die);
  const target = wakingTarget(patient, rules);
  const days = Math.round((now - (wound.comaSince ?? now)) / calendar.day);
  // Only the last roll is told, however many days go by.
  const told = draft.happenings.findLastIndex(({ type }) => type === "comaHolds");
  if (told >= 0) draft.happenings.splice(told, 1);
  tell(draft, dice <= target ? "woke" : "comaHolds", id, { days, roll: [dice, target] });
  if (dice > target) return void (wound.comaRollAt = now + calendar.day);
  endComa(draft);
  wound.restOwed = days * calendar.day;
  wound.restSince = now;
}
