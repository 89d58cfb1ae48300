import { existsSync, readdirSync, watch } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { listFiles, write } from "./files.mjs";

/** An editor's save, or a checkout, is several events in a row. */
const SETTLE_MS = 80;

/**
 * Calls `onChange` after anything changes below the folders, one call at a time. Each folder has its own watcher, because
 * Node's recursive watch on Linux loses a file that an editor saves by renaming.
 * @param {string[]} roots
 * @param {() => Promise<void>} onChange must not reject
 * @returns {() => void} stops watching
 */
export function watchFolders(roots, onChange) {
  /** @type {import("node:fs").FSWatcher[]} */
  let watchers = [];
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  let queue = Promise.resolve();

  function schedule() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      watchAfresh();
      queue = queue.then(onChange);
    }, SETTLE_MS);
  }

  function watchAfresh() {
    const previous = watchers;
    watchers = roots.flatMap(foldersIn).map((folder) => watch(folder, schedule).on("error", schedule));
    for (const watcher of previous) watcher.close();
  }

  watchAfresh();
  return () => {
    clearTimeout(timer);
    for (const watcher of watchers) watcher.close();
  };
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function foldersIn(folder) {
  if (!existsSync(folder)) return [];
  const children = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return [folder, ...children.flatMap(({ name }) => foldersIn(join(folder, name)))];
}

/**
 * Writes the files that differ, in place, which is what Foundry's hot reload notices.
 * @param {string} from
 * @param {string} to
 */
export async function copyChanged(from, to) {
  const changed = [];
  for (const file of await listFiles(from)) {
    const content = await readFile(join(from, file));
    if (existsSync(join(to, file)) && content.equals(await readFile(join(to, file)))) continue;
    await write(join(to, file), content);
    changed.push(file);
  }
  return changed;
}
