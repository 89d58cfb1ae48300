import { awaitedStep, comaDayAt, waitsUntil, wakingRollAt, wakingTarget } from "../reading/coma";
import { DICE, throwDice } from "../rolls/dice";
import type { Moment } from "../state/moment";
import { type Patient, sufferedWounds } from "../state/patient";
import { NO_COMA, type Wound } from "../state/wound";
import { type Draft, tell } from "./draft";

/** The wound whose coma came first: a second blow to the head adds no second roll. */
export function comaOf(wounds: Record<string, Wound>): [id: string, wound: Wound] | undefined {
  return Object.entries(wounds)
    .filter(([, wound]) => wound.comaSince !== null)
    .sort(([, a], [, b]) => Number(a.comaSince) - Number(b.comaSince))[0];
}

/** Moves each roll whose time has come to the time that `laterToday` gives, or else to the next day. */
function moveDueRolls(draft: Draft, laterToday: (coma: Wound) => number | null): void {
  const { patient, calendar, now } = draft;
  for (const wound of sufferedWounds(patient)) {
    if (wound.comaRollAt === null || wound.comaRollAt > now) continue;
    wound.comaRollAt = laterToday(wound) ?? comaDayAt(wound, now, draft) + calendar.day;
  }
}

/**
 * Days on which no roll could wake the patient are not rolled, so that years of them cost nothing. This drops them
 * before the odds or the pace of healing change. A roll that is waiting for the head is kept: `healsNow` says that
 * this is the step that it was waiting for.
 */
export function skipHopelessRolls(draft: Draft, healsNow: boolean): void {
  const { patient, now } = draft;
  moveDueRolls(draft, (coma) =>
    healsNow && now <= waitsUntil(coma, now, draft) ? now : awaitedStep(coma, now, patient, draft),
  );
}

/** Infinity once the patient is awake, and while no roll could wake them. */
export function nextWakingRoll(state: Moment & { patient: Patient }, wound: Wound): number {
  const { patient, rules } = state;
  return (wakingTarget(patient, rules) >= 0 ? wakingRollAt(wound, patient, state) : null) ?? Infinity;
}

export function endComa({ patient }: Draft): void {
  for (const wound of sufferedWounds(patient)) Object.assign(wound, NO_COMA);
}

export function rollToWake(draft: Draft, id: string, wound: Wound): void {
  const { patient, rules, calendar, now } = draft;
  const dice = throwDice(DICE["2d5"], (faces) => draft.die(faces, `coma ${now}`));
  const target = wakingTarget(patient, rules);
  // The hours that the roll has waited add no day.
  const days = Math.ceil((now - Number(wound.comaSince)) / calendar.day - 0.5);
  // Only the last roll is told, however many days go by.
  const told = draft.events.findLastIndex(({ type }) => type === "comaHolds");
  if (told >= 0) draft.events.splice(told, 1);
  tell(draft, dice <= target ? "woke" : "comaHolds", id, { days, roll: [dice, target] });
  // A later coma's days go by too, or closing this wound would roll them all again.
  if (dice > target) return moveDueRolls(draft, () => null);
  endComa(draft);
  wound.restOwed = days * calendar.day;
  wound.restSince = now;
}
