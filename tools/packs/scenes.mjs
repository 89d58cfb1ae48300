/** The parts of a scene, in the shape of v13. Places are in squares, counted from 0 at the top left. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { ROOT, SYSTEM_ID } from "../lib/paths.mjs";
import { idOf } from "./documents.mjs";

/** @typedef {import("./documents.mjs").Source} Source */
/** @typedef {[column: number, row: number]} Square */

const SQUARE = 100;

// Foundry's walls stop everything unless a sense is set to 0. A `door` of 1 is an ordinary door.
const SEE_THROUGH = { light: 0, sight: 0, sound: 0 };
const WALL_KINDS = { walls: {}, fences: SEE_THROUGH, windows: SEE_THROUGH, doors: { door: 1 } };

/**
 * The straight lines of an SVG path made of the commands M, H and V.
 * @param {string} path
 */
function linesOf(path) {
  let [x, y] = [0, 0];
  return [...path.matchAll(/([a-z])([\d ]*)/gi)].flatMap(([, command, figures = ""]) => {
    const [first = 0, second = 0] = figures.split(" ").map(Number);
    const from = [x, y];
    if (command === "M") [x, y] = [first, second];
    else if (command === "H") x = first;
    else if (command === "V") y = first;
    else throw new Error(`A map's walls are drawn with M, H and V only, not with ${command}.`);
    return command === "M" ? [] : [[...from, x, y]];
  });
}

/**
 * A scene's picture, size and walls. They all come from one drawing, so they cannot disagree.
 * @param {string} name a file of assets/maps
 */
export async function mapOf(name) {
  const drawing = await readFile(join(ROOT, "assets/maps", name), "utf8");
  const [width, height] = (/viewBox="0 0 (\d+) (\d+)"/.exec(drawing) ?? []).slice(1).map(Number);
  const walls = Object.entries(WALL_KINDS).flatMap(([kind, senses]) => {
    const path = new RegExp(`<path id="${kind}" d="([^"]*)"`).exec(drawing)?.[1] ?? "";
    return linesOf(path).map((c, index) => ({ _id: idOf(`${kind}${index}x`), c, ...senses }));
  });
  const src = `systems/${SYSTEM_ID}/maps/${name}`;
  // With no padding, the scene's coordinates are the drawing's.
  return { background: { src }, thumb: src, width, height, padding: 0, grid: { size: SQUARE }, walls };
}

/** @param {Square} square */
const cornerOf = ([column, row]) => ({ x: column * SQUARE, y: row * SQUARE });

/** @param {Square} square */
export const centreOf = ([column, row]) => cornerOf([column + 0.5, row + 0.5]);

/** @type {(corner: Square, columns: number, rows: number) => object} */
export const rectangle = (corner, columns, rows) => ({
  type: "rectangle",
  ...cornerOf(corner),
  width: columns * SQUARE,
  height: rows * SQUARE,
});

/**
 * @param {string} key
 * @param {Source} actor
 * @param {Square} square
 * @param {object} [changes]
 */
export function tokenOf(key, actor, square, changes) {
  // Only a prototype has `appendNumber`.
  const { appendNumber: _, ...prototype } = Object(actor.prototypeToken);
  return { ...prototype, _id: idOf(key), actorId: actor._id, ...cornerOf(square), ...changes };
}
