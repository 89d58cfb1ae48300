import { cleanHTML, h, icon, parseHTML } from "../core/dom";
import { game } from "../core/state";
import { asData, asList, type Data } from "../shared/data";
import { say } from "../shell/words";
import { ApplicationV2 } from "./application";
import { FormDataExtended } from "./form-data";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogConfig extends Data {
  rejectClose?: boolean;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  get #buttons(): Button[] {
    return (this.options.buttons ?? []) as Button[];
  }

  override async _renderHTML(): Promise<HTMLFormElement> {
    if (this.#buttons.length === 0) throw new Error("You must define at least one entry in config.buttons");
    const { content = "" } = this.options;
    if (content instanceof Element && (content.tagName !== "DIV" || content.attributes.length > 0)) {
      throw new Error("config.content must be a <div> element with no attributes");
    }
    const html = content instanceof Element ? content.innerHTML : cleanHTML(String(content));
    const preferred = this.#buttons.find((button) => button.default) ?? this.#buttons[0];
    const buttons = this.#buttons.map((button) => {
      const { type = "submit", action, disabled } = button;
      const attributes = {
        type,
        disabled,
        class: button.class,
        "data-action": action,
        autofocus: button === preferred,
      };
      return h("button", attributes, button.icon && icon(button.icon), h("span", {}, game.i18n.localize(button.label)));
    });
    const onsubmit = (event: SubmitEvent) => this._onSubmit(event.submitter as HTMLButtonElement, event);
    const body = h("div", { class: "dialog-content standard-form" }, parseHTML(html));
    return h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off", onsubmit },
      body,
      h("div", { class: "form-footer" }, ...buttons),
    );
  }
  override _replaceHTML(form: unknown, content: HTMLElement): void {
    content.replaceChildren(form as HTMLFormElement);
  }
  override async _onFirstRender(): Promise<void> {
    const dialog = this.element as HTMLDialogElement;
    dialog[this.options.modal ? "showModal" : "show"]();
    this.setPosition({ left: (innerWidth - dialog.offsetWidth) / 2, top: (innerHeight - dialog.offsetHeight) / 2 });
    dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  /** A click answers at once, so the browser's own form validation never runs. */
  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    if (this.#buttons.some(({ action }) => action === target.dataset.action))
      void this._onSubmit(target as HTMLButtonElement, event);
    else super._onClickAction(event, target);
  }
  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    event.preventDefault();
    const button = this.#buttons.find(({ action }) => action === target.dataset.action);
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await (this.options as DialogConfig).submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose = false, render, close, ...config }: DialogConfig = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, answered: DialogV2): Promise<void> => {
        await (config as DialogConfig).submit?.(result, answered);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      dialog.addEventListener("render", (event) => void render?.(event, dialog));
      dialog.render({ force: true }).catch(reject);
    });
  }
  static confirm({ yes, no, ...config }: DialogConfig = {}): Promise<unknown> {
    const buttons = [
      { action: "yes", label: say("yes"), icon: "fa-solid fa-check", callback: () => true, ...asData(yes) },
      {
        action: "no",
        label: say("no"),
        icon: "fa-solid fa-xmark",
        default: true,
        callback: () => false,
        ...asData(no),
      },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...buttons, ...asList(config.buttons)] });
  }
  static prompt({ ok, ...config }: DialogConfig = {}): Promise<unknown> {
    const button = { action: "ok", label: say("confirm"), icon: "fa-solid fa-check", default: true, ...asData(ok) };
    return this.wait({ position: { width: 400 }, ...config, buttons: [button, ...asList(config.buttons)] });
  }
  static input({ ok, ...config }: DialogConfig = {}): Promise<unknown> {
    const callback = (_event: Event, button: HTMLButtonElement) =>
      button.form && new FormDataExtended(button.form).object;
    return this.prompt({ ...config, ok: { callback, ...asData(ok) } });
  }
}
