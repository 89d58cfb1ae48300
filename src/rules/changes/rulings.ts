/** What people decide, as opposed to what dice and time do. */
import { locationOn } from "../bodies";
import { LIMITS } from "../limits";
import { isDeathDue, isDying } from "../reading/condition";
import { isSame } from "../same";
import { worstFirst } from "../severity";
import type { Refusal } from "../state/event";
import type { Order, OrderOf } from "../state/orders";
import { hasMark, marksOf, openEntries, type Patient, sufferedWounds } from "../state/patient";
import { NOT_DYING } from "../state/wound";
import { endComa } from "./coma";
import { startDying } from "./consequences";
import type { Draft } from "./draft";
import { placeOf } from "./harm";
import { stopDying } from "./mend";
import { bankAll } from "./progress";

/** Notes on a ruling what it was about, so that it does not outlive that when an earlier card is undone or corrected. */
export function withGrounds(order: Order, patient: Patient): Order {
  if (order.type === "fate") return { ...order, answersDeath: isDeathDue(patient) };
  if (order.type !== "mark") return order;
  const old: Record<string, unknown> = { ...patient.marks[order.id] };
  const changed = Object.entries(order.mark).filter(([field, value]) => field in old && !isSame(value, old[field]));
  return { ...order, ofWound: order.id in patient.wounds, edited: changed.map(([field]) => field) };
}

export function declareFate(draft: Draft, { fate, answersDeath }: OrderOf<"fate">): Refusal | void {
  const { patient } = draft;
  const wounds = openEntries(patient).sort(([, a], [, b]) => worstFirst(a, b));
  if (fate === "dying" && wounds.length === 0) return "noWound";
  if (answersDeath && !isDeathDue(patient)) return "noDeathDue";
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

export function setMark(draft: Draft, { id, mark: given, ofWound, edited = [] }: OrderOf<"mark">): Refusal | void {
  const { patient } = draft;
  const old = patient.marks[id];
  if ((ofWound && !patient.wounds[id]) || (edited.length > 0 && !old)) return "noWound";
  const changes = Object.fromEntries(Object.entries(given).filter(([field]) => edited.includes(field)));
  const mark = old && edited.length > 0 ? { ...old, ...changes } : given;
  if (!mark.removed && !hasMark(patient, id) && marksOf(patient).length >= LIMITS.marks) return "tooManyMarks";
  // Neither editing another field nor choosing the part on which a mark is already shown moves it.
  const isPlaced = edited.length === 0 || edited.includes("location");
  const place =
    old && (!isPlaced || locationOn(old, patient, draft.rules) === given.location) ? old : placeOf(given, draft);
  if (mark.removed) delete patient.marks[id];
  else patient.marks[id] = { ...mark, location: place.location, role: place.role };
  const added = mark.kind === "severed" ? "severed" : "marked";
  draft.events.push({ type: mark.removed ? "unmarked" : added, location: mark.location, name: mark.name });
}
