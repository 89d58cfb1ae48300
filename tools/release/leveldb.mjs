import { rm } from "node:fs/promises";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";

/**
 * Rewrites a compendium so that its bytes depend on its entries alone. LevelDB's files otherwise record the order of
 * writes and each time the database was opened, and its text log records the time of day.
 * @param {string} folder
 */
export async function normalisePack(folder) {
  const source = new ClassicLevel(folder, { createIfMissing: false });
  const entries = await source.iterator().all();
  await source.close();
  const [first, last] = [entries.at(0), entries.at(-1)];
  if (!first || !last) throw new Error(`The compendium ${folder} is empty.`);

  await rm(folder, { recursive: true });
  const pack = new ClassicLevel(folder);
  await pack.batch(entries.map(([key, value]) => ({ type: "put", key, value })));
  await pack.compactRange(first[0], last[0]);
  await pack.close();
  for (const name of ["LOCK", "LOG", "LOG.old"]) await rm(join(folder, name), { force: true });
}
