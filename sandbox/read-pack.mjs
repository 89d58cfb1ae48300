import { cp, mkdtemp, readdir, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";

/** @typedef {Record<string, unknown>} Stored */

const EMBEDDED = ["items", "effects", "pages", "categories", "results", "tokens"];

/** @type {Map<string, {signature: string, json: Promise<string>}>} */
const cache = new Map();

/**
 * Opening a LevelDB rewrites its files, so only a copy is ever opened.
 * @param {string} folder
 */
async function readEntries(folder) {
  const copy = await mkdtemp(join(tmpdir(), "sandbox-pack-"));
  try {
    await cp(folder, copy, { recursive: true });
    /** @type {ClassicLevel<string, Stored>} */
    const database = new ClassicLevel(copy, { valueEncoding: "json", createIfMissing: false });
    try {
      return new Map(await database.iterator().all());
    } finally {
      await database.close();
    }
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

/**
 * A parent stores its children's ids; each child has a key of its own, such as `!actors.items!<actor>.<item>`.
 * @param {Map<string, Stored>} entries
 * @param {string} level
 * @param {string} id
 * @returns {Stored}
 */
function assemble(entries, level, id) {
  const stored = entries.get(`!${level}!${id}`);
  if (!stored) throw new Error(`The pack has no entry !${level}!${id}`);
  for (const field of EMBEDDED) {
    const ids = stored[field];
    // An adventure holds its documents whole.
    if (Array.isArray(ids) && level !== "adventures")
      stored[field] = ids.map((child) => assemble(entries, `${level}.${field}`, `${id}.${child}`));
  }
  return stored;
}

/** @param {string} folder */
async function readAsJson(folder) {
  const entries = await readEntries(folder);
  /** @type {{documents: Stored[], folders: Stored[]}} */
  const pack = { documents: [], folders: [] };
  for (const key of entries.keys()) {
    const [, level = "", id = ""] = key.split("!");
    if (!level.includes(".")) pack[level === "folders" ? "folders" : "documents"].push(assemble(entries, level, id));
  }
  return JSON.stringify(pack);
}

/**
 * A compiled pack as the JSON of `{documents, folders}`, read again whenever its files change.
 * @param {string} folder
 */
export async function readPack(folder) {
  const files = await readdir(folder);
  const times = await Promise.all(files.map(async (file) => (await stat(join(folder, file))).mtimeMs));
  const signature = JSON.stringify([files, times]);
  const known = cache.get(folder);
  const json = known?.signature === signature ? known.json : readAsJson(folder);
  cache.set(folder, { signature, json });
  return json;
}
