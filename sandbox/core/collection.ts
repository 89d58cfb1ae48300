/** A Map that iterates over its values. */
export class Collection<V> {
  readonly #entries = new Map<string, V>();

  constructor(entries: Iterable<readonly [string, V]> = []) {
    for (const [key, value] of entries) this.#entries.set(key, value);
  }

  get size(): number {
    return this.#entries.size;
  }
  get contents(): V[] {
    return [...this.#entries.values()];
  }
  get(key: string | null | undefined, { strict = false } = {}): V | undefined {
    const value = this.#entries.get(key ?? "");
    if (strict && value === undefined) throw new Error(`The key ${key} does not exist in the collection`);
    return value;
  }
  getName(name: string): V | undefined {
    return this.find((value) => (value as { name?: string }).name === name);
  }
  set(key: string, value: V): this {
    this.#entries.set(key, value);
    return this;
  }
  has(key: string): boolean {
    return this.#entries.has(key);
  }
  delete(key: string): boolean {
    return this.#entries.delete(key);
  }
  clear(): void {
    this.#entries.clear();
  }
  keys(): IterableIterator<string> {
    return this.#entries.keys();
  }
  values(): IterableIterator<V> {
    return this.#entries.values();
  }
  entries(): IterableIterator<[string, V]> {
    return this.#entries.entries();
  }
  [Symbol.iterator](): IterableIterator<V> {
    return this.#entries.values();
  }
  find(test: (value: V) => unknown): V | undefined {
    for (const value of this) if (test(value)) return value;
    return undefined;
  }
  some(test: (value: V) => unknown): boolean {
    return this.find(test) !== undefined;
  }
  every(test: (value: V) => unknown): boolean {
    return this.contents.every(test);
  }
  filter(test: (value: V) => unknown): V[] {
    return this.contents.filter(test);
  }
  map<T>(transform: (value: V, index: number) => T): T[] {
    return this.contents.map(transform);
  }
  reduce<T>(step: (total: T, value: V) => T, initial: T): T {
    return this.contents.reduce(step, initial);
  }
  forEach(visit: (value: V) => void): void {
    for (const value of this) visit(value);
  }
}
