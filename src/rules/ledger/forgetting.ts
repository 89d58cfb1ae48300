/** History is bounded: these say what to forget, oldest first. */
import { LIMITS } from "../limits";
import type { Body } from "../state/patient";
import type { Wound } from "../state/wound";

const oldest = <Entry>(entries: Entry[], keep: number): Entry[] => entries.slice(0, Math.max(0, entries.length - keep));

function isSpent(wound: Wound): boolean {
  if (wound.state !== "healed") return wound.state === "undone";
  return !wound.felled && !wound.lingers && wound.comaSince === null && wound.restOwed === 0;
}

/** `spared` are ids that the current change touched, which its undo will need. */
export function recordsToForget(body: Body, spared: Set<string>): Record<"wounds" | "marks", string[]> {
  const closedAt = (wound: Wound): number => wound.history.at(-1)?.at ?? 0;
  const closed = Object.entries(body.wounds)
    .filter(([id, wound]) => isSpent(wound) && !spared.has(id))
    .sort(([, a], [, b]) => Number(a.state === "healed") - Number(b.state === "healed") || closedAt(a) - closedAt(b));
  const removed = Object.entries(body.marks).filter(([id, mark]) => mark.removed && !spared.has(id));
  return {
    wounds: oldest(closed, LIMITS.closedWounds).map(([id]) => id),
    marks: oldest(removed, LIMITS.closedWounds).map(([id]) => id),
  };
}

/** Makes room for one more receipt. The horizon moves up to the forgotten cards, which makes them inert for good. */
export function receiptsToForget(
  receipts: Record<string, { at: number }>,
  horizon: number,
): { ids: string[]; horizon: number } {
  const forgotten = oldest(
    Object.entries(receipts).sort(([, a], [, b]) => a.at - b.at),
    LIMITS.receipts - 1,
  );
  return { ids: forgotten.map(([id]) => id), horizon: Math.max(horizon, ...forgotten.map(([, { at }]) => at)) };
}
