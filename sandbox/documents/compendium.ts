import { Collection } from "../core/collection";
import { write } from "../core/connection";
import { fail, refusal } from "../core/monitor";
import { isV14 } from "../core/page";
import { game } from "../core/state";
import { getProperty, setProperty } from "../core/utils";
import { asData, deepClone, equals, idOf, randomID, type Data } from "../shared/data";
import { LEVELS, ROLES } from "../shared/permissions";
import { DocumentCollection } from "./collection";
import type { Document } from "./document";

export interface PackMetadata {
  name: string;
  label: string;
  type: string;
  ownership?: Record<string, string>;
  flags?: Data;
}

const INDEXED = ["_id", "name", "img", "type", "folder", "sort"];
const configuration = (): Data => asData(game.settings.get("core", "compendiumConfiguration"));

export class CompendiumCollection extends DocumentCollection {
  readonly metadata: PackMetadata & { id: string; packageType: string; packageName: string };
  readonly folders: DocumentCollection;
  readonly #stored: Map<string, Data>;
  readonly #indexed = new Set(INDEXED);

  constructor(
    packageName: string,
    metadata: PackMetadata,
    { documents = [], folders = [] }: Record<string, Data[] | undefined> = {},
  ) {
    const id = `${packageName}.${metadata.name}`;
    super(metadata.type, { pack: id });
    this.metadata = {
      flags: {},
      ...metadata,
      id,
      packageName,
      packageType: packageName === "world" ? "world" : "system",
    };
    this.#stored = new Map(documents.map((data) => [idOf(data), data]));
    this.folders = new DocumentCollection("Folder", { pack: id });
    for (const folder of folders) this.folders.admit(folder);
  }

  static async createCompendium(given: Partial<PackMetadata>): Promise<CompendiumCollection | undefined> {
    const name = given.name ?? given.label?.toLowerCase().replace(/\W+/g, "-");
    if (!name || !given.type || game.packs.has(`world.${name}`))
      throw refusal("A new compendium needs a type and a name of its own");
    const entries = [{ label: name, ...given, name, _id: randomID() }];
    await write({
      kind: "write",
      action: "create",
      documentName: "Compendium",
      parentUuid: null,
      pack: null,
      entries,
      options: {},
    });
    return game.packs.get(`world.${name}`);
  }

  get collection(): string {
    return this.metadata.id;
  }
  get title(): string {
    return this.metadata.label;
  }
  get locked(): boolean {
    return Boolean(asData(configuration()[this.collection]).locked ?? this.metadata.packageType !== "world");
  }
  get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }
  testUserPermission(user: { role: number }, wanted: keyof typeof LEVELS): boolean {
    const ownership = this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
    return Object.entries(ownership).some(
      ([role, level]) =>
        user.role >= ROLES[role as keyof typeof ROLES] && LEVELS[level as keyof typeof LEVELS] >= LEVELS[wanted],
    );
  }
  async configure(settings: Data): Promise<void> {
    if (this.metadata.packageType !== "world") throw refusal("The sandbox never writes to the system's own packs");
    await game.settings.set("core", "compendiumConfiguration", { ...configuration(), [this.collection]: settings });
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }
  /** Holds only the usual fields, and those that `getIndex` has been asked for. */
  get index(): Collection<Data> {
    const entries = [...this.#stored].map(([id, stored]): [string, Data] => {
      const entry: Data = { uuid: this.getUuid(id) };
      for (const path of this.#indexed) {
        const value = getProperty(this.get(id)?._source ?? stored, path);
        if (value !== undefined) setProperty(entry, path, deepClone(value));
      }
      return [id, entry];
    });
    return new Collection(entries);
  }
  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    for (const path of fields) this.#indexed.add(path);
    return this.index;
  }

  load(id: string): Document | undefined {
    const stored = this.#stored.get(id);
    if (stored && !isV14 && this.documentName === "Macro" && !stored.author)
      fail(`The packed macro ${id} has no author, for which the v13 server logs an error`);
    return this.get(id) ?? (stored && !this.invalidDocumentIds.has(id) ? this.admit(stored) : undefined);
  }
  async getDocument(id: string): Promise<Document | null> {
    return this.load(id) ?? null;
  }
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = ({ _source }: Document): boolean =>
      Object.entries(query).every(([key, wanted]) => {
        const value = getProperty(_source, key.replace(/__in$/, ""));
        return key.endsWith("__in") && Array.isArray(wanted) ? wanted.includes(value) : equals(value, wanted);
      });
    return [...this.#stored.keys()].flatMap((id) => this.load(id) ?? []).filter(matches);
  }
  async importDocument(document: Document, options: Data = {}): Promise<unknown> {
    const data = document.toCompendium(this, options);
    return this.documentClass.create(data, { pack: this.collection, keepId: options.keepId });
  }
  override admit(data: Data): Document | undefined {
    this.#stored.set(idOf(data), data);
    return super.admit(data);
  }
  override delete(id: string): boolean {
    this.#stored.delete(id);
    return super.delete(id);
  }
}

export class WorldCollection<D extends Document = Document> extends DocumentCollection<D> {
  fromCompendium(document: Document | Data, { keepId = false, clearFolder = false } = {}): Data {
    const isDocument = document instanceof this.documentClass;
    const data = isDocument ? document.toObject() : deepClone(document);
    if (isDocument && document.pack) setProperty(data, "_stats.compendiumSource", document.uuid);
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    return { ...data, ...("ownership" in data && { sort: 0, ownership: { default: 0, [game.userId]: LEVELS.OWNER } }) };
  }
  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: Data = {},
  ): Promise<unknown> {
    const document = await pack.getDocument(id);
    if (!document) throw refusal(`${pack.collection} has no document ${id}`);
    const copy = new this.documentClass(this.fromCompendium(document, { clearFolder: true, ...options }));
    copy.updateSource(changes);
    return this.documentClass.create(copy.toObject(), options);
  }
}
