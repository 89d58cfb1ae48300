import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { listFiles, readJson, write } from "../lib/files.mjs";
import { ROOT } from "../lib/paths.mjs";
import { drawIcon } from "./tiles.mjs";

/** @typedef {import("./tiles.mjs").Look & { icon: string }} StatusIcon */
/** @typedef {{ name: string, source: string }} Reference */

/** @type {{ icons: Record<string, { body: string }> }} */
const glyphs = await readJson(join(ROOT, "node_modules/@iconify-json/game-icons/icons.json"));

/** @returns {Promise<Record<string, StatusIcon>>} */
const readStatusIcons = () => readJson(join(ROOT, "assets/status-icons.json"));

const REFERENCE = /systems\/(?:blessures|\$\{\w+\})\/icons\/([\w/-]+(?=\.svg)|\$\{|\{\{)/g;

/**
 * The icons that a text refers to, as paths below `icons/` without their extension.
 * @param {string} text
 * @param {string} source where the text comes from, for error messages
 * @returns {Reference[]}
 */
export function iconsNamedIn(text, source) {
  return [...text.matchAll(REFERENCE)].map(([, name = ""]) => {
    if (name.includes("{")) throw new Error(`${source}: write each icon's path in full, or the build cannot draw it.`);
    return { name, source };
  });
}

/** Every status icon, and every icon that the code, templates or styles refer to. */
export async function iconsInSources() {
  const statuses = Object.keys(await readStatusIcons());
  const references = statuses.map((id) => ({ name: `status/${id}`, source: "assets/status-icons.json" }));
  for (const folder of ["src", "templates", "styles"]) {
    for (const file of await listFiles(join(ROOT, folder))) {
      references.push(...iconsNamedIn(await readFile(join(ROOT, folder, file), "utf8"), `${folder}/${file}`));
    }
  }
  return references;
}

/**
 * @param {Reference[]} references
 * @param {string} outDir
 */
export async function buildIcons(references, outDir) {
  const statusIcons = await readStatusIcons();
  const unknown = [];
  for (const [name, source] of new Map(references.map(({ name, source }) => [name, source]))) {
    const status = name.startsWith("status/") ? statusIcons[name.slice("status/".length)] : undefined;
    const body = glyphs.icons[status?.icon ?? name]?.body;
    if (body) await write(join(outDir, "icons", `${name}.svg`), drawIcon(body, status));
    else unknown.push(`  ${name} (in ${source})`);
  }
  if (unknown.length > 0) throw new Error(`Unknown icons; names are those of game-icons.net:\n${unknown.join("\n")}`);
}
