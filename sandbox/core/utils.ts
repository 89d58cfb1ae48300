import { applyChanges, asData, deepClone, isPlain, type Data } from "../shared/data";
import { activity, deprecated } from "./monitor";
import { toKeyForm } from "./operators";
import { isV14 } from "./page";

const isObject = (value: unknown): value is Data => typeof value === "object" && value !== null;

export function getProperty(object: unknown, path: string): unknown {
  if (isObject(object) && path in object) return object[path];
  return path.split(".").reduce((value, key) => (isObject(value) ? value[key] : undefined), object);
}

export const hasProperty = (object: unknown, path: string): boolean => getProperty(object, path) !== undefined;

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => key === "__proto__" || key === "constructor" || key === "prototype")) return false;
  const last = keys.pop() ?? path;
  const holder = keys.reduce((parent, key) => (parent[key] ??= {}) as Data, object);
  const changed = holder[last] !== value;
  holder[last] = value;
  return changed;
}

export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isPlain(value)) return value;
  const expanded: Data = {};
  for (const key of Object.keys(value)) setProperty(expanded, key, expandObject(value[key]));
  return expanded as T;
}

export function flattenObject(object: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  if (Array.isArray(value) || isPlain(value)) return Object.keys(value).length === 0;
  return value === undefined || value === null;
}

type MergeOptions = Record<string, boolean | undefined>;

function merge(target: Data, other: Data, options: MergeOptions, insert: boolean): Data {
  const { insertValues = true, overwrite = true, recursive = true } = options;
  for (const [key, value] of Object.entries(other)) {
    const current = target[key];
    if (recursive && isPlain(value) && isPlain(current)) merge(current, value, options, insertValues);
    else if (key in target ? overwrite : insert) target[key] = isPlain(value) ? deepClone(value) : value;
  }
  return target;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  if (isV14 && "performDeletions" in options) deprecated("performDeletions", "applyOperators");
  const target = options.inplace === false ? expandObject(original) : original;
  if (options[isV14 ? "applyOperators" : "performDeletions"])
    return applyChanges(target, toKeyForm(expandObject(other)));
  return merge(target, expandObject(asData(other)), options, options.insertKeys ?? true);
}

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (text: unknown): string => String(text).replace(/[&<>"']/g, (sign) => ENTITIES[sign] ?? sign);

export function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

/** The classes from `subclass` up to its root. */
export function lineageOf(subclass: object): (Data & { name: string })[] {
  const parent: unknown = Object.getPrototypeOf(subclass);
  const above = typeof parent === "function" && parent !== Function.prototype ? lineageOf(parent) : [];
  return [subclass as Data & { name: string }, ...above];
}

/** Runs the functions that it is given, no more than `max` at a time. */
export class Semaphore {
  readonly #waiting: (() => void)[] = [];
  active = 0;

  constructor(readonly max = 1) {}

  async add<Given extends unknown[], Result>(
    job: (...given: Given) => Result,
    ...given: Given
  ): Promise<Awaited<Result>> {
    if (this.active < this.max) this.active++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    // A job that is waiting on a timer still has writes to make, so the page is not idle.
    activity.pending++;
    try {
      return await job(...given);
    } finally {
      activity.pending--;
      const next = this.#waiting.shift();
      if (next) next();
      else this.active--;
    }
  }
}

export function readTextFromFile(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result as string));
    reader.addEventListener("error", () => reject(new Error(`${file.name} could not be read`)));
    reader.readAsText(file);
  });
}
