import { CONST } from "../core/const";
import { h } from "../core/dom";
import { fail } from "../core/monitor";
import { isV14 } from "../core/page";
import { getProperty } from "../core/utils";
import type { ActiveEffect } from "../documents/active-effect";
import { canvas } from "./canvas";
import type { Token } from "./token";
import { say } from "./words";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function drawnEffects({ actor }: Token): ActiveEffect[] {
  if (!actor) return [];
  if (!isV14) return actor.temporaryEffects;
  return actor.appliedEffects.filter(({ showIcon, isTemporary }) => showIcon === 2 || (showIcon === 1 && isTemporary));
}

function effectIcon(effect: ActiveEffect, overlay: boolean): HTMLElement {
  const onerror = (): void => fail(`The status icon ${effect.img} did not load`);
  const status = [...effect.statuses].join(" ");
  return h("img", {
    class: overlay ? "status overlay" : "status",
    src: effect.img,
    alt: effect.name,
    title: effect.name,
    "data-status": status,
    draggable: "false",
    onerror,
  });
}

function bar({ document, controlled, isOwner }: Token): HTMLElement | false {
  const { CONTROL, OWNER_HOVER, HOVER, OWNER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const shown = {
    [CONTROL]: controlled,
    [OWNER_HOVER]: controlled,
    [HOVER]: controlled,
    [OWNER]: isOwner,
    [ALWAYS]: true,
  };
  const { type, value, max } = (shown[document.displayBars] && document.getBarAttribute("bar1")) || {};
  return (
    type === "bar" &&
    Number(max) > 0 &&
    h("meter", { class: "bar", value: Number(value), max: Number(max), "aria-hidden": "true" })
  );
}

function build(token: Token): HTMLElement {
  const { document, x, y, w, isTargeted } = token;
  const effects = drawnEffects(token).filter(({ img }) => img);
  const overlay = effects.findLast((effect) => getProperty(effect.flags, "core.overlay"));
  const target = (event: MouseEvent | KeyboardEvent): void => {
    event.preventDefault();
    token.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey });
  };
  const showHud = (event: MouseEvent | KeyboardEvent): unknown => {
    if (!token.isOwner) return target(event);
    event.preventDefault();
    const { hud } = canvas.tokens;
    return hud.object === token ? hud.close() : token.control({ releaseOthers: !event.shiftKey }) && hud.bind(token);
  };
  const open = (): unknown => token.actor?.visible && token.actor.sheet?.render({ force: true });
  const onkeydown = (event: KeyboardEvent): unknown => {
    if (event.key.toLowerCase() === "t") return target(event);
    if (event.key === "Enter") return open();
    const [dx, dy] = ARROWS[event.key] ?? [];
    if (dx === undefined || dy === undefined || !token.isOwner) return undefined;
    event.preventDefault();
    return document.update({ x: token.x + dx * token.scene.grid.size, y: token.y + dy * token.scene.grid.size });
  };
  return h(
    "button",
    {
      type: "button",
      class: ["token", isTargeted && "targeted", document.hidden && "concealed"].filter(Boolean).join(" "),
      style: `--x:${x};--y:${y};--w:${w};--h:${token.h}`,
      "data-key": token.id,
      "data-token-id": token.id,
      "aria-pressed": String(token.controlled),
      "aria-description": isTargeted && say("targeted"),
      onclick: (event: MouseEvent) => token.control({ releaseOthers: !event.shiftKey }),
      ondblclick: open,
      oncontextmenu: showHud,
      onkeydown,
    },
    h("img", { class: "portrait", src: document.texture.src ?? CONST.DEFAULT_TOKEN, alt: "", draggable: "false" }),
    h("span", { class: "nameplate" }, token.name),
    h(
      "span",
      { class: "statuses" },
      ...effects.filter((effect) => effect !== overlay).map((effect) => effectIcon(effect, false)),
    ),
    overlay && effectIcon(overlay, true),
    bar(token),
  );
}

const elements = new WeakMap<Token, HTMLElement>();

/** A token keeps its element, so that a redraw never interrupts a click or takes the focus. */
export function tokenView(token: Token): HTMLElement {
  const fresh = build(token);
  const element = elements.get(token) ?? fresh;
  elements.set(token, element);
  if (element.isEqualNode(fresh)) return element;
  element.removeAttribute("aria-description");
  for (const { name, value } of fresh.attributes) element.setAttribute(name, value);
  element.replaceChildren(...fresh.childNodes);
  return element;
}
