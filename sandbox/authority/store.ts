import { idOf, type Data } from "../shared/data";
import type { World } from "../shared/protocol";

const STORE = "documents";

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error ?? new Error("The world could not be read")));
  });
}

/** The world in memory, saved to IndexedDB one top-level document at a time. */
export class Store {
  readonly #tables = new Map<string, Map<string, Data>>();
  readonly #database: IDBDatabase;
  readonly #unsaved = new Map<string, [table: string, id: string]>();
  #cleared = false;

  private constructor(database: IDBDatabase) {
    this.#database = database;
  }

  static async open(world: string): Promise<Store> {
    const opening = indexedDB.open(`sandbox-${world}`);
    opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore(STORE));
    const store = new Store(await settled(opening));
    const rows: unknown = await settled(store.#database.transaction(STORE).objectStore(STORE).getAll());
    for (const [table, json] of rows as [string, string][]) {
      const data = JSON.parse(json) as Data;
      store.table(table).set(idOf(data), data);
    }
    return store;
  }

  table(name: string): Map<string, Data> {
    const table = this.#tables.get(name) ?? new Map<string, Data>();
    this.#tables.set(name, table);
    return table;
  }

  touch(table: string, id: string): void {
    this.#unsaved.set(`${table}/${id}`, [table, id]);
  }

  put(table: string, data: Data): void {
    this.table(table).set(idOf(data), data);
    this.touch(table, idOf(data));
  }

  clear(): void {
    this.#tables.clear();
    this.#cleared = true;
  }

  snapshot(): World {
    return Object.fromEntries([...this.#tables].map(([name, table]) => [name, [...table.values()]]));
  }

  async save(): Promise<void> {
    if (this.#unsaved.size === 0 && !this.#cleared) return;
    const transaction = this.#database.transaction(STORE, "readwrite", { durability: "relaxed" });
    const rows = transaction.objectStore(STORE);
    if (this.#cleared) rows.clear();
    for (const [table, id] of this.#unsaved.values()) {
      const data = this.table(table).get(id);
      if (data) rows.put([table, JSON.stringify(data)], [table, id]);
      else rows.delete([table, id]);
    }
    this.#unsaved.clear();
    this.#cleared = false;
    await new Promise((resolve, reject) => {
      transaction.addEventListener("complete", resolve);
      transaction.addEventListener("abort", () => reject(transaction.error ?? new Error("The world was not saved")));
    });
  }
}
