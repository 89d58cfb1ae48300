import { shiftWound } from "../changes/clock-reset";
import type { Draft } from "../changes/draft";
import { dropStrandedTimers } from "../changes/turns";
import { atLeast } from "../severity";
import { openWounds, type Body, type Casting } from "../state/patient";
import { INFECTION, type Wound } from "../state/wound";
import { isSame, recordAt, type Difference, type Fields } from "./difference";

/** Exhaustion and ailments do not stack, so one that is over cannot come back beside its successor. */
function hasSuccessor(body: Body, wound: Wound, before: Fields): boolean {
  const { state, origin, ailment }: Wound = Object.assign({}, wound, before);
  const others = state === "open" ? openWounds(body).filter((other) => other !== wound) : [];
  if (origin === "exhaustion") return others.some((other) => other.origin === origin);
  return ailment.key !== "" && ailment.key !== INFECTION && others.some((other) => other.ailment.key === ailment.key);
}

/** Whether a later change moved a wound that this one also moved, so that the later one should be undone first. */
export function isOvertaken(body: Body, changes: Difference[]): boolean {
  return changes.some(({ part, id, before, after }) => {
    const wound = part === "wounds" ? body.wounds[id] : undefined;
    if (!wound || wound.state === "undone") return false;
    // A new wound can be taken back however it has healed, but a mana burn belongs to the later spell.
    if (!before) return wound.origin === "exhaustion" && wound.worst !== after.severity;
    if (hasSuccessor(body, wound, before)) return true;
    const moved = "severity" in after || "state" in after;
    return moved && (wound.severity !== (after.severity ?? wound.severity) || wound.state !== (after.state ?? "open"));
  });
}

function restored(current: unknown, before: unknown, after: unknown): unknown {
  if (isSame(current, after)) return before;
  if (!Array.isArray(current) || !Array.isArray(before) || !Array.isArray(after)) return current;
  const added = after.filter((line) => !before.some((old) => isSame(old, line)));
  return current.filter((line) => !added.some((own) => isSame(own, line)));
}

/** Takes one change's spells out of a count that has moved on since, and keeps the later deadline. */
function uncount(casting: Casting, before: Fields, after: Fields): void {
  for (const key of ["streak", "count"] as const) {
    if (key in after) casting[key] = Math.max(0, casting[key] - Math.max(0, Number(after[key]) - Number(before[key])));
  }
  if (casting.streak === 0) casting.streakEnds = null;
}

/** A field that was written later may hang on one that has just been taken back. */
function dropOrphans(wound: Wound): void {
  const openAs = wound.state === "open" && wound.severity;
  if (openAs !== "minor") wound.fadesAt = null;
  if (openAs !== "light") wound.hindersUntil = wound.stunsUntil = null;
  if (wound.ailment.worsenHours === 0) wound.worsensAt = null;
  if (wound.dyingAt === null) wound.dyingAsked = false;
  if (wound.comaSince === null || wound.comaRollAt === null) wound.comaSince = wound.comaRollAt = null;
  if (!atLeast(wound.worst, wound.severity)) wound.worst = wound.severity;
}

/** Healing that a later change has counted is not pushed past the present. */
function stepOver(wound: Wound, seconds: number, now: number): void {
  const latest = Math.max(wound.since, now);
  shiftWound(wound, seconds);
  wound.since = Math.min(wound.since, latest);
}

function revertOne({ patient: body, now }: Draft, difference: Difference, skip: number): void {
  const { part, id, before, after } = difference;
  const record = recordAt(body, difference);
  const wound = part === "wounds" ? body.wounds[id] : undefined;
  if (!record || wound?.state === "undone") return;
  if (!before) return void Object.assign(record, wound ? { state: "undone" } : { removed: true });

  const current: Fields = { ...record };
  const keys = Object.keys(before);
  // The fields of a streak or a regimen only make sense together.
  const rewritten = keys.some((key) => !isSame(current[key], after[key]));
  if (rewritten && part === "casting") return uncount(body.casting, before, after);
  if (rewritten && part === "regimen") return;
  for (const key of keys) current[key] = restored(current[key], before[key], after[key]);
  Object.assign(record, current);
  if (!wound) return;
  dropOrphans(wound);
  stepOver(wound, skip, now);
}

/**
 * Takes a change back, field by field, leaving alone whatever was written later.
 * `skip` is for undoing days that stay on the clock: they are stepped over, or they would be counted again at once.
 */
export function revert(draft: Draft, changes: Difference[], skip = 0): void {
  for (const difference of changes) revertOne(draft, difference, skip);
  // The fight that restored timers were counting may be over.
  dropStrandedTimers(draft);
}
