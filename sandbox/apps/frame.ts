/** A window's chrome: header, dragging, resizing and minimising. */
import { h, icon } from "../core/dom";
import { game } from "../core/state";
import { say } from "../shell/words";
import type { ApplicationV2 } from "./application";

export interface WindowParts {
  header: HTMLElement;
  icon: HTMLElement;
  title: HTMLElement;
  content: HTMLElement;
}

function onDrag(handle: HTMLElement, begin: () => (dx: number, dy: number) => void): void {
  handle.addEventListener("pointerdown", (start) => {
    if (start.button !== 0 || (start.target as Element).closest("button")) return;
    const move = begin();
    const done = new AbortController();
    handle.setPointerCapture(start.pointerId);
    handle.addEventListener("pointermove", ({ x, y }) => move(x - start.x, y - start.y), { signal: done.signal });
    handle.addEventListener("lostpointercapture", () => done.abort(), { once: true });
  });
}

/** The menu of a window's header. It is built once, with the frame, which is the harsher reading. */
function controlsOf(app: ApplicationV2): HTMLElement[] {
  const entries = app
    ._getHeaderControls()
    .map(({ icon: glyph, label, action }) =>
      h("button", { type: "button", "data-action": action }, icon(glyph), game.i18n.localize(label)),
    );
  if (entries.length === 0) return [];
  const menu = h("div", { class: "controls-dropdown", hidden: true }, ...entries);
  const onclick = (): void => void menu.toggleAttribute("hidden");
  menu.addEventListener("click", onclick);
  const toggle = { type: "button", class: "header-control", "aria-label": say("controls"), title: say("controls") };
  return [h("button", { ...toggle, onclick }, icon("fa-solid fa-ellipsis-vertical")), menu];
}

export function buildFrame(app: ApplicationV2, element: HTMLElement): WindowParts {
  const parts = {
    icon: icon("window-icon"),
    title: h("h1", { class: "window-title", id: `${app.id}-window-title` }),
    content: h("section", { class: ["window-content", ...app.options.window.contentClasses].join(" ") }),
  };
  const close = h(
    "button",
    {
      type: "button",
      class: "header-control",
      "data-action": "close",
      "aria-label": say("close"),
      title: say("close"),
    },
    icon("fa-solid fa-xmark"),
  );
  const header = h("div", { class: "window-header" }, parts.icon, parts.title, ...controlsOf(app), close);
  element.append(header, parts.content);
  element.setAttribute("aria-labelledby", parts.title.id);
  if (element.tagName === "DIV") element.role = "dialog";
  header.addEventListener("dblclick", () => void (app.minimized ? app.maximize() : app.minimize()));
  onDrag(header, () => {
    const { left, top } = element.getBoundingClientRect();
    return (dx, dy) => app.setPosition({ left: left + dx, top: top + dy });
  });
  if (app.options.window.resizable) {
    onDrag(element.appendChild(h("div", { class: "window-resize-handle" })), () => {
      const { width, height } = element.getBoundingClientRect();
      return (dx, dy) => app.setPosition({ width: width + dx, height: height + dy });
    });
  }
  return { ...parts, header };
}

export interface Position {
  width?: number | "auto";
  height?: number | "auto";
  left?: number;
  top?: number;
}

/** Sizes the window, centres it the first time, and keeps it on screen. */
export function place(element: HTMLElement, position: Position): void {
  for (const side of ["width", "height"] as const) {
    element.style[side] = typeof position[side] === "number" ? `${position[side]}px` : "";
  }
  const [spareX, spareY] = [innerWidth - element.offsetWidth, innerHeight - element.offsetHeight];
  position.left = Math.max(0, Math.min(position.left ?? spareX / 2, spareX));
  position.top = Math.max(0, Math.min(position.top ?? spareY / 2, spareY));
  Object.assign(element.style, { left: `${position.left}px`, top: `${position.top}px` });
}
