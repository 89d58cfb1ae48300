import { TextEditor } from "../apps/text-editor";
import { closest, h } from "../core/dom";
import { Hooks } from "../core/hooks";
import { coalesce, track } from "../core/monitor";
import { changes, game } from "../core/state";
import { Actor } from "../documents/actor";
import { canvas, type ScrollingText } from "./canvas";
import { refill } from "./panel";
import { measureMove } from "./ruler";
import { tokenView } from "./token-view";

/** Benchmarks place thousands of tokens; drawing them all would only measure the sandbox. */
const MOST_TOKENS_DRAWN = 200;

type Point = { x: number; y: number };

const tokens = h("div", { class: "tokens" });
const ruler = h("div", { class: "ruler" });
const board = h("div", { id: "board", class: "themed theme-dark" }, ruler, tokens);

/** It lies over the board, and is not cut off at its edges. */
const hud = h("div", { id: "hud" });

function pointOf({ clientX, clientY }: MouseEvent): Point {
  const { left, top, width } = board.getBoundingClientRect();
  const scale = (canvas.scene?.width ?? width) / width;
  return { x: (clientX - left) * scale, y: (clientY - top) * scale };
}

function snap({ x, y }: Point): Point {
  const { width = 0, height = 0, grid: { size } = { size: 1 } } = canvas.scene ?? {};
  const onGrid = (value: number, limit: number): number =>
    Math.floor(Math.max(0, Math.min(value, limit - 1)) / size) * size;
  return { x: onGrid(x, width), y: onGrid(y, height) };
}

export async function placeActor(actor: Actor, at?: Point): Promise<void> {
  const { scene } = canvas;
  if (!scene || !game.user.can("TOKEN_CREATE")) return;
  const local = actor.inCompendium
    ? ((await Actor.create(game.actors.fromCompendium(actor, { clearFolder: true }))) as Actor)
    : actor;
  const { size } = scene.grid;
  const squares = Array.from({ length: 96 }, (_, index) => ({
    x: (index % 12) * size,
    y: (1 + Math.floor(index / 12)) * size,
  }));
  const free = squares.find((square) => !scene.tokens.some(({ x, y }) => x === square.x && y === square.y));
  const token = await local.getTokenDocument(snap(at ?? free ?? { x: 0, y: 0 }));
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

async function onDrop(event: DragEvent): Promise<void> {
  event.preventDefault();
  const point = pointOf(event);
  const data = Object.assign(TextEditor.getDragEventData(event), point);
  if (!data.type || !Hooks.call("dropCanvasData", canvas, data, event)) return;
  if (data.type === "Actor") await placeActor((await Actor.fromDropData(data)) as Actor, point);
}

/** Dragging a token shows the ruler, and letting go moves it. */
function onPointerDown(start: PointerEvent): void {
  const token = canvas.tokens.get(closest(start, ".token")?.dataset.tokenId ?? "");
  if (!token && start.button === 0) canvas.tokens.releaseAll();
  if (!token?.isOwner || start.button !== 0) return;
  const drag = new AbortController();
  const { signal } = drag;
  const moved = (event: MouseEvent): boolean => Math.hypot(event.x - start.x, event.y - start.y) > 8;
  addEventListener(
    "pointermove",
    (event) => moved(event) && ruler.replaceChildren(...measureMove(token, snap(pointOf(event)))),
    { signal },
  );
  const onUp = (event: PointerEvent): void => {
    drag.abort();
    ruler.replaceChildren();
    if (moved(event)) void token.document.update(snap(pointOf(event)));
  };
  addEventListener("pointerup", onUp, { signal });
}

function float(event: Event): void {
  const { x, y, text } = (event as CustomEvent<ScrollingText>).detail;
  const element = board.appendChild(
    h("div", { class: "scrolling-text", style: `--x:${x};--y:${y}`, "aria-hidden": "true" }, text),
  );
  setTimeout(() => element.remove(), 2000);
}

/** With token vision, a player sees the map only through a token of theirs that has sight. */
function isUnseen(): boolean {
  if (game.user.isGM || !canvas.scene?.tokenVision) return false;
  return !canvas.tokens.placeables.some(({ isOwner, document }) => isOwner && document.sight.enabled);
}

function draw(): void {
  board.classList.toggle("unseen", isUnseen());
  const { width = 1200, height = 900, grid } = canvas.scene ?? {};
  board.style.cssText = hud.style.cssText = `--width:${width};--height:${height};--grid:${grid?.size ?? 100}`;
  const picture = (canvas.scene?.firstLevel ?? canvas.scene)?.background?.src;
  if (picture) board.style.setProperty("--picture", `url("/${encodeURI(picture)}")`);
  const views = canvas.tokens.placeables
    .filter(({ visible }) => visible)
    .slice(0, MOST_TOKENS_DRAWN)
    .map(tokenView);
  if (views.length !== tokens.children.length || views.some((view) => !view.isConnected)) refill(tokens, views);
}

export function createSceneView(): HTMLElement {
  const redraw = coalesce(draw);
  for (const kind of ["Canvas", "Scene", "Level", "Token", "Actor", "Item", "ActiveEffect", "Setting"])
    changes.addEventListener(kind, redraw);
  changes.addEventListener("ScrollingText", float);
  board.addEventListener("pointerdown", onPointerDown);
  board.addEventListener("dragover", (event) => event.preventDefault());
  board.addEventListener("drop", (event) => void track(onDrop(event)));
  return h("div", { class: "board-frame" }, board, hud);
}
