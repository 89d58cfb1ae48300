export type Fields = Record<string, unknown>;

export const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;

export const isGroup = (value: unknown): value is Fields => isObject(value) && !Array.isArray(value);

export const hasKeys = (records: object): boolean => Object.keys(records).length > 0;

/** Deep equality, whatever the order of keys: saving and loading may change it. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b)) return false;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], b[key]));
}

/** Orders two lists of figures by the first in which they differ. */
export const byFigures = (a: number[], b: number[]): number =>
  a.map((figure, at) => figure - (b[at] ?? 0)).find(Boolean) ?? 0;
