import { derivedId } from "../../rules/derived-id";
import { CHOICES } from "../../views/sheet/choices";
import { watchButtons } from "../base/buttons";
import { type Control, isControl, isElement, isTextBox } from "../base/dom";
import { noteSaving } from "../base/problems";
import { activeRules } from "../base/settings";
import { carryState, isInUse, showsSameValues } from "./part-state";
import { saveField, type Sheeted } from "./save-field";
import { enrich, loadPartials, openApps, type Parts, type RenderOptions } from "./windows";

type DocumentSheet = typeof foundry.applications.api.DocumentSheetV2<Sheeted>;
type PartState = foundry.applications.api.HandlebarsApplicationMixin.PartState;
export type SheetContext = foundry.applications.api.DocumentSheetV2.RenderContext<Sheeted>;

/** Past this many characters, a name is set smaller. */
const LONG_NAME = 24;
/** How often, in milliseconds, a part that could not be redrawn is looked at again. */
const RETRY_DELAY = 100;

/** What actor and item sheets do alike: each field saves alone, and a redraw disturbs nobody. */
export function BlessuresSheetMixin(Base: DocumentSheet) {
  return class BlessuresSheet extends foundry.applications.api.HandlebarsApplicationMixin(Base) {
    static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
      classes: ["blessures"],
      window: { resizable: true, contentClasses: ["leaf"] },
      form: { submitOnChange: true },
    };

    /** The markup from which each part was last drawn. */
    readonly #drawn = new Map<string, string>();
    /** Set only while parts are being swapped: what is left to do once they all are. */
    #afterSwap: (() => void)[] | null = null;
    #retry: ReturnType<typeof setTimeout> | undefined;

    protected override async _prepareContext(options: RenderOptions): Promise<SheetContext> {
      // Foundry only tells a sheet of changes once it is drawn, and would miss one that lands while it opens.
      if (options.isFirstRender) this.document.apps[this.id] = this;
      await loadPartials();
      return Object.assign(await super._prepareContext(options), {
        choices: CHOICES,
        on: activeRules().additions,
        isGM: game.user.isGM,
        longName: this.document.name.length > LONG_NAME,
      });
    }

    /** The context of `parts/prose.hbs`. */
    protected async _prepareProse(name: string, source: string, label: string): Promise<object> {
      const { document } = this;
      const html = await enrich(source, { secrets: document.isOwner, relativeTo: document });
      // Foundry's editor may take its text out of the markup, by which a changed part is known.
      return { name, label, html, source, version: derivedId(source) };
    }

    /** Hands Foundry only the parts that have changed. One that is in use waits until it is free. */
    protected override async _renderHTML(context: SheetContext, options: { parts?: string[] }): Promise<Parts> {
      const changed: Parts = {};
      const waiting: HTMLElement[] = [];
      const rendered = (await super._renderHTML(context, options)) as Parts;
      for (const [id, next] of Object.entries(rendered)) {
        const prior = this.element.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        // Foundry disables a reader's controls afterwards, which the markup does not show.
        const markup = `${this.isEditable} ${next.outerHTML}`;
        if (prior && this.#drawn.get(id) === markup && showsSameValues(prior, next)) continue;
        if (prior && isInUse(prior)) waiting.push(prior);
        else {
          changed[id] = next;
          this.#drawn.set(id, markup);
        }
      }
      // Render hooks read this to know what is new.
      options.parts = Object.keys(changed);
      if (waiting.length > 0) this.#renderOnceFree(waiting);
      return changed;
    }

    #renderOnceFree(parts: HTMLElement[]): void {
      clearTimeout(this.#retry);
      this.#retry = setTimeout(
        () => (parts.every(isInUse) ? this.#renderOnceFree(parts) : void this.render()),
        RETRY_DELAY,
      );
    }

    protected override _preSyncPartState(id: string, next: HTMLElement, prior: HTMLElement, state: PartState): void {
      super._preSyncPartState(id, next, prior, state);
      // Foundry would focus the first control of that name, and scroll to it.
      delete state.focus;
      this.#afterSwap?.push(carryState(prior, next));
    }

    /** The focus goes back last, since giving it makes the browser lay out the whole page. */
    protected override _replaceHTML(parts: Parts, content: HTMLElement, options: object): void {
      this.#afterSwap = [];
      try {
        super._replaceHTML(parts, content, options);
        for (const finish of this.#afterSwap) finish();
      } finally {
        this.#afterSwap = null;
      }
    }

    protected override async _onRender(context: SheetContext, options: RenderOptions): Promise<void> {
      await super._onRender(context, options);
      openApps.add(this);
      this.element.querySelector(".leaf")?.classList.toggle("read-only", !this.isEditable);
      // Foundry disables every control of a sheet that one may only read, but these change nothing.
      for (const control of this.element.querySelectorAll("[data-for-readers]")) control.removeAttribute("disabled");
      // Foundry leaves a part in place when it is no longer listed, as after a change of permission.
      const listed = this._configureRenderParts(options);
      for (const part of this.element.querySelectorAll<HTMLElement>("[data-application-part]"))
        if (!Object.hasOwn(listed, part.dataset.applicationPart ?? "")) part.remove();
    }

    protected override _onClose(options: RenderOptions): void {
      super._onClose(options);
      openApps.delete(this);
      clearTimeout(this.#retry);
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      const { element } = this;
      watchButtons(element);
      element.addEventListener("input", ({ target }) => {
        if (isControl(target) && isTextBox(target)) target.toggleAttribute("data-typed", true);
      });
      // The browser fires no `change` for text that was typed in an earlier element, and carried into this one.
      element.addEventListener("focusout", ({ target }) => this.#commitTyped(target));
      element.addEventListener("keydown", (event) => {
        const { key, target, isComposing } = event;
        if (key !== "Enter" || isComposing || !isControl(target) || !isTextBox(target)) return;
        // The name is a text area, so that a long one wraps, but it holds a single line.
        event.preventDefault();
        this.#commitTyped(target);
      });
    }

    #commitTyped(target: EventTarget | null): void {
      if (isElement(target) && target.hasAttribute("data-typed") && isControl(target)) this.#commit(target);
    }

    #commit(control: Control): void {
      // Chromium tells of a change in a box that is merely being taken off the page.
      if (this.#afterSwap) return;
      control.removeAttribute("data-typed");
      if (this.isEditable) noteSaving(this._saveControl(control));
    }

    protected override _onChangeForm(
      config: foundry.applications.api.ApplicationV2.FormConfiguration,
      event: Event,
    ): void {
      // A count's box shows the sum as soon as Enter is pressed, and leaving it must not make that a second change.
      if (isControl(event.target) && isTextBox(event.target) && event.isTrusted) this.#commitTyped(event.target);
      else if (isControl(event.target)) this.#commit(event.target);
      else super._onChangeForm(config, event);
    }

    protected _saveControl(control: Control): Promise<unknown> {
      return saveField(this.document, control);
    }

    /** Fields save themselves, so all that a submission can bring is a picture from Foundry's file picker. */
    protected override _processFormData(
      _event: SubmitEvent | null,
      _form: HTMLFormElement,
      { object: { img } }: foundry.applications.ux.FormDataExtended,
    ): object {
      return img ? { img } : {};
    }
  };
}
