import { isTorso, limbOf } from "../anatomy";
import { inComa } from "../reading/condition";
import { isBeaten, isTracked } from "../reading/modes";
import { isFull } from "../reading/track";
import { atLeast } from "../severity";
import { afterTurns } from "../state/moment";
import { hasMark, type Mark } from "../state/patient";
import type { Wound } from "../state/wound";
import { tell, type Draft } from "./draft";

export function startTimers(draft: Draft, id: string, wound: Wound): void {
  const { lightMalusTurns, stunTurns } = draft.rules.track;
  const light = wound.severity === "light";
  wound.fadesAt = wound.severity === "minor" ? afterTurns(1, draft) : null;
  wound.hindersUntil = light && lightMalusTurns ? afterTurns(lightMalusTurns, draft) : null;
  wound.stunsUntil = light && wound.location === "head" && stunTurns > 0 ? afterTurns(stunTurns, draft) : null;
  wound.fight = draft.fight?.id ?? "";
  if (wound.stunsUntil !== null) tell(draft, "stunned", id);
}

export function startDying(draft: Draft, id: string, wound: Wound): void {
  const { now, calendar, rules } = draft;
  const heart = wound.location === "heart" && atLeast(wound.worst, "veryGrave");
  wound.dyingAt =
    now + (heart ? rules.dying.heartRounds * calendar.round : rules.dying.bleedingMinutes * calendar.minute);
  wound.dyingAsked = false;
  tell(draft, heart ? "heartFailing" : "bleeding", id);
}

function startComa(draft: Draft, id: string, wound: Wound): void {
  if (!inComa(draft.patient)) tell(draft, "coma", id);
  wound.comaSince = draft.now;
  wound.comaRollAt = draft.now + draft.calendar.day;
}

function leaveMark(draft: Draft, id: string, wound: Wound, kind: Mark["kind"]): void {
  draft.patient.marks[id] = {
    kind,
    location: wound.location,
    name: "",
    beauty: 0,
    recognisable: kind === "severed",
    prosthesis: "",
    removed: false,
  };
  tell(draft, kind === "severed" ? "severed" : "marked", id);
}

export function canSever({
  severity,
  location,
  damageType,
}: Pick<Wound, "severity" | "location" | "damageType">): boolean {
  return severity === "critical" && limbOf(location) !== null && damageType !== "piercing";
}

/** What a wound does to its location, and the mark it leaves. */
export function sufferLocation(draft: Draft, id: string, wound: Wound, severed = false): void {
  const { severity, location } = wound;
  const critical = severity === "critical";
  const bleeds = critical && (isTorso(location) || limbOf(location));
  if (bleeds || (location === "heart" && atLeast(severity, "veryGrave"))) startDying(draft, id, wound);
  if (!critical) return;
  if (location === "head") startComa(draft, id, wound);
  if (severed && canSever(wound)) return leaveMark(draft, id, wound, "severed");
  if (limbOf(location)) tell(draft, "useless", id);
  if (draft.rules.criticalLeavesMark && !hasMark(draft.patient, id)) leaveMark(draft, id, wound, "scar");
}

/** All that follows from a new or worsening wound. Healing never comes here, so it never puts anyone out. */
export function suffer(draft: Draft, id: string, wound: Wound, severed = false): void {
  const { patient, rules } = draft;
  if (!isTracked(patient)) return void (wound.felled ||= isBeaten(patient, rules));
  if (isFull(rules.track.rows[wound.severity], patient, rules)) wound.felled = true;
  startTimers(draft, id, wound);
  sufferLocation(draft, id, wound, severed);
}
