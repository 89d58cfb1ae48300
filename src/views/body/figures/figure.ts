import type { Location } from "../../../rules/ids";

export interface Point {
  x: number;
  y: number;
}

export interface Region {
  location: Location;
  /** SVG path data: the part itself, the fine lines on it, and what is filled with ink, such as an eye. */
  outline: string;
  detail?: string;
  solid?: string;
  /** Where the wound is drawn, where its malus is written, and where a mark is drawn. */
  anchor: Point;
  label: Point;
  scar: Point;
  /** The top left corner of the part's name, on a figure whose shapes do not say enough. */
  caption?: Point;
}

/** A drawing that runs from x = −118 to 118, and from y = 0 to its height. */
export interface Figure {
  height: number;
  /** Where to write which side is the creature's own right, and which its left. */
  sides: (Point & { side: "right" | "left" })[];
  /** Later regions lie on top. */
  regions: Region[];
  /** Lines that join the regions, drawn behind them. */
  skeleton?: string;
}

const PAIR = /(-?[\d.]+) ?(-?[\d.]+)/g;

/** Moves every point of a region. Its paths must be made of absolute points alone: M, L, Q, C and Z. */
export function moved(region: Region, move: (point: Point) => Point): Region {
  const redraw = (path = ""): string =>
    path.replaceAll(PAIR, (_, across: string, down: string) => {
      const { x, y } = move({ x: Number(across), y: Number(down) });
      return ` ${x} ${y}`;
    });
  return {
    location: region.location,
    outline: redraw(region.outline),
    detail: redraw(region.detail),
    solid: redraw(region.solid),
    anchor: move(region.anchor),
    label: move(region.label),
    scar: move(region.scar),
  };
}

/** A limb, and its mirror image on the other side of the spine. */
export const withTwin = (twin: Location, region: Region): Region[] => [
  region,
  { ...moved(region, ({ x, y }) => ({ x: -x, y })), location: twin },
];

/** The disc beside a figure that takes the wounds of no part in particular. Its name is written in it. */
export function wholeBody({ x, y }: Point): Region {
  return {
    location: "general",
    outline: `M${x} ${y - 21}a21 21 0 1 1 0 42a21 21 0 1 1 0 -42Z`,
    anchor: { x, y },
    label: { x: x > 0 ? x - 39 : x + 39, y: y - 12 },
    scar: { x, y: y + 26 },
  };
}
