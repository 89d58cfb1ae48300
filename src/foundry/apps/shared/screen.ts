import { CHOICES } from "../../../views/sheet/choices";
import { attemptOnce } from "../../problems";
import { openApps } from "../open-apps";
import { isControl, isElement, pressByKeyboard, type Control } from "./dom";
import { loadPartials } from "./partials";
import { patchParts } from "./patch";
import { saveField, type Sheeted } from "./save-field";

/** Past this many characters, a name is set smaller. */
const LONG_NAME = 24;

export interface Sheet<Document extends Sheeted> {
  readonly document: Document;
  readonly element: HTMLElement;
  readonly isEditable: boolean;
  render(): Promise<unknown>;
  addEventListener(type: string, listener: () => void): void;
}

export interface Click {
  event: PointerEvent;
  button: HTMLElement;
  override: boolean;
}

/** What actor and item sheets do alike. */
export abstract class Screen<Document extends Sheeted> {
  readonly patch = patchParts;

  #listening: HTMLElement | undefined;

  constructor(readonly sheet: Sheet<Document>) {
    sheet.addEventListener("render", () => this.#rendered());
    sheet.addEventListener("close", () => openApps.delete(sheet));
  }

  protected abstract view(): Promise<object>;
  protected abstract perform(action: string, click: Click): Promise<unknown>;

  async context(): Promise<object> {
    await loadPartials();
    return {
      choices: CHOICES,
      isGM: game.user.isGM,
      longName: this.sheet.document.name.length > LONG_NAME,
      ...(await this.view()),
    };
  }

  protected async prose(name: string, source: string, label: string): Promise<object> {
    const { document, isEditable } = this.sheet;
    const { implementation: editor } = foundry.applications.ux.TextEditor;
    const html = await editor.enrichHTML(source, { secrets: document.isOwner, relativeTo: document });
    // The editor is rebuilt only when `version` changes. Secrets must not reach a reader's page through it.
    return { name, label, html, source, version: isEditable ? `owner ${source}` : html };
  }

  #rendered(): void {
    openApps.add(this.sheet);
    const { element } = this.sheet;
    // Foundry disables every control of a sheet that one may only read, but these change nothing.
    for (const control of element.querySelectorAll("[data-for-readers]")) control.removeAttribute("disabled");
    // A sheet that is closed and opened again has a new frame.
    if (element !== this.#listening) this.listen((this.#listening = element));
  }

  protected listen(element: HTMLElement): void {
    element.addEventListener("keydown", (event) => {
      pressByKeyboard(event);
      // The name is a text area, so that a long one wraps, but it holds a single line.
      if (event.key !== "Enter" || !isElement(event.target) || !event.target.matches("textarea.name")) return;
      event.preventDefault();
      event.target.blur();
    });
  }

  async act(event: PointerEvent, button: HTMLElement): Promise<void> {
    const { action = "" } = button.dataset;
    const key = [
      this.sheet.document.uuid,
      button.closest("[data-key]")?.getAttribute("data-key"),
      ...Object.values(button.dataset),
    ];
    await attemptOnce(button, key.join(" "), (override) => this.perform(action, { event, button, override }));
  }

  /** False for a change that is not ours, such as revealing a secret. */
  change({ target }: Event): boolean {
    if (!isControl(target)) return false;
    if (this.sheet.isEditable) void this.save(target);
    return true;
  }

  protected save(control: Control): Promise<unknown> {
    return saveField(this.sheet.document, control);
  }

  /** Fields save themselves, so all that a submission can bring is a picture from Foundry's file picker. */
  async submit(): Promise<void> {
    const { document, element, isEditable } = this.sheet;
    const img = element.querySelector("img[data-edit='img']")?.getAttribute("src");
    if (isEditable && img && img !== document.img) await document.update({ img });
  }
}
