/** Going away stops a patient's own clock. Coming back moves their dates by all the time that they missed. */
import type { Refusal } from "../state/event";
import { isAway, PRESENT, type Regimen } from "../state/patient";
import { setRegimen } from "./care";
import type { Draft } from "./draft";
import { bankAll } from "./progress";
import { noteRegrowth } from "./regeneration";
import { shiftDates, shiftRounds } from "./shift";
import { catchUp } from "./time";

function goAway(draft: Draft, regimen: Regimen): void {
  const { patient, now, fight } = draft;
  const { mode, carer } = patient.regimen;
  const { id = "", started = 0, ended = 0 } = fight ?? {};
  setRegimen(draft, { ...regimen, carer: "", knows: [], carerIs: "able" });
  patient.absence = { at: now, fight: id, started, ended, mode, carer };
  draft.events.push({ type: "wentAway" });
}

function comeBack(draft: Draft, regimen: Regimen): void {
  const { patient, world } = draft;
  const { at, fight, started, mode } = patient.absence;
  shiftDates(patient, world.now - at);
  if (world.fight?.id === fight) shiftRounds(patient, fight, world.fight.started - started);
  Object.assign(draft, world);
  noteRegrowth(draft);
  draft.events.push({ type: "cameBack" });
  // Care that is only taken up again is no new choice, and so stops no bleeding.
  if (regimen.mode === mode) bankAll(draft);
  else setRegimen(draft, regimen);
  patient.regimen = { ...regimen };
  patient.absence = { ...PRESENT };
  catchUp(draft);
}

/** Sets the standing regimen, which may be to go away or to come back. */
export function liveUnder(draft: Draft, regimen: Regimen): Refusal | void {
  const [was, willBe] = [isAway(draft.patient), isAway({ regimen })];
  if (!was && !willBe) return setRegimen(draft, regimen);
  if (draft.byPlayer) return "awayByGM";
  if (was !== willBe) (willBe ? goAway : comeBack)(draft, regimen);
}
