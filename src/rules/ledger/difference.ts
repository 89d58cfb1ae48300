import type { Body } from "../state/patient";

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
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], b[key]));
}

export function recordAt(body: Body, { part, id }: Pick<Difference, "part" | "id">): object | undefined {
  return part === "wounds" || part === "marks" ? body[part][id] : body[part];
}

function compare(part: keyof Body, id: string, old: object | undefined, now: object): Difference[] {
  const after: Fields = { ...now };
  const before: Fields = { ...old };
  // An undone record that is written again starts a new life.
  if (!old || (before.state === "undone" && after.state !== "undone"))
    return [{ part, id, before: null, after: part === "wounds" ? { severity: after.severity } : {} }];
  const keys = Object.keys(after).filter((key) => !isSame(before[key], after[key]));
  const pick = (fields: Fields): Fields => Object.fromEntries(keys.map((key) => [key, fields[key]]));
  return keys.length > 0 ? [{ part, id, before: pick(before), after: pick(after) }] : [];
}

export function differences(before: Body, after: Body): Difference[] {
  if (before === after) return [];
  return [
    ...COLLECTIONS.flatMap((part) =>
      Object.entries(after[part]).flatMap(([id, now]: [string, object]) => compare(part, id, before[part][id], now)),
    ),
    ...SINGLES.flatMap((part) => compare(part, "", before[part], after[part])),
  ];
}
