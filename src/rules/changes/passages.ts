/** What the clock and the tracker do to a patient, and what is left of each once its card has been undone. */
import { prognosisOf } from "../reading/prognosis";
import { holderOf } from "../state/conditions";
import type { OutsideEffect } from "../state/effect";
import { isNotable } from "../state/event";
import { isAway, openEntries, type Regimen } from "../state/patient";
import { setRegimen } from "./care";
import { type Draft, standUp, tell } from "./draft";
import { endCondition, recordOutsideEffects } from "./effects";
import { bankAll } from "./progress";
import { noteRegrowth } from "./regeneration";
import { putOffWhatIsDue, restartCounting, shiftDates } from "./shift";
import { catchUp, catchUpWithClock, passTime } from "./time";
import { keepStrandedTimers, leaveFight, takeBreather } from "./turns";

/** What has become of whoever gives the standing care. */
export interface CarerNews {
  type: "carer";
  carer: string;
  change: Partial<Pick<Regimen, "carerIs" | "knows">>;
  /** The key of the step, in the carer's own ledger, that brought it about; blank if none did. */
  cause: string;
}

/** A carer falls or gets up in the middle of a span of time. */
export interface CarerTurn extends Pick<Regimen, "carer" | "carerIs"> {
  at: number;
}

export type Passage =
  | CarerNews
  /** A jump of the clock, lived under the standing regimen. */
  | { type: "wait"; seconds: number; turns?: CarerTurn[] }
  /** The same, but too short to be worth giving back. */
  | { type: "tick"; seconds: number }
  | { type: "rest"; seconds: number; regimen: Regimen; turns?: CarerTurn[] }
  | { type: "breather" }
  | { type: "leaveFight" }
  /** The clock is set to another time, and the patient's dates follow it. */
  | { type: "shift"; seconds: number }
  | { type: "restart"; clockWas?: number }
  /** The effects that no card gave are now these. */
  | { type: "effects"; outside: OutsideEffect[] }
  /** Other rules take over from here. */
  | { type: "newRules" }
  /** Whoever held the patient is down or gone. `cause` is as for a carer. */
  | { type: "released"; holder: string; cause: string };

export const secondsOf = (passage: Passage | null): number => (passage && "seconds" in passage ? passage.seconds : 0);

/** A rest that does nothing for a wound says so, and why. */
function tellOfStalledWounds(draft: Draft): void {
  for (const [id, wound] of openEntries(draft.patient)) {
    const prognosis = prognosisOf(wound, draft.patient, draft);
    if (prognosis.kind === "stalled" && !draft.events.some((event) => event.wound === id && isNotable(event)))
      tell(draft, "stalled", id, { lacks: prognosis.lacks });
  }
}

function followCarerTurns(draft: Draft, turns: CarerTurn[] = []): void {
  for (const { at, carerIs } of turns.filter(({ carer }) => carer === draft.patient.regimen.carer)) {
    passTime(draft, at);
    bankAll(draft);
    draft.patient.regimen.carerIs = carerIs;
  }
}

/** Spends a span of time under a regimen, then goes back to the standing one. */
function rest(draft: Draft, { regimen, seconds, turns }: Passage & { type: "rest" }): void {
  const [standing, end] = [draft.patient.regimen, draft.now + seconds];
  // Nobody rests with a sword in hand, even if the tracker was left open.
  draft.fight = null;
  setRegimen(draft, regimen);
  leaveFight(draft);
  followCarerTurns(draft, turns);
  passTime(draft, end);
  tellOfStalledWounds(draft);
  bankAll(draft);
  draft.patient.regimen = standing;
}

/** News of a carer may be dated back to the carer's own step, so it leaves the patient's turns alone. */
function reachCarerNews(draft: Draft): void {
  if (draft.fight && draft.fight.began > draft.now) draft.fight = null;
  catchUpWithClock(draft);
}

function hearOfCarer(draft: Draft, { carer, change }: CarerNews): void {
  reachCarerNews(draft);
  if (draft.patient.regimen.carer !== carer) return;
  bankAll(draft);
  Object.assign(draft.patient.regimen, change);
}

export function livePassage(draft: Draft, passage: Passage): void {
  // Only their records are kept in order for someone who is away.
  if (isAway(draft.patient) && !["shift", "effects", "released"].includes(passage.type)) return;
  if (passage.type === "carer") return hearOfCarer(draft, passage);
  if (passage.type === "wait" || passage.type === "tick") {
    // The turns that were played before the clock moved come first.
    if (draft.fight) catchUp(draft);
    const end = draft.now + passage.seconds;
    if (passage.type === "wait") followCarerTurns(draft, passage.turns);
    draft.now = end;
  }
  catchUp(draft);
  switch (passage.type) {
    case "rest":
      return rest(draft, passage);
    case "breather":
      takeBreather(draft);
      return noteRegrowth(draft);
    case "leaveFight":
      draft.fight = null;
      return leaveFight(draft);
    case "shift":
      return shiftDates(draft.patient, passage.seconds);
    case "restart":
      restartCounting(draft.patient, draft, passage.clockWas);
      // What began between two steps back of the clock may turn out to be over.
      return catchUp(draft);
    case "effects":
      return recordOutsideEffects(draft, passage.outside);
    case "released":
      if (holderOf(draft.patient) === passage.holder) endCondition(draft, "held", false);
      return;
    case "newRules":
      // The days and turns gone by are counted under the old rules, or the new ones would read them again.
      noteRegrowth(draft);
      return bankAll(draft);
    default:
  }
}

/** The clock has still moved and the fight is still over, but neither may do again what was undone. */
export function skipPassage(draft: Draft, passage: Passage): void {
  if (isAway(draft.patient) && passage.type !== "wait" && passage.type !== "rest") return;
  if (passage.type === "carer") return reachCarerNews(draft);
  if (passage.type === "tick") {
    draft.now += passage.seconds;
    putOffWhatIsDue(draft);
    noteRegrowth(draft);
  }
  catchUp(draft);
  if (passage.type === "wait" || passage.type === "rest") shiftDates(draft.patient, passage.seconds);
  if (passage.type !== "leaveFight") return;
  draft.fight = null;
  keepStrandedTimers(draft);
  standUp(draft);
}
