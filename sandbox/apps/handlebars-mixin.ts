import { parseHTML } from "../core/dom";
import { deepClone, type Data } from "../shared/data";
import type { ApplicationV2 } from "./application";
import type { RenderOptions } from "./options";
import { loadTemplates, renderTemplate } from "./templates";

interface Part {
  template: string;
  id?: string;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
}

interface PartState {
  focus?: string;
  scrollPositions: [element: Element, top: number, left: number][];
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #descriptors: Record<string, Part> = {};
    readonly parts: Record<string, HTMLElement> = {};

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }
    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }
    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      await loadTemplates(
        Object.values(this.#descriptors).flatMap(({ template, templates = [] }) => [template, ...templates]),
      );
    }
    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const partId of options.parts ?? []) {
        const part = this.#descriptors[partId];
        if (!part) throw new Error(`Part "${partId}" is not a supported template part for ${this.constructor.name}`);
        const html = await renderTemplate(part.template, await this._preparePartContext(partId, context, options));
        const [element, ...others] = parseHTML(html).children;
        if (!element || others.length > 0)
          throw new Error(`Template part "${partId}" must render a single HTML element`);
        const root = document.adoptNode(element as HTMLElement);
        root.dataset.applicationPart = partId;
        if (part.id) root.id = `${this.id}-${part.id}`;
        root.classList.add(...(part.classes ?? []));
        rendered[partId] = root;
      }
      return rendered;
    }

    override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [partId, element] of Object.entries(result as Record<string, HTMLElement>)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${partId}"]`);
        const state: PartState = { scrollPositions: [] };
        if (prior) {
          this._preSyncPartState(partId, element, prior, state);
          prior.replaceWith(element);
          this._syncPartState(partId, element, prior, state);
        } else content.append(element);
        this._attachPartListeners(partId, element, options);
        this.parts[partId] = element;
      }
    }

    /** Focus and scroll are kept. Text that was typed and not yet submitted is not. */
    _preSyncPartState(partId: string, next: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focus = prior.querySelector(":focus");
      // The id is not escaped, the harsher reading: a control whose id holds a dot loses the focus.
      if (focus?.id) state.focus = `#${focus.id}`;
      else if (focus?.getAttribute("name")) state.focus = `${focus.tagName}[name="${focus.getAttribute("name")}"]`;
      for (const selector of this.#descriptors[partId]?.scrollable ?? []) {
        const [before, after] = [prior, next].map((part) => (selector === "" ? part : part.querySelector(selector)));
        if (before && after) state.scrollPositions.push([after, before.scrollTop, before.scrollLeft]);
      }
    }
    _syncPartState(_partId: string, next: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) next.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [element, scrollTop, scrollLeft] of state.scrollPositions)
        Object.assign(element, { scrollTop, scrollLeft });
    }
    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}
  };
}
