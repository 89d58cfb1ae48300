import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";

/**
 * The files below a folder, as sorted relative paths with forward slashes.
 * @param {string} folder
 * @returns {Promise<string[]>}
 */
export async function listFiles(folder) {
  if (!existsSync(folder)) return [];
  const files = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (!entry.isDirectory()) files.push(entry.name);
    else files.push(...(await listFiles(join(folder, entry.name))).map((file) => `${entry.name}/${file}`));
  }
  return files.sort();
}

/** @param {string} path */
export async function readJson(path) {
  const text = await readFile(path, "utf8");
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw new SyntaxError(`${path}: ${String(error)}`, { cause: error });
  }
}

/**
 * Writes a file, creating its folder.
 * @param {string} path
 * @param {string | Uint8Array} content
 */
export async function write(path, content) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
}

/** @param {unknown} value */
export const toJson = (value) => `${JSON.stringify(value, null, 2)}\n`;

/**
 * Lends an empty folder, and removes it afterwards.
 * @template T
 * @param {(folder: string) => Promise<T>} use
 * @returns {Promise<T>}
 */
export async function inTempFolder(use) {
  const folder = await mkdtemp(join(tmpdir(), "blessures-"));
  try {
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/**
 * Replaces a folder with one that `fill` writes beside it. If anything fails, the old folder stays whole.
 * @template T
 * @param {string} target
 * @param {(folder: string) => Promise<T>} fill
 * @returns {Promise<T>}
 */
export async function replaceFolder(target, fill) {
  await mkdir(dirname(target), { recursive: true });
  // Beside the target, because a rename is atomic only within one file system.
  const swap = await mkdtemp(join(dirname(target), `.${basename(target)}.swap-`));
  const [fresh, old] = [join(swap, "new"), join(swap, "old")];
  let holdsOnlyCopy = false;
  try {
    await mkdir(fresh);
    const result = await fill(fresh);
    holdsOnlyCopy = await moveIfPresent(target, old);
    try {
      await rename(fresh, target);
    } catch (error) {
      if (holdsOnlyCopy) await rename(old, target);
      holdsOnlyCopy = false;
      throw error;
    }
    holdsOnlyCopy = false;
    return result;
  } finally {
    if (!holdsOnlyCopy) await rm(swap, { recursive: true, force: true, maxRetries: 3 });
  }
}

/**
 * @param {string} from
 * @param {string} to
 */
async function moveIfPresent(from, to) {
  try {
    await rename(from, to);
    return true;
  } catch (error) {
    if (errorCode(error) === "ENOENT") return false;
    throw error;
  }
}

/** @param {unknown} error */
export const errorCode = (error) => (error instanceof Error && "code" in error ? error.code : undefined);
