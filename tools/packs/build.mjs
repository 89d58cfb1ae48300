import { cp } from "node:fs/promises";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { PACKS } from "../../packs/index.mjs";
import { readManifest } from "../build/manifest.mjs";
import { inTempFolder, toJson, write } from "../lib/files.mjs";
import { ROOT } from "../lib/paths.mjs";
import { LANGUAGES, translate } from "./words.mjs";

/** @typedef {import("./documents.mjs").Source} Source */

const EMBEDDED = ["items", "effects", "pages", "results"];
const ADVENTURE_CONTENTS = ["actors", "items", "journal", "scenes", "macros", "folders"];

/**
 * An adventure is stored whole, so what it holds has no key. Each still says which Foundry it was made for.
 * @param {Source} document
 * @param {object} stats
 * @returns {Source}
 */
function stamped(document, stats) {
  /** @type {Source} */
  const result = { ...document, _stats: Object.assign({}, stats, document._stats) };
  for (const field of new Set([...ADVENTURE_CONTENTS, ...EMBEDDED])) {
    const children = document[field];
    if (Array.isArray(children)) result[field] = children.map((child) => stamped(child, stats));
  }
  return result;
}

/**
 * Gives a document and those inside it their database keys: the CLI skips a document that has none, without a word.
 * @param {Source} document
 * @param {string} collection
 * @param {object} stats
 * @returns {Source}
 */
function keyed(document, collection, stats, parent = "") {
  const id = `${parent}${document._id}`;
  if (collection === "adventures") return { ...stamped(document, stats), _key: `!${collection}!${id}` };
  /** @type {Source} */
  const result = { ...document, _key: `!${collection}!${id}`, _stats: Object.assign({}, stats, document._stats) };
  for (const field of EMBEDDED) {
    const children = document[field];
    if (Array.isArray(children))
      result[field] = children.map((child) => keyed(child, `${collection}.${field}`, stats, `${id}.`));
  }
  return result;
}

/**
 * Compiles every pack in every language, and copies the maps of their scenes.
 * @param {string} distDir
 * @returns {Promise<Record<string, Source[]>>} the documents and folders of each pack, by its name
 */
export async function buildPacks(distDir) {
  const { id, version, compatibility } = await readManifest(ROOT);
  // Foundry refuses a document from a newer build than its own, and takes one with no build for very old.
  const stats = { coreVersion: compatibility.minimum, systemId: id, systemVersion: version };
  /** @type {Record<string, Source[]>} */
  const compiled = {};
  for (const { name, type, collection, documents, folders = [] } of PACKS) {
    const sources = [
      ...folders.map((folder) => keyed({ ...folder, type }, "folders", stats)),
      ...documents.map((document) => keyed(document, collection, stats)),
    ];
    for (const language of LANGUAGES) {
      const pack = `${name}-${language}`;
      /** @type {Source[]} */
      const translated = (compiled[pack] = translate(sources, language));
      await inTempFolder(async (folder) => {
        await Promise.all(translated.map((document, index) => write(join(folder, `${index}.json`), toJson(document))));
        await compilePack(folder, join(distDir, "packs", pack));
      });
    }
  }
  await cp(join(ROOT, "assets/maps"), join(distDir, "maps"), { recursive: true });
  return compiled;
}
