import { h } from "../core/dom";
import { CONFIG, game } from "../core/state";
import type { Token } from "./token";

interface Style {
  color: unknown;
  alpha: number;
  width?: number;
}

interface Waypoint {
  x: number;
  y: number;
  action: string;
  stage: string;
  unreachable: boolean;
  previous: Waypoint | null;
  measurement: { distance: number; cost: number; spaces: number };
}

export class TokenRuler {
  readonly token: Token;

  constructor(token: Token) {
    this.token = token;
  }
  _getSegmentStyle(_waypoint: Waypoint): Style {
    return { width: 4, color: game.user.color, alpha: 1 };
  }
  _getGridHighlightStyle(_waypoint: Waypoint, _offset: { i: number; j: number; k: number }): Style {
    return { color: game.user.color, alpha: 0.5 };
  }
}

const cssColor = (color: unknown): string =>
  typeof color === "number" ? `#${color.toString(16).padStart(6, "0")}` : String(color);

/** One square for each step of a straight move, coloured by the configured ruler class. */
export function measureMove(token: Token, to: { x: number; y: number }): HTMLElement[] {
  const ruler = new CONFIG.Token.rulerClass(token);
  const { size, distance: unit, units } = token.scene.grid;
  const [columns, rows] = [Math.floor(to.x / size) - token.x / size, Math.floor(to.y / size) - token.y / size];
  const steps = Math.round(Math.max(Math.abs(columns), Math.abs(rows)));
  let previous: Waypoint | null = null;
  return Array.from({ length: steps + 1 }, (_, spaces) => {
    const [dx, dy] = [columns, rows].map((span) => Math.round((span * spaces) / (steps || 1))) as [number, number];
    const [x, y, cost] = [token.x + dx * size, token.y + dy * size, Math.hypot(dx, dy) * unit];
    const measurement = { distance: cost, cost, spaces };
    const waypoint = (previous = { x, y, action: "walk", stage: "planned", unreachable: false, previous, measurement });
    const fill = cssColor(ruler._getGridHighlightStyle(waypoint, { i: y / size, j: x / size, k: 0 }).color);
    const line = cssColor(ruler._getSegmentStyle(waypoint).color);
    const style = `--x:${x};--y:${y};--w:${size};--h:${size};--fill:${fill};--line:${line}`;
    const label =
      spaces === steps &&
      h("span", {}, `${cost.toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 })} ${units}`);
    return h("div", { class: "ruler-step", style, "data-cost": cost, "data-color": fill }, label);
  });
}
