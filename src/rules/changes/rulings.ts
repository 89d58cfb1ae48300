/** What people decide, as opposed to what dice and time do. */
import { hasLocation, limbOf } from "../anatomy";
import { LIMITS } from "../limits";
import { isDying } from "../reading/condition";
import { atLeast, worstFirst } from "../severity";
import type { Refusal } from "../state/event";
import { hasMark, marksOf, openEntries, sufferedWounds } from "../state/patient";
import { isAilment, NO_AILMENT, NO_COMA, NOT_DYING, type Wound } from "../state/wound";
import { endComa, skipHopelessRolls } from "./coma";
import { startDying, startTimers, suffer, sufferLocation } from "./consequences";
import { openWound, record, tell, type Draft } from "./draft";
import { damageOf, isVetoed } from "./harm";
import { close, stopDying } from "./mend";
import type { OrderOf, WoundEdit } from "./orders";
import { bankAll, bankProgress } from "./progress";
import { isTracked } from "../reading/modes";

export function declareFate(draft: Draft, { fate }: OrderOf<"fate">): Refusal | void {
  const { patient } = draft;
  const wounds = openEntries(patient).sort(([, a], [, b]) => worstFirst(a, b));
  if (fate === "dying" && wounds.length === 0) return "noWound";
  bankAll(draft);
  patient.fate = { dead: fate === "dead", unconscious: fate === "unconscious" || fate === "dying" };

  if (fate === "dying") {
    const mortal = isDying(patient) ? wounds.filter(([, wound]) => wound.dyingAt !== null) : wounds.slice(0, 1);
    for (const [id, wound] of mortal) startDying(draft, id, wound);
  } else if (fate === "dead") {
    for (const [, wound] of wounds) Object.assign(wound, NOT_DYING);
  } else {
    for (const [id, wound] of wounds) stopDying(draft, id, wound);
  }
  if (fate !== "conscious") return;
  endComa(draft);
  for (const wound of sufferedWounds(patient)) wound.felled = false;
}

/** A wound's mark moves with it, and goes if the wound was not critical after all, unless someone has named it. */
function correctMark({ patient }: Draft, id: string, wound: Wound, wasCritical: boolean): void {
  const mark = patient.marks[id];
  if (!mark) return;
  mark.location = wound.location;
  if (mark.kind === "severed" && !limbOf(wound.location)) mark.kind = "scar";
  if (wasCritical && wound.worst !== "critical" && !mark.name) mark.removed = true;
}

function rewrite(draft: Draft, wound: Wound, edit: WoundEdit): void {
  skipHopelessRolls(draft, false);
  bankProgress(draft, wound);
  if (edit.severity !== wound.severity)
    Object.assign(wound, { worst: edit.severity, progress: 0, damage: damageOf(edit.severity, null, draft) });
  Object.assign(wound, edit, { needsRitual: edit.needsRitual && edit.origin === "cursed" });
  if (!isAilment(wound)) Object.assign(wound, { ailment: NO_AILMENT, worsensAt: null });
  record(draft, wound, "edited");
}

/** Corrects a wound: it becomes what it would have been, had it been written so from the start. */
export function editWound(draft: Draft, { wound: id, edit }: OrderOf<"edit">): Refusal | void {
  const wound = openWound(draft, id);
  if (!wound) return "noWound";
  const exhaustion = openEntries(draft.patient).find(([, { origin }]) => origin === "exhaustion");
  if (exhaustion && edit.origin === "exhaustion" && wound.origin !== "exhaustion")
    return tell(draft, "alreadyAffected", exhaustion[0]);

  const placed = edit.origin === wound.origin && edit.location === wound.location;
  const location = placed || hasLocation(edit.origin, draft.rules) ? edit.location : "general";
  const reshaped = edit.severity !== wound.severity || location !== wound.location;
  const worse = !atLeast(wound.severity, edit.severity);
  const wasCritical = wound.worst === "critical";
  if (worse && isVetoed(draft, { ...wound, ...edit, location })) return;

  rewrite(draft, wound, { ...edit, location });
  tell(draft, worse ? "worsened" : "edited", id);
  if (!reshaped || !isTracked(draft.patient)) return;

  Object.assign(wound, NOT_DYING, NO_COMA);
  correctMark(draft, id, wound, wasCritical);
  if (worse) return suffer(draft, id, wound);
  startTimers(draft, id, wound);
  sufferLocation(draft, id, wound);
}

/** Closes a wound by hand, and with it the coma that it caused. */
export function closeWound(draft: Draft, { wound: id }: OrderOf<"close">): Refusal | void {
  const wound = openWound(draft, id);
  if (!wound) return "noWound";
  skipHopelessRolls(draft, false);
  Object.assign(wound, NOT_DYING, NO_COMA);
  close(draft, id, wound, "edited");
}

export function setMark(draft: Draft, { id, mark }: OrderOf<"mark">): Refusal | void {
  const { patient } = draft;
  if (!mark.removed && !hasMark(patient, id) && marksOf(patient).length >= LIMITS.marks) return "tooManyMarks";
  patient.marks[id] = { ...mark };
  const added = mark.kind === "severed" ? "severed" : "marked";
  draft.events.push({ type: mark.removed ? "unmarked" : added, location: mark.location, name: mark.name });
}
