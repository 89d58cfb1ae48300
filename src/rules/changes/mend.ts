import { isDying } from "../reading/condition";
import { atLeast, stepDown } from "../severity";
import type { GameEvent } from "../state/event";
import { hasMark, sufferedWounds } from "../state/patient";
import type { HistoryLine, Wound } from "../state/wound";
import { skipHopelessRolls } from "./coma";
import { record, tell, type Draft } from "./draft";
import { damageOf } from "./harm";
import { bankProgress } from "./progress";

const NO_TIMERS = { fight: "", fadesAt: null, hindersUntil: null, stunsUntil: null } as const;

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
  Object.assign(wound, NO_TIMERS, { state: "healed", locks: [], worsensAt: null, dyingAt: null, dyingAsked: false });
  record(draft, wound, event, by);
  tell(draft, event === "faded" ? "faded" : "healed", id, details);
  const unmarked = draft.patient.mode === "track" && !hasMark(draft.patient, id);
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
  if (wound.location === "head") skipHopelessRolls(draft, event === "time");
  bankProgress(draft, wound);
  if (draft.patient.fate.unconscious) rouse(draft);
  const from = wound.severity;
  const severity = stepDown(from, draft.rules);
  if (!severity) return close(draft, id, wound, event, by, details);
  Object.assign(wound, NO_TIMERS, {
    severity,
    progress: 0,
    damage: Math.min(wound.damage, damageOf(severity, null, draft)),
  });
  record(draft, wound, event, by);
  tell(draft, "improved", id, { from });
}

export function stopDying(draft: Draft, id: string, wound: Wound): void {
  if (wound.dyingAt === null) return;
  wound.dyingAt = null;
  wound.dyingAsked = false;
  tell(draft, "stabilised", id);
}

/** Wakes someone who is only still out because nobody has seen to them. The dying do not wake. */
export function rouse({ patient }: Draft): void {
  if (!isDying(patient)) patient.fate.unconscious = false;
  for (const wound of sufferedWounds(patient)) wound.lingers = false;
}
