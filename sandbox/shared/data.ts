/** Plain data, and the one form of changes that clients and the authority exchange: `-=key` and `==key`. */
export type Data = Record<string, unknown>;

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const asData = (value: unknown): Data => (isPlain(value) ? value : {});
export const asList = (value: unknown): Data[] => (Array.isArray(value) ? (value as Data[]) : []);
export const idOf = (data: Data): string => String(data._id);

/** Sets, Maps and class instances are shared, not copied, as in Foundry. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlain(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy as T;
}

export function equals(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => equals(item, b[i]));
  if (!isPlain(a) || !isPlain(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && equals(a[key], b[key]));
}

export const isOperatorKey = (key: string): boolean => key.startsWith("-=") || key.startsWith("==");
export const bareKey = (key: string): string => (isOperatorKey(key) ? key.slice(2) : key);

/** Objects merge; everything else, arrays included, is replaced. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    const name = bareKey(key);
    if (value === undefined || name === "__proto__") continue;
    if (key.startsWith("-=")) delete target[name];
    else if (isPlain(value)) target[name] = applyChanges(key === name ? asData(target[name]) : {}, value);
    else target[name] = deepClone(value);
  }
  return target;
}

/** The cleaned values of what `changes` names; unless `keepEqual`, only those that differ. */
export function difference(changes: Data, before: Data, after: Data, keepEqual: boolean): Data {
  const result: Data = {};
  for (const [key, change] of Object.entries(changes)) {
    const [old, next] = [before[bareKey(key)], after[bareKey(key)]];
    if (key.startsWith("-=")) {
      if (keepEqual || old !== undefined) result[key] = null;
    } else if (next === undefined || change === undefined) continue;
    else if (key.startsWith("==")) result[key] = deepClone(next);
    else if (isPlain(change) && isPlain(old) && isPlain(next)) {
      const inner = difference(change, old, next, keepEqual);
      if (Object.keys(inner).length > 0) result[key] = inner;
    } else if (keepEqual || !equals(old, next)) result[key] = deepClone(next);
  }
  return result;
}

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ID_CHARACTERS.charAt(byte % ID_CHARACTERS.length)).join("");
}
