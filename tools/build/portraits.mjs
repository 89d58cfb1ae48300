/** People are drawn, a file each. Any other creature is a glyph, painted and outlined to match them. */
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { readJson } from "../lib/files.mjs";
import { ROOT } from "../lib/paths.mjs";
import { OPENING } from "./tiles.mjs";

/** @typedef {{ glyph: string, coat: string, sky: string, swarm?: boolean }} Painting */

const FOLDER = join(ROOT, "assets/portraits");
const INK = "#2a1c18";

/** @type {{ skies: Record<string, [centre: string, edge: string]>, creatures: Record<string, Painting> }} */
const { skies, creatures } = await readJson(join(FOLDER, "painted.json"));

/** Where each copy of the glyph goes, so that a token's disc cuts little of it. */
const ALONE = ["translate(66 66) scale(.74)"];
const SWARM = ["171 40", "44 132", "298 132", "92 284", "250 284"].map((at) => `translate(${at}) scale(.34)`);

/**
 * The thick outline also inks the gaps by which a glyph draws its features.
 * @param {string} body
 * @param {Painting} painting
 */
function paint(body, { coat, sky, swarm }) {
  const [centre, edge] = skies[sky] ?? [];
  const figure = [
    `<g stroke="${INK}" stroke-width="30" stroke-linejoin="round">${body.replaceAll("currentColor", INK)}</g>`,
    body.replaceAll("currentColor", coat),
    body.replaceAll("currentColor", "url(#light)"),
  ].join("");
  return [
    OPENING,
    `<radialGradient id="sky" cy=".4" r=".7"><stop stop-color="${centre}"/><stop offset="1" stop-color="${edge}"/></radialGradient>`,
    '<linearGradient id="light" x2="512" y2="512" gradientUnits="userSpaceOnUse">',
    '<stop stop-color="#fff" stop-opacity=".45"/><stop offset=".5" stop-color="#888" stop-opacity="0"/><stop offset="1" stop-opacity=".45"/>',
    '</linearGradient><path d="M0 0h512v512H0z" fill="url(#sky)"/>',
    ...(swarm ? SWARM : ALONE).map((place) => `<g transform="${place}">${figure}</g>`),
    "</svg>\n",
  ].join("");
}

/**
 * @param {string} id
 * @param {(glyph: string) => string | undefined} bodyOf
 * @returns {Promise<string | undefined>} a whole SVG, unless there is no such portrait
 */
export async function portraitOf(id, bodyOf) {
  const drawing = join(FOLDER, `${id}.svg`);
  if (existsSync(drawing)) return readFile(drawing, "utf8");
  const painting = creatures[id];
  const body = painting && bodyOf(painting.glyph);
  return body && paint(body, painting);
}
