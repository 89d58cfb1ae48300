import { h, icon, present } from "../core/dom";
import { foreign } from "../core/monitor";
import { CONFIG } from "../core/state";
import { say } from "../shell/words";

/** Stands for the rich text editor: it shows the enriched text, and edits its HTML in a plain text area. */
class ProseMirror extends HTMLElement {
  static formAssociated = true;
  static observedAttributes = ["disabled"];
  #value: string | undefined;
  /** The enriched text of a toggled editor. */
  #view: HTMLElement | undefined;
  #area: HTMLTextAreaElement | undefined;
  readonly #pencil = h(
    "button",
    { type: "button", class: "icon toggle", "aria-label": say("edit"), onclick: () => this.#edit() },
    icon("fa-solid fa-pen"),
  );

  get name(): string {
    return this.getAttribute("name") ?? "";
  }
  get value(): string {
    return this.#value ?? this.getAttribute("value") ?? "";
  }
  set value(html: string) {
    this.#value = html;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  get open(): boolean {
    return this.#area !== undefined;
  }

  connectedCallback(): void {
    this.classList.add("editor", "prosemirror");
    if (!this.hasAttribute("toggled")) return this.#edit();
    this.#view ??= h("div", { class: "editor-content" }, ...this.childNodes);
    this.#show();
  }
  /** Taking an open editor off the page, even to move it, saves and closes it. */
  disconnectedCallback(): void {
    this.#save();
  }
  attributeChangedCallback(): void {
    this.#pencil.disabled = this.open || this.hasAttribute("disabled");
  }

  #show(): void {
    this.classList.toggle("active", this.open);
    this.classList.toggle("inactive", !this.open);
    this.attributeChangedCallback();
    const content = this.#area ? [this.#toolbar(), this.#area] : [this.#view];
    this.replaceChildren(...present([...content, this.#view && this.#pencil]));
  }

  /** As in Foundry, these buttons carry a `data-action`, and their clicks go on to the window. */
  #toolbar(): HTMLElement {
    const tool = (action: "bold" | "save", picture: string, onclick: () => void): HTMLElement =>
      h(
        "button",
        { type: "button", class: "icon", "data-action": action, "aria-label": say(action), onclick },
        icon(picture),
      );
    return h(
      "div",
      { class: "editor-menu" },
      tool("bold", "fa-solid fa-bold", () => this.#embolden()),
      tool("save", "fa-solid fa-floppy-disk", () => this.#save()),
    );
  }

  #edit(): void {
    const onchange = (event: Event): void => event.stopPropagation();
    this.#area = h("textarea", { "aria-label": say("edit"), onchange }, this.value);
    this.#show();
    if (this.#view) this.#area.focus();
  }

  #embolden(): void {
    const area = this.#area;
    area?.setRangeText(`<strong>${area.value.slice(area.selectionStart, area.selectionEnd)}</strong>`);
  }

  #save(): void {
    if (!this.#area) return;
    if (this.#area.value !== this.value) this.value = this.#area.value;
    if (!this.#view) return;
    this.#area = undefined;
    this.#show();
  }
}

class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    const enricher = CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"));
    foreign(`Enricher ${enricher?.id}`, () => enricher?.onRender?.(this));
  }
}

export function defineElements(): void {
  customElements.define("prose-mirror", ProseMirror);
  customElements.define("enriched-content", EnrichedContent);
}
