import { isTracked } from "../reading/modes";
import { convalescenceEnd, stepDays } from "../reading/prognosis";
import { isCaredFor, sufferedWounds } from "../state/patient";
import type { Wound } from "../state/wound";
import { skipHopelessRolls } from "./coma";
import type { Draft } from "./draft";

/** The first of `start`, `start + period`, and so on, that is still to come once `time` has been played. */
function beatAfter(start: number, period: number, time: number): number {
  const beat = start + Math.max(0, Math.ceil((time - start) / period)) * period;
  return beat > time ? beat : beat + period;
}

/** Writes down the healing done so far at today's pace, which is about to change. */
export function bankProgress({ patient, rules, calendar, now }: Draft, wound: Wound): void {
  // Vigour rolls that care or the ceiling made needless are not made up for later.
  if (wound.worsensAt !== null)
    wound.worsensAt = beatAfter(wound.worsensAt, wound.ailment.worsenHours * calendar.hour, now);
  // A clock that was set back has already counted these days.
  if (now <= wound.since) return;
  const days = stepDays(wound, patient, rules);
  if (typeof days === "number")
    wound.progress = Math.min(1, wound.progress + (now - wound.since) / (days * calendar.day));
  if (isCaredFor(patient, rules)) wound.tended = true;
  wound.since = now;
}

/** Writes down all healing and rest done so far, before a new regimen or new rules take over. */
export function bankAll(draft: Draft): void {
  const { patient, now } = draft;
  skipHopelessRolls(draft, false);
  for (const wound of sufferedWounds(patient)) {
    if (wound.state === "open") bankProgress(draft, wound);
    if (wound.restOwed === 0 || now <= wound.restSince) continue;
    const end = convalescenceEnd(wound, patient);
    if (end !== null) wound.restOwed = Math.max(0, end - now);
    wound.restSince = now;
  }
}

/** A defeated NPC does not heal, so anything that may defeat or raise one changes the pace of all its wounds. */
export function bankIfUntracked(draft: Draft): void {
  if (!isTracked(draft.patient)) bankAll(draft);
}
