import type { Data } from "../shared/data";

export interface Point {
  x: number;
  y: number;
}
export interface Offset {
  i: number;
  j: number;
}

const HEX_SPACING = Math.sqrt(3) / 2;
const between = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const range = (from: number, count: number): number[] => Array.from({ length: count }, (_, index) => from + index);

/** What a diagonal step costs under each of `CONST.GRID_DIAGONALS`, given how many there are. */
const DIAGONAL_COSTS: ((count: number) => number)[] = [
  (count) => count,
  (count) => count * Math.SQRT2,
  (count) => count * 1.5,
  (count) => count * 2,
  (count) => count + Math.floor(count / 2),
  (count) => count + Math.ceil(count / 2),
  (count) => count * 2,
];
const ILLEGAL_DIAGONALS = 6;

/** A prepared scene holds one of these in place of its grid's data. This one has no spaces. */
export class Grid {
  readonly type: number;
  readonly size: number;
  readonly distance: number;
  readonly units: string;

  constructor({ type, size, distance, units }: Data) {
    [this.type, this.size, this.distance, this.units] = [Number(type), Number(size), Number(distance), String(units)];
  }
  get isGridless(): boolean {
    return this.type === 0;
  }
  getCenterPoint({ i, j }: Offset): Point {
    return { x: j, y: i };
  }
  testAdjacency(_a: Offset, _b: Offset): boolean {
    return false;
  }
  measurePath(waypoints: Point[]): { distance: number } {
    const legs = waypoints.slice(1).map((end, index) => this.spacesBetween(waypoints[index] ?? end, end));
    return { distance: legs.reduce((total, leg) => total + leg, 0) * this.distance };
  }
  /** The spaces under a token's frame. */
  spacesUnder(_corner: Point, _width: number, _height: number): Offset[] {
    return [];
  }
  protected spacesBetween(a: Point, b: Point): number {
    return between(a, b) / this.size;
  }
}

class SquareGrid extends Grid {
  readonly diagonals: number;

  constructor(data: Data, diagonals: number) {
    super(data);
    this.diagonals = diagonals;
  }
  override getCenterPoint({ i, j }: Offset): Point {
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }
  override testAdjacency(a: Offset, b: Offset): boolean {
    const [rows, columns] = [Math.abs(a.i - b.i), Math.abs(a.j - b.j)];
    return (this.diagonals === ILLEGAL_DIAGONALS ? rows + columns : Math.max(rows, columns)) === 1;
  }
  override spacesUnder({ x, y }: Point, width: number, height: number): Offset[] {
    const along = (start: number, length: number): number[] =>
      range(Math.floor(start / this.size + Math.min(length, 1) / 2), Math.ceil(length));
    return along(y, height).flatMap((i) => along(x, width).map((j) => ({ i, j })));
  }
  protected override spacesBetween(a: Point, b: Point): number {
    const [across, down] = [Math.abs(a.x - b.x) / this.size, Math.abs(a.y - b.y) / this.size];
    // The exact rule measures the straight line, not the steps.
    if (this.diagonals === 1) return Math.hypot(across, down);
    return Math.abs(across - down) + (DIAGONAL_COSTS[this.diagonals]?.(Math.min(across, down)) ?? NaN);
  }
}

/** Types 2 and 3 are in rows, 4 and 5 in columns. The odd lines are shifted in 2 and 4, and the even ones in 3 and 5. */
class HexagonalGrid extends Grid {
  #turned({ x, y }: Point): Point {
    return this.type >= 4 ? { x: y, y: x } : { x, y };
  }
  override getCenterPoint({ i, j }: Offset): Point {
    const { x: place, y: line } = this.#turned({ x: j, y: i });
    const shift = (line + this.type) % 2 === 0 ? 0 : 0.5;
    return this.#turned({ x: (place + shift) * this.size, y: (line + 2 / 3) * HEX_SPACING * this.size });
  }
  override testAdjacency(a: Offset, b: Offset): boolean {
    return this.spacesBetween(this.getCenterPoint(a), this.getCenterPoint(b)) === 1;
  }
  /** A large token is taken for a disc, which gives the usual 1 and 7 spaces for sizes 1 and 3. */
  override spacesUnder({ x, y }: Point, width: number, height: number): Offset[] {
    const { size } = this;
    const middle = { x: x + (width * size) / 2, y: y + (height * size) / 2 };
    const around = (at: number): number[] => range(0, Math.ceil(at / size / HEX_SPACING + Math.max(width, height) + 1));
    const spaces = around(middle.y).flatMap((i) => around(middle.x).map((j) => ({ i, j })));
    const away = (space: Offset): number => between(this.getCenterPoint(space), middle);
    const nearest = Math.min(...spaces.map(away));
    return spaces.filter((space) => away(space) === nearest || away(space) < ((width - 0.5) * size) / 2);
  }
  protected override spacesBetween(a: Point, b: Point): number {
    const { x, y } = this.#turned({ x: Math.abs(a.x - b.x) / this.size, y: Math.abs(a.y - b.y) / this.size });
    const lines = y / HEX_SPACING;
    return Math.round(Math.max(lines, x + lines / 2));
  }
}

export function gridOf(data: Data, diagonals: number): Grid {
  if (data.type === 0) return new Grid(data);
  return data.type === 1 ? new SquareGrid(data, diagonals) : new HexagonalGrid(data);
}
