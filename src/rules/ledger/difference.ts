import type { Body, Mark } from "../state/patient";
import type { Wound } from "../state/wound";

export const COLLECTIONS = ["wounds", "marks"] as const;
const SINGLES = ["regimen", "casting", "fate"] as const;

export type Fields = Record<string, unknown>;

/** How one record changed. Only the fields that differ are kept. */
export interface Difference {
  part: keyof Body;
  /** Blank for the parts that are a single record. */
  id: string;
  /** Null for a record that was created. */
  before: Fields | null;
  after: Fields;
}

const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;

/** Deep equality, whatever the order of keys: saving and loading may change it. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b)) return false;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], b[key]));
}

export function recordAt(body: Body, { part, id }: Pick<Difference, "part" | "id">): object | undefined {
  return part === "wounds" || part === "marks" ? body[part][id] : body[part];
}

function compare(part: keyof Body, id: string, old: Fields | undefined, now: Fields): Difference[] {
  // An undone record that is written again starts a new life.
  if (!old || (old.state === "undone" && now.state !== "undone"))
    return [{ part, id, before: null, after: part === "wounds" ? { severity: now.severity } : {} }];
  const before: Fields = {};
  const after: Fields = {};
  for (const key in now) {
    if (isSame(old[key], now[key])) continue;
    before[key] = old[key];
    after[key] = now[key];
  }
  return Object.keys(after).length > 0 ? [{ part, id, before, after }] : [];
}

/** The same body, in a form whose records can be read as plain fields without copying them. */
type PlainBody = Record<(typeof COLLECTIONS)[number], Record<string, Readonly<Wound> | Readonly<Mark>>> & {
  [Part in (typeof SINGLES)[number]]: Readonly<Body[Part]>;
};

export function differences(before: PlainBody, after: PlainBody): Difference[] {
  if (before === after) return [];
  const found: Difference[] = [];
  for (const part of COLLECTIONS) {
    for (const [id, now] of Object.entries(after[part])) found.push(...compare(part, id, before[part][id], now));
  }
  for (const part of SINGLES) found.push(...compare(part, "", before[part], after[part]));
  return found;
}
