import { h, icon, parseHTML } from "../core/dom";
import { fail } from "../core/monitor";
import { CONFIG } from "../core/state";
import { fromUuid } from "../core/uuid";
import type { Document } from "../documents/document";
import { asData, type Data } from "../shared/data";

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpMatchArray, options: Data) => Promise<HTMLElement | null> | HTMLElement | null;
  onRender?: (element: HTMLElement) => unknown;
}

const contentLinks: Enricher = {
  pattern: /@UUID\[([^#\]]+)(?:#[^\]]+)?\](?:\{([^}]+)\})?/g,
  async enricher([, uuid, label], { relativeTo }) {
    const linked = await fromUuid(uuid, { relative: relativeTo as Document | undefined });
    if (!linked) return h("a", { class: "content-link broken" }, icon("fa-solid fa-link-slash"), label ?? uuid);
    const attributes = {
      draggable: "true",
      "data-link": true,
      "data-uuid": linked.uuid,
      "data-type": linked.documentName,
    };
    return h("a", { class: "content-link", ...attributes }, icon("fa-solid fa-link"), label ?? linked.name);
  },
};

async function enrich(root: Node, { id, pattern, enricher, onRender }: Enricher, options: Data): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(pattern)].toReversed()) {
      let element = await enricher(match, options);
      if (!element) continue;
      if (id && onRender) {
        const wrapper = document.createElement("enriched-content");
        wrapper.setAttribute("enricher", id);
        wrapper.append(element);
        element = wrapper;
      }
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(element);
    }
  }
}

export class TextEditor {
  static get implementation(): typeof TextEditor {
    return CONFIG.ux.TextEditor;
  }
  static async enrichHTML(content: string | null | undefined, options: Data = {}): Promise<string> {
    const root = h("div", {}, parseHTML(content ?? ""));
    if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const enricher of [contentLinks, ...CONFIG.TextEditor.enrichers])
      await enrich(root, enricher, options).catch(fail);
    return root.innerHTML;
  }
  static getDragEventData(event: DragEvent): Data {
    try {
      return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
    } catch {
      return {};
    }
  }
}
