/** Receipts of format 1 hold what changed but not why, so they can be taken back and never played again. */
import { isGroup } from "../file/values";
import type { Patient } from "../state/patient";
import { fieldsAt, isSame, isSameRecord, rewind, type Difference } from "./difference";
import type { Receipt } from "./receipt";

/** A group of fields, such as an ailment, has since gained some that the receipt cannot know of. */
const isAsRecorded = (now: unknown, recorded: unknown): boolean =>
  isSame(now, isGroup(now) && isGroup(recorded) ? { ...now, ...recorded } : recorded);

function isIntact(patient: Patient, { before, after, ...place }: Difference): boolean {
  const now = fieldsAt(patient, place);
  if (!before || !after) return true;
  return (
    !now || [before, after].some((fields) => Object.keys(fields).every((key) => isAsRecorded(now[key], fields[key])))
  );
}

/** `patient` is as they were after the last receipt of format 1. */
export function takeBackFormat1(patient: Patient, receipt: Receipt, receipts: Receipt[]) {
  const { changes } = receipt.details;
  // Whatever was done to a wound since goes with it, if it is the wound itself that is taken back.
  const edits = changes.filter(({ before }) => before);
  const touches = ({ details }: Receipt): boolean =>
    details.changes.some((change) => edits.some((edit) => isSameRecord(edit, change)));
  return {
    patient: rewind(patient, changes),
    overtakenBy: receipts.filter((other) => other.at > receipt.at && !other.details.step && touches(other)),
    editedSince: !changes.every((change) => isIntact(patient, change)),
  };
}
