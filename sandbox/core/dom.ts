type Attribute = string | number | boolean | null | undefined | ((event: never) => unknown);
export type Child = Node | string | false | null | undefined;

/** Builds an element. Text stays text, and a function under `onclick` or the like becomes a listener. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), (event) => void value(event as never));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...present(children));
  return element;
}

export const present = (children: Child[]): (Node | string)[] =>
  children.filter((child) => !!child) as (Node | string)[];

export function parseHTML(html: string): DocumentFragment {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

export const icon = (classes: string): HTMLElement => h("i", { class: classes, "aria-hidden": "true" });

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

/** Strips scripts, styles and handlers, as Foundry does from stored HTML and dialog text. */
export function cleanHTML(html: string): string {
  if (!html.includes("<")) return html;
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const element of template.content.querySelectorAll("*")) {
    if (element.matches("script, style, link, meta, base, object, embed, iframe, svg, template")) element.remove();
    for (const name of element.getAttributeNames()) {
      if (name.startsWith("on") || /^\s*javascript:/i.test(element.getAttribute(name) ?? ""))
        element.removeAttribute(name);
    }
  }
  return template.innerHTML;
}

export function startDrag(event: DragEvent, data: unknown): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}
