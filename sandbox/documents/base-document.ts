import { foreign } from "../core/monitor";
import { isV14 } from "../core/page";
import { CONFIG, game } from "../core/state";
import { DataModel, type ModelContext } from "../data/model";
import { TypeDataModel } from "../data/model-fields";
import { asList, randomID, type Data } from "../shared/data";
import { applyDocumentChanges, EMBEDDED, embeddedField } from "../shared/hierarchy";
import { isAllowed, levelIn, LEVELS } from "../shared/permissions";
import type { Action } from "../shared/protocol";
import { DocumentCollection } from "./collection";
import type { Document } from "./document";
import type { User } from "./user";

/** A document's identity, ownership and preparation. `Document` adds the writes. */
export class BaseDocument extends DataModel {
  static documentName = "";
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly collections: Record<string, DocumentCollection>;
  declare _id: string | null;
  declare name: string;
  declare type: string;
  declare system: unknown;
  declare flags: Data;
  declare ownership?: Data;
  declare _isNew: boolean;
  declare _initializing: boolean;

  static get implementation(): typeof Document {
    return CONFIG.documents(this.documentName).documentClass;
  }
  static get TYPES(): string[] {
    return Object.keys(CONFIG.documents(this.documentName).typeLabels);
  }

  protected override _configure({ pack, stored }: ModelContext): void {
    this._isNew = !stored;
    const children = Object.entries(EMBEDDED[this.documentName] ?? {});
    const context = { parent: this as BaseDocument as Document };
    const collections = children.map(([name, field]) => [field, new DocumentCollection(name, context)]);
    Object.defineProperties(this, {
      pack: { value: pack ?? this.parent?.pack ?? null },
      collections: { value: Object.fromEntries(collections) },
    });
  }

  get documentName(): string {
    return (this.constructor as typeof BaseDocument).documentName;
  }
  get id(): string | null {
    return this._id;
  }
  get uuid(): string | null {
    if (!this._id && isV14) return null;
    const prefix = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${prefix}${this.documentName}.${this._id}`;
  }
  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }
  get isEmbedded(): boolean {
    return this.parent !== null;
  }
  get inCompendium(): boolean {
    return this.pack !== null;
  }
  get compendium(): unknown {
    return game.packs.get(this.pack) ?? null;
  }

  getEmbeddedCollection(name: string): DocumentCollection {
    return (this.collections[name] ?? this.collections[embeddedField(this.documentName, name)]) as DocumentCollection;
  }
  getEmbeddedDocument(name: string, id: string): Document | undefined {
    return this.getEmbeddedCollection(name).get(id);
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack) return LEVELS.OBSERVER;
    if (this._source.author === user.id) return LEVELS.OWNER;
    return this.parent ? this.parent.getUserLevel(user) : levelIn(this.ownership, String(user.id));
  }
  testUserPermission(user: User, permission: keyof typeof LEVELS | number, { exact = false } = {}): boolean {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "number" ? permission : LEVELS[permission];
    return exact ? level === wanted : level >= wanted;
  }
  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    const { documentName, isEmbedded: embedded } = this;
    const data = action === "update" ? changes : this._source;
    return isAllowed({
      user: user._source,
      action,
      documentName,
      embedded,
      owner: this.testUserPermission(user, "OWNER"),
      data,
    });
  }
  get permission(): number {
    return game.user.isGM ? LEVELS.OWNER : this.getUserLevel();
  }
  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get typeModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  protected override _initialize(): void {
    this._initializing = true;
    super._initialize();
    this._initializing = this._isNew = false;
    if (game._documentsReady && !this.parent?._initializing) this._safePrepareData();
  }
  _safePrepareData(): void {
    foreign(`Failed data preparation for ${this.documentName} ${this._id}`, () => this.prepareData());
  }
  prepareData(): void {
    this.typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareBaseData(): void {}
  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) for (const child of collection) child._safePrepareData();
  }
  prepareDerivedData(): void {}

  protected override _merge(source: Data, changes: Data): Data {
    for (const field of Object.keys(this.collections))
      for (const child of asList(changes[field])) child._id ??= randomID();
    return applyDocumentChanges(this.documentName, source, changes);
  }

  /** Applies changes that the authority has already accepted. */
  applyStored(changes: Data): void {
    this._setSource(this._changedSource(changes, true));
    this.reset();
  }
  replaceStored(data: Data): void {
    this._setSource(this._initializeSource(data, { stored: true }));
    this.reset();
  }
}
