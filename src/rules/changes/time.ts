import { wakingTarget } from "../reading/coma";
import { heartFails } from "../reading/condition";
import { convalescenceEnd, prognosisOf, risksInfection, worseningAt } from "../reading/prognosis";
import type { Wound } from "../state/wound";
import { closeOrFester, rollAgainstWorsening } from "./ailments";
import { comaOf, rollToWake } from "./coma";
import { standUp, tell, type Draft } from "./draft";
import { mend, stopDying } from "./mend";
import { expireTimers, isStranded, leaveFight } from "./turns";

/** Something that the clock will do to a wound. */
interface Appointment {
  at: number;
  keep: (draft: Draft, id: string, wound: Wound) => void;
}

function runOutOfTime(draft: Draft, id: string, wound: Wound): void {
  const { patient, fight } = draft;
  if (patient.regimen.mode === "care" && !fight && !heartFails(wound)) return stopDying(draft, id, wound);
  wound.dyingAsked = true;
  tell(draft, "deathDue", id);
}

function healByTime(draft: Draft, id: string, wound: Wound): void {
  if (risksInfection(wound, draft.patient, draft.rules)) return closeOrFester(draft, id, wound);
  // An ailment that has begun to pass by itself is over the worst.
  if (wound.ailment.passDays > 0) wound.worsensAt = null;
  mend(draft, id, wound, "time");
}

function endConvalescence(draft: Draft, id: string, wound: Wound): void {
  wound.restOwed = 0;
  tell(draft, "recovered", id);
}

const endBriefTimers: Appointment["keep"] = (draft, id, wound) => expireTimers(draft, id, wound, draft.now, draft.now);

/** A wound's next appointment. Of two at the same second, the first listed here is kept first. */
function nextFor(draft: Draft, wound: Wound): Appointment | null {
  const { patient, rules } = draft;
  let next: Appointment | null = null;
  const consider = (at: number | null, keep: Appointment["keep"]): void => {
    if (at !== null && at < (next?.at ?? Infinity)) next = { at, keep };
  };
  if (wound.state === "open") {
    if (!wound.fight)
      for (const at of [wound.fadesAt, wound.hindersUntil, wound.stunsUntil]) consider(at, endBriefTimers);
    if (!wound.dyingAsked) consider(wound.dyingAt, runOutOfTime);
    const prognosis = prognosisOf(wound, patient, draft);
    if (prognosis.kind === "heals") consider(prognosis.at, healByTime);
    consider(worseningAt(wound, patient, rules), rollAgainstWorsening);
  }
  if (wound.state !== "undone") consider(convalescenceEnd(wound, patient), endConvalescence);
  return next;
}

function keepAppointments(draft: Draft, until: number): void {
  const { patient, rules } = draft;
  const diary = Object.entries(patient.wounds).map(([id, wound]) => ({ id, wound, next: nextFor(draft, wound) }));
  let coma = comaOf(patient.wounds);
  for (;;) {
    const rollAt = (): number =>
      coma && wakingTarget(patient, rules) >= 0 ? (coma[1].comaRollAt ?? Infinity) : Infinity;
    draft.now = diary.reduce((soonest, { next }) => Math.min(soonest, next?.at ?? Infinity), rollAt());
    if (draft.now > until) return;
    for (const entry of diary) {
      while (entry.next && entry.next.at <= draft.now) {
        entry.next.keep(draft, entry.id, entry.wound);
        entry.next = nextFor(draft, entry.wound);
      }
    }
    standUp(draft);
    if (!coma || rollAt() > draft.now) continue;
    rollToWake(draft, ...coma);
    if (coma[1].comaSince !== null) continue;
    for (const entry of diary) entry.next = nextFor(draft, entry.wound);
    coma = undefined;
  }
}

/**
 * Plays, in order, all that falls due up to a time. The patient only changes at those instants,
 * so one long step equals many short ones, and the cost follows what happens, not how long it takes.
 */
export function passTime(draft: Draft, until: number): void {
  const { casting, fate } = draft.patient;
  if (!casting.fight && casting.streakEnds !== null && casting.streakEnds <= until)
    Object.assign(casting, { streak: 0, streakEnds: null });
  if (!fate.dead) keepAppointments(draft, until);
  draft.now = until;
}

/** Makes a patient current. Every change starts here, so none depends on a hook having run before it. */
export function catchUp(draft: Draft): void {
  passTime(draft, draft.now);
  if (isStranded(draft.patient, draft.fight)) leaveFight(draft);
}
