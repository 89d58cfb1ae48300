import { join } from "node:path";
import { listFiles, readJson, toJson, write } from "../lib/files.mjs";

const LANGUAGES = ["en", "fr"];

/** @typedef {{ [key: string]: string | Tree }} Tree */

/**
 * Every string of a tree with its full key. As in Foundry, a dot in a key means nesting.
 * @param {unknown} value
 * @param {string} file
 * @param {string[]} path
 * @returns {Generator<[string[], string]>}
 */
function* leaves(value, file, path = []) {
  if (typeof value === "string" && path.length > 0) yield [path, value];
  else if (value && typeof value === "object" && !Array.isArray(value)) {
    for (const [key, child] of Object.entries(value)) yield* leaves(child, file, [...path, ...key.split(".")]);
  } else throw new Error(`${file}: ${path.join(".") || "the file"} must be text or a group of keys.`);
}

/**
 * Merges a language's topic files into one tree.
 * @param {Record<string, unknown>} sources the content of each file, by name
 */
export function mergeLanguage(sources) {
  /** @type {Tree} */
  const merged = Object.create(null);
  /** @type {Map<string, string>} */
  const firstSeenIn = new Map();
  for (const [file, source] of Object.entries(sources)) {
    for (const [path, text] of leaves(source, file)) {
      let parent = merged;
      for (const [depth, part] of path.entries()) {
        const key = path.slice(0, depth + 1).join(".");
        const isLeaf = depth === path.length - 1;
        const existing = parent[part];
        if (typeof existing === "string" || (existing && isLeaf)) {
          const fault = typeof existing === "string" && isLeaf ? "defined twice" : "both a text and a group of keys";
          throw new Error(`${key} is ${fault}, in ${firstSeenIn.get(key)} and in ${file}.`);
        }
        if (!existing) firstSeenIn.set(key, file);
        if (isLeaf) parent[part] = text;
        else parent = parent[part] = existing ?? Object.create(null);
      }
    }
  }
  return merged;
}

/**
 * One language, merged from its folder of topic files.
 * @param {string} sourceDir
 * @param {string} language
 */
export async function readLanguage(sourceDir, language) {
  /** @type {Record<string, unknown>} */
  const sources = {};
  for (const file of await listFiles(join(sourceDir, language))) {
    if (file.endsWith(".json")) sources[`lang/${language}/${file}`] = await readJson(join(sourceDir, language, file));
  }
  return mergeLanguage(sources);
}

/**
 * @param {string} sourceDir
 * @param {string} outDir
 */
export async function buildLanguages(sourceDir, outDir) {
  for (const language of LANGUAGES) {
    await write(join(outDir, `${language}.json`), toJson(await readLanguage(sourceDir, language)));
  }
}
