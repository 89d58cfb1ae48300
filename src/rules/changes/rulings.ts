/** What people decide, as opposed to what dice and time do. */
import { locationOn } from "../bodies";
import { LIMITS } from "../limits";
import { isDying } from "../reading/condition";
import { worstFirst } from "../severity";
import type { Refusal } from "../state/event";
import { hasMark, marksOf, openEntries, sufferedWounds } from "../state/patient";
import { NOT_DYING } from "../state/wound";
import { endComa } from "./coma";
import { startDying } from "./consequences";
import type { Draft } from "./draft";
import { placeOf } from "./harm";
import { stopDying } from "./mend";
import type { OrderOf } from "./orders";
import { bankAll } from "./progress";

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

export function setMark(draft: Draft, { id, mark }: OrderOf<"mark">): Refusal | void {
  const { patient } = draft;
  if (!mark.removed && !hasMark(patient, id) && marksOf(patient).length >= LIMITS.marks) return "tooManyMarks";
  const old = patient.marks[id];
  // Choosing the part on which a mark is already shown does not move it.
  const place = old && locationOn(old, patient, draft.rules) === mark.location ? old : placeOf(mark, draft);
  if (mark.removed) delete patient.marks[id];
  else patient.marks[id] = { ...mark, location: place.location, role: place.role };
  const added = mark.kind === "severed" ? "severed" : "marked";
  draft.events.push({ type: mark.removed ? "unmarked" : added, location: mark.location, name: mark.name });
}
