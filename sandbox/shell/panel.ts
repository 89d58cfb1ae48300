import { h, icon, present, type Child } from "../core/dom";
import { Hooks } from "../core/hooks";
import { coalesce } from "../core/monitor";
import { changes } from "../core/state";
import { say, type Word } from "./words";

/** Replaces an element's content, keeping the focus on the control with the same `data-key`. */
export function refill(element: HTMLElement, children: Child[]): void {
  const key = element.querySelector<HTMLElement>(":focus")?.dataset.key;
  element.replaceChildren(...present(children));
  if (key) element.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)?.focus();
}

export const button = (word: Word, onclick: () => unknown): HTMLButtonElement =>
  h("button", { type: "button", "data-key": word, onclick }, say(word));

export function iconButton(label: string, name: string, onclick: (event: MouseEvent) => unknown): HTMLButtonElement {
  return h(
    "button",
    { type: "button", class: "icon", title: label, "aria-label": label, "data-key": label, onclick },
    icon(`fa-solid fa-${name}`),
  );
}

interface PanelConfig {
  id: Word;
  /** The name of Foundry's application, which names the render hook. */
  hook: string;
  /** The kinds of document whose changes redraw the panel. */
  watches: string[];
  content: () => Child[];
}

/** A part of the shell, redrawn whole, so that what a system added in its render hook is lost each time. */
export class Panel {
  readonly element: HTMLElement;
  readonly rendered = true;
  readonly #config: PanelConfig;
  readonly #drawSoon = coalesce(() => (this.#pressed ? (this.#stale = true) : this.draw()));
  #pressed = false;
  #stale = false;

  constructor(config: PanelConfig) {
    this.#config = config;
    this.element = h("section", { id: config.id, class: "panel", "aria-label": say(config.id) });
    for (const kind of config.watches) changes.addEventListener(kind, this.#drawSoon);
    // Replacing a button between press and release would lose the click.
    this.element.addEventListener(
      "pointerdown",
      ({ target }) => (this.#pressed = !!(target as Element).closest("button")),
    );
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => this.#release());
  }

  #release(): void {
    if (this.#stale) this.#drawSoon();
    this.#pressed = this.#stale = false;
  }

  draw(): void {
    refill(this.element, this.#config.content());
    Hooks.callAll(`render${this.#config.hook}`, this, this.element, {}, {});
  }

  async render(): Promise<this> {
    this.#drawSoon();
    return this;
  }
}
