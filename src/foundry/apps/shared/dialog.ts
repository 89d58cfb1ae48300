import type { Phrase } from "../../../views/phrase";
import { CHOICES } from "../../../views/sheet/choices";
import { attemptOnce } from "../../problems";
import { openApps } from "../open-apps";
import { isCheckbox, isControl, type Control } from "./dom";
import { loadPartials } from "./partials";
import { patchParts, type Parts, type RenderOptions } from "./patch";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Context = foundry.applications.api.ApplicationV2.RenderContext;

const ACTOR_HOOKS = ["createActor", "updateActor", "deleteActor", "createItem", "updateItem", "deleteItem"] as const;
const REDRAW_DELAY = 30;

const shown = new Map<string, BlessuresDialog>();

/**
 * A small form that is redrawn as one answers it, and as the world changes under it.
 * Foundry names hooks after classes, and modules expect jQuery from `renderDialog`: hence the prefix.
 */
export abstract class BlessuresDialog extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    tag: "form",
    classes: ["blessures", "blessures-dialog"],
    position: { width: 440 },
    form: { handler: BlessuresDialog.#onSubmit },
  };

  /** Only what the user has touched, by the name of its control. The rest follows its default. */
  protected readonly answers = new Map<string, string>();
  #unhook: (() => void)[] = [];

  /** Opening a dialog on the same subject again replaces the first. */
  protected abstract get subject(): string;
  protected abstract view(): object;
  /** Does what a button says; the form's own submission is "confirm". True closes the dialog. */
  protected abstract perform(action: string, button: HTMLElement, override: boolean): Promise<boolean>;

  async open(): Promise<void> {
    const earlier = shown.get(this.subject);
    shown.set(this.subject, this);
    if (earlier !== this) await earlier?.close({ animate: false });
    await this.render({ force: true });
  }

  protected ticked(name: string, usually: boolean): boolean {
    return this.answers.has(name) ? this.answers.get(name) === "true" : usually;
  }

  protected chosen<Id extends string, Usual>(name: string, ids: readonly Id[], usually: Usual): Id | Usual {
    return ids.find((id) => id === this.answers.get(name)) ?? usually;
  }

  /** Sends the user back to the first answer that was refused. False if there is none. */
  protected pointsAt(problems: Record<string, Phrase | undefined>): boolean {
    const name = Object.keys(problems).find((key) => problems[key]);
    if (name) this.element.querySelector<HTMLElement>(`[name="${name}"]`)?.focus();
    return name !== undefined;
  }

  protected answer(control: Control): void {
    this.answers.set(control.name, isCheckbox(control) ? String(control.checked) : control.value);
    void this.render();
  }

  static async #onSubmit(this: BlessuresDialog): Promise<void> {
    const button = this.element.querySelector<HTMLElement>("button[type='submit']");
    if (button) await this.#press("confirm", button);
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button === 0) void this.#press(target.dataset.action ?? "", target);
  }

  #press(action: string, button: HTMLElement): Promise<void> {
    return attemptOnce(button, `${this.id} ${action}`, async (override) => {
      if (await this.perform(action, button, override)) await this.close();
      else await this.render();
    });
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    await loadPartials();
    const context = await super._prepareContext(options);
    return Object.assign(context, { rootId: this.id, choices: CHOICES, isGM: game.user.isGM }, this.view());
  }

  protected override _replaceHTML(parts: Parts, content: HTMLElement, options: object): void {
    if (!patchParts(parts, content)) super._replaceHTML(parts, content, options);
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    openApps.add(this);
    // A rest updates a whole world of actors, one hook each.
    const redraw = foundry.utils.debounce(() => void this.render(), REDRAW_DELAY);
    this.#unhook = ACTOR_HOOKS.map((hook) => {
      const id = Hooks.on(hook, () => redraw());
      return () => Hooks.off(hook, id);
    });
    this.element.addEventListener("input", ({ target }) => isControl(target) && this.answer(target));
    this.element.querySelector<HTMLElement>("[data-first-focus]")?.focus();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    openApps.delete(this);
    if (shown.get(this.subject) === this) shown.delete(this.subject);
    for (const unhook of this.#unhook) unhook();
  }
}
