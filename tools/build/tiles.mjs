const SIZE = 512;
const GLYPH_COLOUR = "#fbf3e4";
const RIM = 'stroke="#d9ccb4" stroke-width="16" stroke-linejoin="round"';
export const OPENING = `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}" viewBox="0 0 ${SIZE} ${SIZE}">`;

/** Each tile's outline, and the centre and size of the square that its glyph fills. */
const TILES = {
  square: {
    path: "M96 16h320a80 80 0 0 1 80 80v320a80 80 0 0 1-80 80H96a80 80 0 0 1-80-80V96a80 80 0 0 1 80-80z",
    y: 256,
    size: 400,
  },
  circle: { path: "M256 16a240 240 0 0 1 0 480 240 240 0 0 1 0-480z", y: 256, size: 340 },
  drop: { path: "M256 16C320 100 456 180 456 306a200 190 0 0 1-400 0C56 180 192 100 256 16z", y: 306, size: 270 },
  triangle: { path: "M16 36h480v40L276 496h-40L16 76z", y: 184, size: 250 },
  diamond: { path: "M236 16h40l220 220v40L276 496h-40L16 276v-40z", y: 256, size: 280 },
  shield: { path: "M36 20h440v270L256 496 36 290z", y: 216, size: 320 },
  burst: {
    path: "M256 12l68 80 105-9-9 105 80 68-80 68 9 105-105-9-68 80-68-80-105 9 9-105-80-68 80-68-9-105 105 9z",
    y: 256,
    size: 290,
  },
};

/** @typedef {{ colour: string, tile: keyof typeof TILES }} Look */

/**
 * A light glyph on a dark tile with a light rim, which reads on any map and in either theme. Foundry's canvas needs the
 * explicit width and height to load an SVG as a texture.
 * @param {string} glyph SVG elements drawn in `currentColor` on a 512-unit square
 * @param {Look} [look]
 */
export function drawIcon(glyph, { colour, tile } = { colour: "#2e2622", tile: "square" }) {
  const { path, y, size } = TILES[tile];
  const placement = `translate(${(SIZE - size) / 2} ${y - size / 2}) scale(${size / SIZE})`;
  return [
    OPENING,
    `<path d="${path}" fill="${colour}" ${RIM}/>`,
    `<g transform="${placement}">${glyph.replaceAll("currentColor", GLYPH_COLOUR)}</g>`,
    "</svg>\n",
  ].join("");
}

/**
 * A portrait cut to a disc, with the same rim as the icons.
 * @param {string} portrait a whole SVG of the same size
 */
export function drawToken(portrait) {
  const { path } = TILES.circle;
  return [
    OPENING,
    `<clipPath id="disc"><path d="${path}"/></clipPath>`,
    `<g clip-path="url(#disc)">${portrait}</g>`,
    `<path d="${path}" fill="none" ${RIM}/>`,
    "</svg>\n",
  ].join("");
}
