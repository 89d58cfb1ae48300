import { copyOf } from "../changes/draft";
import { isOneOf } from "../ids";
import { type Fields, isObject, isSame } from "../same";
import type { Health, Patient } from "../state/patient";
import type { Ledger } from "./receipt";

export const COLLECTIONS = ["wounds", "marks", "effects", "growth"] as const;
export const SINGLES = ["regimen", "absence", "casting", "regrowth", "fate"] as const;

/** How one record changed. Only the fields that differ are kept. */
export interface Difference {
  part: keyof Health;
  /** Blank for the parts that are a single record. */
  id: string;
  /** Null for a record that was created. */
  before: Fields | null;
  /** Null for a record that was removed. */
  after: Fields | null;
}

type Place = Pick<Difference, "part" | "id">;

export function fieldsAt(body: Health, { part, id }: Place): Fields | undefined {
  const record = isOneOf(COLLECTIONS, part) ? body[part][id] : body[part];
  return record && { ...record };
}

function compare(part: keyof Health, id: string, old: unknown, now: unknown): Difference[] {
  if (!isObject(old) || !isObject(now))
    return [{ part, id, before: isObject(old) ? { ...old } : null, after: now ? {} : null }];
  const before: Fields = {};
  const after: Fields = {};
  for (const key in now) {
    if (isSame(old[key], now[key])) continue;
    before[key] = old[key];
    after[key] = now[key];
  }
  return Object.keys(after).length > 0 ? [{ part, id, before, after }] : [];
}

export function differences(before: Health, after: Health): Difference[] {
  if (before === after) return [];
  const found: Difference[] = [];
  for (const part of COLLECTIONS) {
    for (const id of Object.keys({ ...before[part], ...after[part] }))
      found.push(...compare(part, id, before[part][id], after[part][id]));
  }
  for (const part of SINGLES) found.push(...compare(part, "", before[part], after[part]));
  return found;
}

/** Writes fields into a record, or removes the record for null. One that is missing is only made again if `whole`. */
export function writeFields(body: Health, { part, id }: Place, fields: Fields | null, whole: boolean): void {
  if (!isOneOf(COLLECTIONS, part)) return void Object.assign(body[part], fields);
  const records = body[part];
  if (!fields) delete records[id];
  else if (records[id] || whole) Object.assign(records, { [id]: { ...records[id], ...fields } });
}

/** The patient as they were just after one step, with the ratings of that day. */
export function patientAfter({ patient, receipts }: Ledger, key: string): Patient {
  const place = receipts.findIndex((receipt) => receipt.key === key);
  const later = receipts.slice(place + 1).flatMap(({ details }) => details.changes);
  return { ...rewind(patient, later), ...receipts[place]?.details.step?.traits };
}

/** The patient as they were before these changes, which are given oldest first. */
export function rewind(patient: Patient, changes: Difference[]): Patient {
  const earlier = copyOf(patient);
  for (const change of changes.toReversed()) writeFields(earlier, change, change.before, change.after === null);
  return earlier;
}

/** Each step, oldest first, with the patient as they were before it and after it. */
export function pastOf({ patient, receipts }: Omit<Ledger, "horizon">) {
  let before = patient;
  const latestFirst = receipts.toReversed().map((receipt) => {
    const after = before;
    before = rewind(after, receipt.details.changes);
    return { receipt, before, after };
  });
  return latestFirst.reverse();
}
