/** Time belongs to the actor: one that comes from a file or a compendium keeps the time that its wounds had left. */
import { copyOf, countedUpTo, nextDue, shiftDates } from "../../../rules/changes";
import { endOf } from "../../../rules/ledger";
import type { Moment, Patient } from "../../../rules/state";
import { deletions } from "../../base/compat";
import { latestCardTime } from "../../base/messages";
import type { Person } from "../../base/people";
import { momentOf } from "../../base/world";
import { unpackReceipt } from "../actors/receipt";

/** Data copied by a macro bears no date. If it cannot be today's, it is taken to be as of its last change. */
function dateOf({ system }: Person, patient: Patient, moment: Moment): number {
  if (system.exportedAt !== null) return system.exportedAt;
  const counted = countedUpTo(patient, moment.calendar);
  if (counted <= moment.now && nextDue(patient, moment) > moment.now) return moment.now;
  const steps = Object.entries(system.receipts).flatMap(
    ([key, stored]) => unpackReceipt(key, stored).details.step ?? [],
  );
  const lastChange = Math.max(counted, ...steps.map(endOf));
  return Number.isFinite(lastChange) ? lastChange : moment.now;
}

/** The changes to the `system` of an actor that is about to enter the world. Its past cards no longer concern it. */
export function arrivalChanges(actor: Person): object {
  const moment = momentOf(actor);
  const patient = copyOf(actor.system.storedPatient);
  const seconds = moment.now - dateOf(actor, patient, moment);
  shiftDates(patient, seconds);
  return {
    ...(seconds !== 0 && {
      wounds: patient.wounds,
      effects: patient.effects,
      casting: patient.casting,
      absence: patient.absence,
    }),
    receipts: deletions(Object.keys(actor.system.receipts)),
    horizon: latestCardTime(),
    handovers: deletions(Object.keys(actor.system.handovers)),
    handoverHorizon: latestCardTime(),
    discarded: deletions(Object.keys(actor.system.discarded)),
    lootable: false,
    exportedAt: null,
  };
}
