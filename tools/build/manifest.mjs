import { join } from "node:path";
import { listFiles, readJson } from "../lib/files.mjs";

/**
 * The part of `system.json` that the tools read.
 * @typedef {object} Manifest
 * @property {string} id
 * @property {string} version
 * @property {{ minimum: string }} compatibility
 * @property {string} license
 * @property {string[]} esmodules
 * @property {{ src: string }[]} styles
 * @property {{ path: string }[]} languages
 * @property {{ name: string, path?: string }[]} packs
 */

/**
 * @param {string} systemDir
 * @returns {Promise<Manifest>}
 */
export const readManifest = (systemDir) => readJson(join(systemDir, "system.json"));

/** @param {Manifest} manifest */
export const packPaths = (manifest) => manifest.packs.map(({ name, path }) => path ?? `packs/${name}`);

/**
 * Fails unless every path in the manifest exists. Names are compared as text, so that a wrong case fails on macOS and
 * Windows as it would on a Linux server.
 * @param {string} systemDir
 */
export async function checkSystemFolder(systemDir) {
  const manifest = await readManifest(systemDir);
  const files = new Set(await listFiles(systemDir));
  const missing = [
    manifest.license,
    ...manifest.esmodules,
    ...manifest.styles.map(({ src }) => src),
    ...manifest.languages.map(({ path }) => path),
    ...packPaths(manifest).map((path) => `${path}/CURRENT`),
  ].filter((path) => !files.has(path));
  if (missing.length > 0) throw new Error(`system.json names what was not built: ${missing.join(", ")}`);
}
