import { h } from "../core/dom";
import { game, ui } from "../core/state";
import { expandObject, getProperty, mergeObject } from "../core/utils";
import type { Document } from "../documents/document";
import { asData, type Data } from "../shared/data";
import { LEVELS } from "../shared/permissions";
import { say } from "../shell/words";
import { ApplicationV2 } from "./application";
import { DialogV2 } from "./dialog";
import type { FormDataExtended } from "./form-data";
import type { AppOptions, RenderOptions } from "./options";

/** Stands for the file picker: it asks for a path, shows the picture, and leaves the saving to the form. */
async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  if (!(target instanceof HTMLImageElement)) throw new Error("The editImage action is available only for IMG elements");
  const path = target.dataset.edit ?? "";
  const input = h("input", { name: "src", type: "text", value: String(getProperty(this.document._source, path)) });
  const answer = await DialogV2.input({
    window: { title: say("image") },
    content: h("label", {}, say("image"), input).outerHTML,
  });
  if (!answer) return;
  target.src = String(asData(answer).src);
  if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
}

async function onSubmit(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  options: Data = {},
): Promise<void> {
  if (!this.isEditable) return;
  const { updateData, ...operation } = options;
  await this._processSubmitData(
    event,
    form,
    this._prepareSubmitData(event, form, formData, asData(updateData)),
    operation,
  );
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: LEVELS.LIMITED,
    editPermission: LEVELS.OWNER,
    actions: { editImage },
    form: { handler: onSubmit },
  };

  override _initializeApplicationOptions(options: Data): AppOptions {
    const uniqueId = `${this.constructor.name}-${(options.document as Document).uuid?.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document(): Document {
    return this.options.document as Document;
  }
  override get title(): string {
    const { documentName, type, name } = this.document;
    return type && type !== "base" ? `${game.i18n.localize(`TYPES.${documentName}.${type}`)}: ${name}` : name;
  }
  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, Number(this.options.viewPermission));
  }
  get isEditable(): boolean {
    if (game.packs.get(this.document.pack)?.locked) return false;
    return this.document.testUserPermission(game.user, Number(this.options.editPermission));
  }

  override _canRender(_options: RenderOptions): false | void {
    if (this.isVisible) return;
    ui.notifications.warn(say("forbidden"));
    return false;
  }
  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if ("name" in asData(options.renderData)) options.window = { ...options.window, title: this.title };
  }
  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const context = await super._prepareContext(options);
    return {
      ...context,
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
  }
  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }
  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }
  override _onClose(options: Data): void {
    super._onClose(options);
    delete this.document.apps[this.id];
  }
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content") && !control.matches("fieldset"))
        control.toggleAttribute("disabled", disabled);
    }
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }
  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData: Data = {}): Data {
    const changes = mergeObject(this._processFormData(event, form, formData), updateData);
    this.document.validate({ changes });
    return changes;
  }
  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, operation: Data = {}): Promise<void> {
    await this.document.update(changes, operation);
  }
}
