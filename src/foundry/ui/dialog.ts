import morphdom from "morphdom";
import type { Phrase } from "../../views/phrase";
import { CHOICES } from "../../views/sheet/choices";
import { type Control, isCheckbox, isControl, isElement, isTextBox } from "../base/dom";
import { attemptOnce } from "../base/problems";
import { activeRules } from "../base/settings";
import {
  BlessuresWindow,
  type Context,
  followWorld,
  loadPartials,
  openApps,
  type Parts,
  type RenderOptions,
} from "./windows";

export type DialogOptions = foundry.applications.api.ApplicationV2.DefaultOptions;

/**
 * A small form that is redrawn as one answers it, and as the world changes under it.
 * Foundry names hooks after classes, and modules expect jQuery from `renderDialog`: hence the prefix.
 */
export abstract class BlessuresDialog extends BlessuresWindow {
  static override DEFAULT_OPTIONS: DialogOptions = {
    tag: "form",
    classes: ["blessures", "blessures-dialog"],
    position: { width: 440 },
    form: { handler: BlessuresDialog.#onSubmit },
  };

  /** Only what the user has touched, by the name of its control. The rest follows its default. */
  protected readonly answers = new Map<string, string>();
  #unfollow: (() => void) | undefined;

  protected abstract view(): object;
  /** What submitting the form does, in a dialog that has a submit button. Other buttons are in `actions`. */
  protected confirm?(override: boolean): Promise<unknown>;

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
    if (button) await attemptOnce(button, `${this.id} confirm`, async (override) => this.confirm?.(override));
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    await loadPartials();
    const context = await super._prepareContext(options);
    return Object.assign(
      context,
      { rootId: this.id, choices: CHOICES, on: activeRules().additions, isGM: game.user.isGM },
      this.view(),
    );
  }

  protected override _replaceHTML(parts: Parts, content: HTMLElement, options: object): void {
    const old = content.querySelector<HTMLElement>("[data-application-part='form']");
    if (old && parts.form) patch(old, parts.form);
    else super._replaceHTML(parts, content, options);
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    openApps.add(this);
    this.#unfollow = followWorld(this);
    this.element.addEventListener("input", ({ target }) => isControl(target) && this.answer(target));
    this.element.querySelector<HTMLElement>("[data-first-focus]")?.focus();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    openApps.delete(this);
    this.#unfollow?.();
  }
}

const keyOf = (node: Node): string | undefined =>
  isElement(node) ? (node.getAttribute("data-key") ?? node.getAttribute("id") ?? undefined) : undefined;

function needsUpdate(old: HTMLElement, next: HTMLElement): boolean {
  // What a control holds is not in its markup.
  if (old.isEqualNode(next) && !old.matches("option, input, select, textarea, :has(input, select, textarea)"))
    return false;
  if (isTextBox(old) && isTextBox(next) && old.matches(":focus") && old.value !== old.defaultValue)
    next.value = old.value;
  return true;
}

/** Makes an element like another, and keeps those of its children that are still there. */
export function patch(old: HTMLElement, next: HTMLElement): void {
  const focused = old.querySelector<HTMLElement>(":focus");
  morphdom(old, next, { getNodeKey: keyOf, onBeforeElUpdated: needsUpdate });
  // An element that was moved, as when a list is sorted again, has lost the focus.
  if (focused?.isConnected && !focused.matches(":focus")) focused.focus({ preventScroll: true });
}
