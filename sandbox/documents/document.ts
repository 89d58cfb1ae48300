import type { DocumentSheetV2 } from "../apps/document-sheet";
import { DocumentSheetConfig } from "../apps/sheet-config";
import { fail, refusal } from "../core/monitor";
import { deletion } from "../core/operators";
import { game } from "../core/state";
import { getProperty, saveDataToFile, setProperty } from "../core/utils";
import { fromUuid } from "../core/uuid";
import type { ModelContext } from "../data/model";
import { asData, type Data } from "../shared/data";
import { BaseDocument } from "./base-document";
import { requestCreate, requestDelete, requestUpdate, type Operation } from "./requests";
import { forExport, PRESERVED_ON_IMPORT, type ExportOptions } from "./transfer";
import type { User } from "./user";

type Veto = Promise<boolean | void>;

export class Document extends BaseDocument {
  /** The open applications that show this document. */
  declare readonly apps: Record<string, { render(options: Data): Promise<unknown>; close(): Promise<unknown> }>;
  declare _sheet?: DocumentSheetV2 | undefined;

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    Object.defineProperties(this, { apps: { value: {} }, _sheet: { writable: true } });
  }

  static async create(data: Data | Data[], operation: Operation = {}): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }
  static createDocuments(data: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return requestCreate(this.implementation, data, operation);
  }
  static updateDocuments(updates: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return requestUpdate(this.implementation, updates, operation);
  }
  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return requestDelete(this.implementation, ids, operation);
  }

  async update(changes: Data = {}, operation: Operation = {}): Promise<Document | undefined> {
    const { parent, pack, _id } = this;
    const updates = [Object.assign(changes, { _id })];
    return (await (this.constructor as typeof Document).updateDocuments(updates, { ...operation, parent, pack }))[0];
  }
  async delete(operation: Operation = {}): Promise<Document | undefined> {
    const { parent, pack, _id } = this;
    return (
      await (this.constructor as typeof Document).deleteDocuments([String(_id)], { ...operation, parent, pack })
    )[0];
  }
  createEmbeddedDocuments(name: string, data: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...operation, parent: this });
  }
  updateEmbeddedDocuments(name: string, updates: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...operation, parent: this });
  }
  deleteEmbeddedDocuments(name: string, ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...operation, parent: this });
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags[checkScope(scope)], key);
  }
  setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    return this.update({ flags: { [checkScope(scope)]: { [key]: value } } });
  }
  unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    const path = ["flags", checkScope(scope), ...key.split(".")];
    return this.update(deletion(path.slice(0, -1).join("."), String(path.at(-1))));
  }

  override clone(changes: Data = {}, { save = false, keepId = false, ...context }: Operation = {}): unknown {
    const { parent, pack } = this;
    const copy = super.clone({ ...changes, ...(!keepId && { _id: null }) }, { parent, pack, ...context }) as Document;
    return save ? (this.constructor as typeof Document).create(copy.toObject(), { parent, pack, keepId }) : copy;
  }

  get sheet(): DocumentSheetV2 | null {
    const Sheet = DocumentSheetConfig.sheetFor(this);
    return Sheet ? (this._sheet ??= new Sheet({ document: this })) : null;
  }
  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) app.render({ ...context, force }).catch(fail);
  }
  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }
  static async fromDropData(data: Data): Promise<Document> {
    const document = data.data ? new this.implementation(asData(data.data)) : await fromUuid(String(data.uuid));
    if (!document) throw new Error("Failed to resolve Document from provided DragData");
    return document;
  }

  /** The data without what belongs to this world. */
  toCompendium(_pack?: unknown, options: ExportOptions = {}): Data {
    return forExport(this.toObject(), options);
  }
  exportToJSON(options: ExportOptions = {}): void {
    const data = this.toCompendium(null, { clearSource: false, ...options });
    const { id: systemId, version: systemVersion } = game.system;
    setProperty(data, "_stats.exportSource", { uuid: this.uuid, systemId, systemVersion });
    saveDataToFile(JSON.stringify(data, null, 2), "text/json", `fvtt-${this.documentName}-${this.id}.json`);
  }
  /** An unsaved document, migrated and cleaned. */
  static async fromImport(source: Data, context: ModelContext = {}): Promise<Document> {
    return this.fromSource(source, { strict: true, ...context });
  }
  /** It updates this document, replacing each field whole: nothing is created. */
  async importFromJSON(json: string): Promise<this> {
    if (this.parent) throw refusal("Only primary Documents may be imported");
    const imported = await (this.constructor as typeof Document).fromImport(asData(JSON.parse(json)));
    const { _stats, ...data } = imported.toObject();
    for (const key of PRESERVED_ON_IMPORT) if (key in this._source) data[key] = this.toObject()[key];
    await this.update(data, { diff: false, recursive: false, noHook: true });
    return this;
  }

  /** Called once this document or one of its descendants has changed. */
  _propagate(): void {
    this.parent?._embeddedChanged();
  }
  _embeddedChanged(): void {
    this.reset();
    this._propagate();
  }

  async _preCreate(data: Data, options: Data, user: User): Veto {
    if (this.ownership && !this.parent) this.updateSource({ ownership: { [String(user.id)]: 3 } });
    return this.typeModel?._preCreate(data, options, user);
  }
  async _preUpdate(changes: Data, options: Data, user: User): Veto {
    return this.typeModel?._preUpdate(changes, options, user);
  }
  async _preDelete(options: Data, user: User): Veto {
    return this.typeModel?._preDelete(options, user);
  }
  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId)
      this.sheet?.render({ force: true, renderContext: `create${this.documentName}` }).catch(fail);
    this.typeModel?._onCreate(data, options, userId);
  }
  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
    this.typeModel?._onUpdate(changes, options, userId);
  }
  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) app.close().catch(fail);
    this.typeModel?._onDelete(options, userId);
  }
  static async _preCreateOperation(_documents: Document[], _operation: Data, _user: User): Veto {}
  static async _preUpdateOperation(_documents: Document[], _operation: Data, _user: User): Veto {}
  static async _preDeleteOperation(_documents: Document[], _operation: Data, _user: User): Veto {}
  static async _onCreateOperation(_documents: Document[], _operation: Data, _user?: User): Promise<void> {}
  static async _onUpdateOperation(_documents: Document[], _operation: Data, _user?: User): Promise<void> {}
  static async _onDeleteOperation(_documents: Document[], _operation: Data, _user?: User): Promise<void> {}
  _onCreateDescendantDocuments(...change: DescendantChange): void {
    renderAfter(this, "create", change);
  }
  _onUpdateDescendantDocuments(...change: DescendantChange): void {
    renderAfter(this, "update", change);
  }
  _onDeleteDescendantDocuments(...change: DescendantChange): void {
    renderAfter(this, "delete", change);
  }
}

type DescendantChange = [
  parent: Document,
  collection: string,
  documents: Document[],
  data: unknown[],
  options: Data,
  userId: string,
];

function renderAfter(
  document: Document,
  action: string,
  [, collection, , renderData, options]: DescendantChange,
): void {
  if (options.render !== false) document.render(false, { renderContext: `${action}${collection}`, renderData });
}

function checkScope(scope: string): string {
  if (["core", "world", game.system.id].includes(scope)) return scope;
  throw refusal(`Flag scope "${scope}" is not valid or not currently active`);
}
