import { Collection } from "../core/collection";
import { fail } from "../core/monitor";
import { CONFIG } from "../core/state";
import { idOf, type Data } from "../shared/data";
import type { Document } from "./document";

export class DocumentCollection<D extends Document = Document> extends Collection<D> {
  readonly documentName: string;
  readonly invalidDocumentIds = new Set<string>();
  protected readonly context: { parent?: Document; pack?: string };
  readonly #invalid = new Map<string, Data>();

  constructor(documentName: string, context: { parent?: Document; pack?: string } = {}) {
    super();
    this.documentName = documentName;
    this.context = context;
  }

  get documentClass(): typeof Document {
    return CONFIG.documents(this.documentName).documentClass;
  }

  override get(id: string | null | undefined, { strict = false, invalid = false } = {}): D | undefined {
    return invalid && id && this.#invalid.has(id) ? this.getInvalid(id) : super.get(id, { strict });
  }

  getInvalid(id: string, { strict = true } = {}): D | undefined {
    const data = this.#invalid.get(id);
    if (!data && strict) throw new Error(`${this.documentName} id [${id}] is not in the set of invalid ids`);
    return data && (this.documentClass.fromSource(data, this.context) as D);
  }

  /** Takes in stored data. What fails validation stays out of the collection. */
  admit(data: Data): D | undefined {
    const id = idOf(data);
    this.invalidDocumentIds.delete(id);
    this.#invalid.delete(id);
    try {
      const document = this.documentClass.fromSource(data, { ...this.context, strict: true }) as D;
      this.set(id, document);
      return document;
    } catch (error) {
      this.invalidDocumentIds.add(id);
      this.#invalid.set(id, data);
      fail(error, `Failed to initialize ${this.documentName} [${id}]`);
      return undefined;
    }
  }

  override delete(id: string): boolean {
    this.invalidDocumentIds.delete(id);
    this.#invalid.delete(id);
    return super.delete(id);
  }

  /** The data of every document, valid or not. */
  sources(): Data[] {
    return [...this.map((document) => document._source), ...this.#invalid.values()];
  }

  get documentsByType(): Record<string, D[]> {
    const types = Object.keys(CONFIG.documents(this.documentName).typeLabels);
    return Object.fromEntries(types.map((type) => [type, this.filter((document) => document.type === type)]));
  }

  /** Matches the collection to its parent's source, keeping the documents that remain. */
  follow(list: Data[], isNew: boolean): this {
    const wanted = new Set(list.map(idOf));
    if (wanted.size < list.length) throw new Error(`Two embedded ${this.documentName} documents share an id`);
    for (const id of [...this.keys(), ...this.invalidDocumentIds]) if (!wanted.has(id)) this.delete(id);
    list.forEach((data, index) => {
      const id = idOf(data);
      const known = this.get(id);
      if (known?._source === data) known.reset();
      else if (known) known.replaceStored(data);
      else if (isNew) this.set(id, new this.documentClass(data, this.context) as D);
      else if (this.#invalid.get(id) !== data) this.admit(data);
      list[index] = this.get(id)?._source ?? data;
    });
    return this;
  }
}
