/** The GM says how an NPC is doing. Its state is counted from its wounds, so these open, ease and close wounds. */
import { isOut } from "../reading/condition";
import { hitPointsLeft, isBeaten, isTracked, modeOf, npcState } from "../reading/modes";
import { atLeast, severityOf, worstFirst } from "../severity";
import type { Refusal } from "../state/event";
import type { OrderOf } from "../state/orders";
import { openEntries, sufferedWounds } from "../state/patient";
import { NO_TURN_TIMERS, type Wound } from "../state/wound";
import { type Draft, record } from "./draft";
import { closeByHand } from "./edit";
import { openPlain } from "./harm";
import { close, rouse } from "./mend";

export const damageIn = (wounds: [string, Wound][]): number =>
  wounds.reduce((total, [, { damage }]) => total + damage, 0);

/** What a last blow took beyond 0 is given back for nothing. */
function restoreTo(draft: Draft, left: number): void {
  const wounds = openEntries(draft.patient);
  giveBack(draft, wounds, damageIn(wounds) - Math.max(0, draft.patient.hitPoints - left));
}

/** The oldest wounds go first. */
export function giveBack(draft: Draft, wounds: [string, Wound][], points: number): void {
  const { rules } = draft;
  let due = points;
  // A replay may list the wounds in another order, so two of one moment go by their ids.
  const oldestFirst = wounds.toSorted(
    ([id, a], [other, b]) => (a.history[0]?.at ?? 0) - (b.history[0]?.at ?? 0) || (id < other ? -1 : 1),
  );
  for (const [id, wound] of oldestFirst) {
    const given = Math.min(due, wound.damage);
    due -= given;
    if (given === wound.damage) close(draft, id, wound, "edited");
    else if (given > 0) {
      wound.damage -= given;
      const milder = severityOf(wound.damage, rules);
      if (!atLeast(milder, wound.severity))
        Object.assign(wound, NO_TURN_TIMERS, { severity: milder, progress: 0, fight: "" });
      record(draft, wound, "edited");
    }
  }
}

function setHitPoints(draft: Draft, wanted: number): Refusal | void {
  const loss = hitPointsLeft(draft.patient) - wanted;
  return loss > 0 ? openPlain(draft, severityOf(loss, draft.rules), { damage: loss }) : restoreTo(draft, wanted);
}

export function adjustHitPoints(draft: Draft, { change }: OrderOf<"hitPoints">): Refusal | void {
  const { patient } = draft;
  const left = hitPointsLeft(patient);
  if (!modeOf(patient).hasHitPoints) return "noHitPoints";
  if (change === 0 || (change > 0 && left === patient.hitPoints)) return "noChange";
  if (change > 0 && patient.fate.dead && !draft.override) return "dead";
  const told = draft.events.length;
  const refusal = setHitPoints(draft, left + change);
  if (refusal || draft.events.slice(told).some(({ type }) => type === "vetoed")) return refusal;
  if (change > 0) rouse(draft);
  const points = change > 0 ? Math.min(change, patient.hitPoints - left) : -change;
  draft.events.splice(told, 0, { type: change > 0 ? "hitPointsGained" : "hitPointsLost", points });
}

function makeWounded(draft: Draft): Refusal | void {
  const { patient, rules } = draft;
  const { hasHitPoints, isWounded } = modeOf(patient);
  if (isWounded(patient, rules) && !isBeaten(patient, rules)) return;
  if (hasHitPoints)
    return setHitPoints(draft, Math.max(1, Math.floor((patient.hitPoints * rules.npc.woundedAtPercent) / 100)));
  const wounds = openEntries(patient).sort(([id, a], [other, b]) => worstFirst(a, b) || (id < other ? -1 : 1));
  for (const [id, wound] of wounds) if (isBeaten(patient, rules)) closeByHand(draft, id, wound);
  const refusal = isWounded(patient, rules) ? undefined : openPlain(draft, "light");
  // Under some rules a single light wound defeats, and the GM has said otherwise.
  for (const wound of sufferedWounds(patient)) wound.felled = false;
  return refusal;
}

export function setNpcState(draft: Draft, { state }: OrderOf<"npcState">): Refusal | void {
  const { patient, rules } = draft;
  if (isTracked(patient)) return "hasTrack";
  if (state === (isOut(patient, rules) ? "defeated" : npcState(patient, rules))) return "noChange";
  if (state === "defeated")
    return modeOf(patient).hasHitPoints ? setHitPoints(draft, 0) : openPlain(draft, rules.npc.defeatedFrom);
  patient.fate = { dead: false, unconscious: false };
  if (state === "wounded") return makeWounded(draft);
  for (const [id, wound] of openEntries(patient)) closeByHand(draft, id, wound);
}
