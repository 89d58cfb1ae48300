/** The fields that core documents have in common. */
import { ArrayField, SchemaField, sourceOf, type Schema } from "../data/container-fields";
import { DataField } from "../data/field";
import type { DataModel } from "../data/model";
import { TypeDataField } from "../data/model-fields";
import {
  BooleanField,
  DocumentIdField,
  FilePathField,
  HTMLField,
  NumberField,
  ObjectField,
  StringField,
} from "../data/scalar-fields";
import { CONFIG, game } from "../core/state";
import { asList, randomID, type Data } from "../shared/data";
import type { Document } from "./document";
import type { Item } from "./plain-documents";

export const id = (): DataField => new DocumentIdField();
export const text = (initial = ""): DataField => new StringField({ required: true, initial });
export const optionalText = (): DataField => new StringField({ required: true, nullable: true });
export const name = (): DataField => new StringField({ required: true, blank: false });
export const html = (): DataField => new HTMLField();
export const flag = (initial = false): DataField => new BooleanField({ initial });
export const number = (initial: number | null): DataField => new NumberField({ required: true, initial });
export const object = (initial: Data = {}): DataField => new ObjectField({ initial });
export const list = (element: DataField): DataField => new ArrayField(element);
export const group = (fields: Schema): DataField => new SchemaField(fields);
export const image = (initial: string | null = null): DataField =>
  new FilePathField({ categories: ["IMAGE"], initial });

/** An image that starts as the document class's `getDefaultArtwork` says. */
export function artwork(documentName: "Actor" | "Item"): DataField {
  const initial = (data?: Data): string =>
    (CONFIG.documents(documentName).documentClass as typeof Item).getDefaultArtwork(data).img;
  return new FilePathField({ categories: ["IMAGE"], initial });
}

/** Stored as an id, read as the document. */
class ForeignDocumentField extends DocumentIdField {
  override initialize(value: unknown, model: DataModel | null): unknown {
    const { documentName } = this.options;
    const pack = game.packs.get((model as Document | null)?.pack);
    const collection = () =>
      documentName === "Folder" && pack ? pack.folders : game.collections.get(String(documentName));
    return () => collection()?.get(String(value)) ?? null;
  }
}

export const reference = (documentName: string, options: Data = {}): DataField =>
  new ForeignDocumentField({ documentName, ...options });

/** Each embedded document cleans and validates its own data. */
class EmbeddedCollectionField extends DataField {
  override clean(value: unknown): Data[] {
    return asList(value).map((entry) => {
      const data = sourceOf(entry);
      data._id ??= randomID();
      return data;
    });
  }
  override initialize(value: unknown, model: DataModel | null): unknown {
    const parent = model as Document;
    return parent.getEmbeddedCollection(String(this.name)).follow(asList(value), parent._isNew);
  }
}

export const embedded = (): DataField => new EmbeddedCollectionField();

export const identified = (): Schema => ({ _id: id(), flags: object() });
export const stamped = (): Schema => ({ ...identified(), _stats: object() });

export const filed = (): Schema => ({
  ...stamped(),
  name: name(),
  folder: reference("Folder"),
  sort: number(0),
  ownership: object({ default: 0 }),
});

export const typed = (documentName: string, initial?: string): Schema => ({
  type: new StringField({ required: true, initial, choices: () => CONFIG.documents(documentName).typeLabels }),
  system: new TypeDataField(documentName),
});
