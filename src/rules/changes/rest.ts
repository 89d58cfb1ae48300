import type { Regimen } from "../state/patient";
import { setRegimen } from "./care";
import type { Draft } from "./draft";
import { bankAll } from "./progress";
import { catchUp, passTime } from "./time";
import { leaveFight } from "./turns";

/** Spends a span of time under a regimen, then goes back to the standing one. */
export function rest(draft: Draft, regimen: Regimen, seconds: number): void {
  const standing = draft.patient.regimen;
  catchUp(draft);
  // Nobody rests with a sword in hand, even if the tracker was left open.
  draft.fight = null;
  setRegimen(draft, regimen);
  leaveFight(draft);
  passTime(draft, draft.now + seconds);
  bankAll(draft);
  draft.patient.regimen = standing;
}
