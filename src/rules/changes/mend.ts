import { roleOf } from "../bodies";
import { isDying } from "../reading/condition";
import { isTracked } from "../reading/modes";
import { atLeast, stepDown } from "../severity";
import type { GameEvent } from "../state/event";
import { hasMark, sufferedWounds } from "../state/patient";
import { type HistoryLine, NO_TURN_TIMERS, NOT_DYING, type Wound } from "../state/wound";
import { skipHopelessRolls } from "./coma";
import { type Draft, record, tell } from "./draft";
import { damageOf } from "./harm";
import { bankProgress } from "./progress";

export function mayLeaveMark({ worst, origin }: Wound): boolean {
  return atLeast(worst, "veryGrave") || (worst !== "minor" && (origin === "magical" || origin === "cursed"));
}

export function close(
  draft: Draft,
  id: string,
  wound: Wound,
  event: HistoryLine["event"],
  by = "",
  details: Partial<GameEvent> = {},
): void {
  Object.assign(wound, NO_TURN_TIMERS, NOT_DYING, { state: "healed", fight: "", locks: [], worsensAt: null });
  record(draft, wound, event, by);
  tell(draft, event === "faded" ? "faded" : "healed", id, details);
  const unmarked = isTracked(draft.patient) && !hasMark(draft.patient, id);
  if (unmarked && event !== "edited" && mayLeaveMark(wound)) tell(draft, "markOffered", id);
}

/** One step of healing, by whatever means. A wound healed down to light brings no new malus. */
export function mend(
  draft: Draft,
  id: string,
  wound: Wound,
  event: HistoryLine["event"],
  by = "",
  details: Partial<GameEvent> = {},
): void {
  if (roleOf(wound) === "head") skipHopelessRolls(draft, event === "time");
  bankProgress(draft, wound);
  if (draft.patient.fate.unconscious) rouse(draft);
  const from = wound.severity;
  const severity = stepDown(from, draft.rules);
  if (!severity) return close(draft, id, wound, event, by, details);
  Object.assign(wound, NO_TURN_TIMERS, {
    fight: "",
    severity,
    progress: 0,
    damage: Math.min(wound.damage, damageOf(severity, null, draft)),
  });
  record(draft, wound, event, by);
  tell(draft, "improved", id, { from });
}

export function stopDying(draft: Draft, id: string, wound: Wound): void {
  if (wound.dyingAt === null) return;
  // It has not been healing while it waited for the GM.
  if (wound.dyingAsked) bankProgress(draft, wound);
  Object.assign(wound, NOT_DYING);
  tell(draft, "stabilised", id);
}

/** Wakes someone who is only still out because nobody has seen to them. The dying do not wake. */
export function rouse({ patient }: Draft): void {
  if (!isDying(patient)) patient.fate.unconscious = false;
  for (const wound of sufferedWounds(patient)) wound.lingers = false;
}
