import { h, icon } from "../core/dom";
import { foreign } from "../core/monitor";
import { CONFIG } from "../core/state";
import { say } from "../shell/words";

/** Stands for the rich text editor: it shows the enriched text, and edits its HTML in a plain text area. */
class ProseMirror extends HTMLElement {
  static formAssociated = true;
  #value: string | undefined;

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

  connectedCallback(): void {
    if (this.classList.contains("prosemirror")) return;
    this.classList.add("editor", "prosemirror");
    if (!this.hasAttribute("toggled")) return this.#edit();
    const view = h("div", { class: "editor-content" }, ...this.childNodes);
    const onclick = (): void => {
      this.#edit(view);
      this.querySelector("textarea")?.focus();
    };
    const toggle = h(
      "button",
      { type: "button", class: "icon toggle", "aria-label": say("edit"), onclick },
      icon("fa-solid fa-pen"),
    );
    toggle.disabled = this.hasAttribute("disabled");
    this.append(view, toggle);
  }

  #edit(view?: HTMLElement): void {
    const before = [...this.childNodes];
    const area = h(
      "textarea",
      { "aria-label": say("edit"), onchange: (event: Event) => event.stopPropagation() },
      this.value,
    );
    const onclick = (): void => {
      if (view) this.replaceChildren(...before);
      this.value = area.value;
    };
    this.replaceChildren(area, h("button", { type: "button", "data-save": true, onclick }, say("save")));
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
