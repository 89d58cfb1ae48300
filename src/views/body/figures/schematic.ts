/** The figure of a plan that has no drawing: one shape for each part, named, on a grid of three columns. */
import type { Role } from "../../../rules/ids";
import type { Part } from "../../../rules/ruleset";
import { type Figure, moved, type Point, type Region, wholeBody } from "./figure";
import { SHAPES } from "./shapes";

const COLUMN = 79;
const ROW = 70;
/** The first row's middle. The whole body's disc lies above it. */
const TOP = 76;
/** Where a name starts, from the middle of its cell. */
const CAPTION = { x: -39, y: 21 };
/** A longer trunk goes on in rows of three, to keep the figure short. */
const LONGEST_TRUNK = 6;

/** The creature faces the reader, so its right is on the left. */
const RIGHT = -1;
const LEFT = 1;

interface Cell {
  part: Part;
  column: number;
  row: number;
}

/** An id is made from the name that the GM gave, in either language. A spider's odd legs are its right ones. */
function sideOf({ id }: Part): number {
  if (/right|droit|^leg[1357]$/i.test(id)) return RIGHT;
  return /left|gauche|^leg[2468]$/i.test(id) ? LEFT : 0;
}

const below = (cells: Cell[], atLeast: number): number => Math.max(atLeast, ...cells.map(({ row }) => row + 1));

/** Rows of three, the last one centred. */
function abreast(parts: Part[], firstRow: number): Cell[] {
  const sorted = [...parts].sort((a, b) => sideOf(a) - sideOf(b));
  return sorted.map((part, index) => {
    const line = Math.floor(index / 3);
    const inLine = Math.min(3, parts.length - 3 * line);
    return { part, row: firstRow + line, column: (index % 3) - (inLine - 1) / 2 };
  });
}

/** Down both flanks. A limb that names no side goes where there are fewer. */
function flanking(limbs: Part[], firstRow: number): Cell[] {
  const right = limbs.filter((limb) => sideOf(limb) === RIGHT);
  const left = limbs.filter((limb) => sideOf(limb) === LEFT);
  for (const limb of limbs) if (sideOf(limb) === 0) (left.length < right.length ? left : right).push(limb);
  return [
    ...right.map((part, index) => ({ part, column: RIGHT, row: firstRow + index })),
    ...left.map((part, index) => ({ part, column: LEFT, row: firstRow + index })),
  ];
}

function cellsOf(parts: Part[]): Cell[] {
  const having = (...roles: Role[]): Part[] => roles.flatMap((role) => parts.filter((part) => part.role === role));
  const heads = abreast(having("head"), 0);
  const shoulders = below(heads, 0);
  const torso = having("chest", "heart", "abdomen");
  const trunk = torso.slice(0, LONGEST_TRUNK).map((part, index) => ({ part, column: 0, row: shoulders + index }));
  const wings = flanking(having("wing"), shoulders);
  const arms = flanking(having("arm"), below(wings, shoulders));
  // The last pair of legs stands level with the end of the trunk, if the limbs above leave room.
  const legRows = below(flanking(having("leg"), 0), 0);
  const hips = below([...wings, ...arms], Math.max(shoulders, shoulders + trunk.length - legRows));
  const upper = [...heads, ...trunk, ...wings, ...arms, ...flanking(having("leg"), hips)];
  const rest = [...torso.slice(LONGEST_TRUNK), ...having("tail")];
  return [...upper, ...abreast(rest, rest.length === 1 ? below(trunk, shoulders) : below(upper, 0))];
}

const middleOf = ({ column, row }: Cell): Point => ({ x: column * COLUMN, y: TOP + row * ROW });

function regionOf(cell: Cell): Region {
  const middle = middleOf(cell);
  const flip = cell.column > 0 ? -1 : 1;
  const shape = { location: cell.part.id, anchor: { x: 0, y: 0 }, label: { x: -24, y: -14 }, scar: { x: 19, y: -9 } };
  return {
    ...moved({ ...shape, ...SHAPES[cell.part.role] }, ({ x, y }) => ({ x: middle.x + flip * x, y: middle.y + y })),
    caption: { x: middle.x + CAPTION.x, y: middle.y + CAPTION.y },
  };
}

/** A spine, and a rib to each part beside it. The spine breaks off where a name may be written. */
function skeletonOf(cells: Cell[], rows: number): string {
  const ribs = cells.map(middleOf).map(({ x, y }) => `M0 ${y}H${x}`);
  const spine = Array.from({ length: rows - 1 }, (_, row) => {
    const y = TOP + row * ROW;
    const named = cells.some((cell) => cell.row === row && Math.abs(cell.column) < 1);
    return named ? `M0 ${y}v${CAPTION.y}M0 ${y + ROW}v-32` : `M0 ${y}v${ROW}`;
  });
  return [...ribs, ...spine].join("");
}

export function schematic(parts: Part[]): Figure {
  const cells = cellsOf(parts);
  const rows = below(cells, 1);
  return {
    height: TOP + rows * ROW - 20,
    sides: [
      { side: "right", x: -COLUMN, y: 32 },
      { side: "left", x: COLUMN, y: 32 },
    ],
    regions: [...cells.map(regionOf), wholeBody({ x: 0, y: 22 })],
    skeleton: skeletonOf(cells, rows),
  };
}
