import { readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { listFiles, readJson, write } from "../lib/files.mjs";
import { ROOT } from "../lib/paths.mjs";
import { portraitOf } from "./portraits.mjs";
import { drawIcon, drawToken } from "./tiles.mjs";

/** @typedef {import("./tiles.mjs").Look & { icon: string }} StatusIcon */
/** @typedef {{ name: string, source: string }} Reference */

/** @type {{ icons: Record<string, { body: string }> }} */
const glyphs = await readJson(join(ROOT, "node_modules/@iconify-json/game-icons/icons.json"));

/** @returns {Promise<Record<string, StatusIcon>>} */
const readStatusIcons = () => readJson(join(ROOT, "assets/status-icons.json"));

/**
 * The colour of each kind of item.
 * @type {Record<string, string>}
 */
const KINDS = await readJson(join(ROOT, "assets/icon-kinds.json"));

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

/** Every status icon, those that saved worlds may show, and those that the code, templates or styles refer to. */
export async function iconsInSources() {
  const statuses = Object.keys(await readStatusIcons());
  const references = statuses.map((id) => ({ name: `status/${id}`, source: "assets/status-icons.json" }));
  const released = "assets/released-icons.json";
  for (const name of await readJson(join(ROOT, released))) references.push({ name, source: released });
  for (const folder of ["src", "templates", "styles"]) {
    for (const file of await listFiles(join(ROOT, folder))) {
      references.push(...iconsNamedIn(await readFile(join(ROOT, folder, file), "utf8"), `${folder}/${file}`));
    }
  }
  return references;
}

/**
 * A name is a glyph, alone or after a kind that colours it; or else a status, a portrait, or the token of a portrait.
 * @param {string} name
 * @param {Record<string, StatusIcon>} statusIcons
 * @returns {Promise<string | undefined>}
 */
async function draw(name, statusIcons) {
  const [kind, id] = [dirname(name), basename(name)];
  if (kind === "portrait" || kind === "token") {
    const portrait = await portraitOf(id, (glyph) => glyphs.icons[glyph]?.body);
    return portrait && kind === "token" ? drawToken(portrait) : portrait;
  }
  const status = kind === "status" ? statusIcons[id] : undefined;
  const colour = KINDS[kind];
  const look = status ?? (colour ? { colour, tile: /** @type {const} */ ("square") } : undefined);
  const body = glyphs.icons[status?.icon ?? (look ? id : name)]?.body;
  return body && drawIcon(body, look);
}

/**
 * @param {Reference[]} references
 * @param {string} outDir
 */
export async function buildIcons(references, outDir) {
  const statusIcons = await readStatusIcons();
  const unknown = [];
  for (const [name, source] of new Map(references.map(({ name, source }) => [name, source]))) {
    const picture = await draw(name, statusIcons);
    if (picture) await write(join(outDir, "icons", `${name}.svg`), picture);
    else unknown.push(`  ${name} (in ${source})`);
  }
  if (unknown.length > 0) throw new Error(`Unknown icons; names are those of game-icons.net:\n${unknown.join("\n")}`);
}
