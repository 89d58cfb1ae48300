import { shiftWound } from "../changes/clock-reset";
import type { Draft } from "../changes/draft";
import { isStranded, takeBreather } from "../changes/turns";
import type { Body } from "../state/patient";
import { isSame, recordAt, type Difference, type Fields } from "./difference";

/** Whether a later change moved a wound that this one also moved, so that the later one should be undone first. */
export function isOvertaken(body: Body, changes: Difference[]): boolean {
  return changes.some(({ part, id, before, after }) => {
    const wound = part === "wounds" ? body.wounds[id] : undefined;
    if (!wound || wound.state === "undone") return false;
    // A new wound can be taken back however it has healed, but a mana burn belongs to the later spell.
    if (!before) return wound.origin === "exhaustion" && wound.worst !== after.severity;
    const moved = "severity" in after || "state" in after;
    return moved && (wound.severity !== (after.severity ?? wound.severity) || wound.state !== (after.state ?? "open"));
  });
}

function restored(key: string, current: unknown, before: unknown, after: unknown): unknown {
  if (isSame(current, after)) return before;
  if (Array.isArray(current) && Array.isArray(before) && Array.isArray(after) && key !== "knows") {
    const added = after.filter((line) => !before.some((old) => isSame(old, line)));
    return current.filter((line) => !added.some((own) => isSame(own, line)));
  }
  const counts = (key === "streak" || key === "count") && typeof current === "number";
  return counts ? Math.max(0, current - Math.max(0, Number(after) - Number(before))) : current;
}

function revertOne(body: Body, difference: Difference, skip: number): void {
  const { part, id, before, after } = difference;
  const record = recordAt(body, difference);
  const wound = part === "wounds" ? body.wounds[id] : undefined;
  if (!record || wound?.state === "undone") return;
  if (!before) return void Object.assign(record, wound ? { state: "undone" } : { removed: true });
  const current: Fields = { ...record };
  for (const key of Object.keys(before)) current[key] = restored(key, current[key], before[key], after[key]);
  Object.assign(record, current);
  if (wound && skip) shiftWound(wound, skip);
}

/**
 * Takes a change back, field by field, leaving alone whatever was written later.
 * `skip` is for undoing days that stay on the clock: they are stepped over, or they would be counted again at once.
 */
export function revert(draft: Draft, changes: Difference[], skip = 0): void {
  for (const difference of changes) revertOne(draft.patient, difference, skip);
  // The fight that restored timers were counting may be over.
  if (isStranded(draft.patient, draft.fight)) takeBreather(draft);
}
