/** Deleting and replacing keys: `-=` and `==` on v13, operator values on v14. */
import { asData, bareKey, isOperatorKey, isPlain, type Data } from "../shared/data";
import { deprecated } from "./monitor";
import { isV14 } from "./page";

export class ForcedDeletion {
  readonly operator = "ForcedDeletion";
}

export class ForcedReplacement {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }

  /** As in Foundry, the keys of the new value can be read through the operator. */
  static create = (value: unknown): ForcedReplacement =>
    new Proxy(new ForcedReplacement(value), {
      get: (operator, key): unknown => Reflect.get(key in operator ? operator : asData(value), key),
    });
}

export const _del = new ForcedDeletion();

/** From the form that this generation's callers write to the form that is applied and sent. */
export function toKeyForm(changes: Data): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (isV14 && isOperatorKey(key)) deprecated(`The update key "${key}"`, "_del or _replace");
    if (key.startsWith("-=") && value !== null) throw new Error(`The deletion key "${key}" must have a null value`);
    if (value instanceof ForcedDeletion) result[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) result[`==${key}`] = value.value;
    else result[key] = isPlain(value) ? toKeyForm(value) : value;
  }
  return result;
}

export function toCallerForm(changes: Data): Data {
  if (!isV14) return changes;
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (isOperatorKey(key)) result[bareKey(key)] = key.startsWith("-=") ? _del : ForcedReplacement.create(value);
    else result[key] = isPlain(value) ? toCallerForm(value) : value;
  }
  return result;
}

export const deletion = (path: string, key: string): Data =>
  isV14 ? { [`${path}.${key}`]: _del } : { [`${path}.-=${key}`]: null };
