/** The requesting client's half of a write: pre-hooks, validation, then one request for the batch. */
import { write } from "../core/connection";
import { cleanHTML } from "../core/dom";
import { Hooks } from "../core/hooks";
import { fail, refusal, track } from "../core/monitor";
import { toKeyForm } from "../core/operators";
import { game } from "../core/state";
import { expandObject } from "../core/utils";
import { sourceOf } from "../data/container-fields";
import { replacing } from "../data/model";
import { asData, bareKey, type Data } from "../shared/data";
import type { Action } from "../shared/protocol";
import type { DocumentCollection } from "./collection";
import type { Document } from "./document";
import type { TokenDocument } from "./token";

export interface Operation extends Data {
  parent?: Document | null;
  pack?: string | null;
}

type DocumentClass = typeof Document;

export function collectionOf(name: string, { parent, pack }: Operation): DocumentCollection {
  const collection = parent
    ? parent.getEmbeddedCollection(name)
    : pack
      ? game.packs.get(pack)
      : game.collections.get(name);
  if (!collection)
    throw refusal(`There is no collection of ${name} documents ${pack ? `named ${pack}` : "in the world"}`);
  return collection;
}

export function findDocument(name: string, operation: Operation, id: string): Document | undefined {
  const { parent, pack } = operation;
  if (parent?.documentName === "Token") return (parent as TokenDocument).actor ?? undefined;
  if (pack && !parent) game.packs.get(pack)?.load(id);
  return collectionOf(name, operation).get(id, { invalid: true });
}

function existing(name: string, operation: Operation, id: unknown): Document {
  const document = findDocument(name, operation, String(id));
  if (!document) throw refusal(`${name} "${String(id)}" does not exist!`);
  return document;
}

function begin(action: Action, operation: Operation): Operation {
  const parent = operation.parent ?? null;
  const pack = operation.pack ?? parent?.pack ?? null;
  if (pack && game.packs.get(pack)?.locked)
    throw refusal(`You may not ${action} documents in the locked compendium ${pack}`);
  return { render: true, modifiedTime: Date.now(), ...operation, action, parent, pack };
}

function sanitizePath(holder: Data, [step = "", ...rest]: string[]): void {
  for (const [key, value] of Object.entries(holder)) {
    if (step !== "*" && bareKey(key) !== step) continue;
    if (typeof value === "string" && rest.length === 0) holder[key] = cleanHTML(value);
    else if (typeof value === "object" && value) sanitizePath(value as Data, rest);
  }
}

function sanitize({ documentName, type }: Document, data: Data): Data {
  const declared = game.system.documentTypes[documentName]?.[type]?.htmlFields ?? [];
  for (const path of ["content", "flavor", ...declared.map((field) => `system.${field}`)])
    sanitizePath(data, path.split("."));
  return data;
}

async function send(action: Action, documentName: string, entries: Data[], operation: Operation): Promise<Document[]> {
  if (entries.length === 0) return [];
  const { parent, pack = null, ...options } = operation;
  return (await write({
    kind: "write",
    action,
    documentName,
    parentUuid: parent?.uuid ?? null,
    pack,
    entries,
    options,
  })) as Document[];
}

/** Invalid data shows an error and is left out of the batch; it does not reject. */
function ifValid<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    fail(error);
    return undefined;
  }
}

async function create(Class: DocumentClass, list: Data[], operation: Operation): Promise<Document[]> {
  const options = begin("create", operation);
  const documents: Document[] = [];
  for (const given of list) {
    const data = expandObject(sourceOf(given));
    if (!options.keepId) delete data._id;
    const document = ifValid(() => new Class(data, { parent: options.parent ?? null, pack: options.pack ?? null }));
    if (!document || (await document._preCreate(data, options, game.user)) === false) continue;
    if (options.noHook || Hooks.call(`preCreate${Class.documentName}`, document, data, options, game.userId))
      documents.push(document);
  }
  if (documents.length === 0 || (await Class._preCreateOperation(documents, options, game.user)) === false) return [];
  const entries = documents.map((document) => sanitize(document, document.toObject()));
  return send("create", Class.documentName, entries, options);
}

function validChanges(document: Document, changes: Data, options: Operation): Data | undefined {
  const keyed = options.recursive === false ? replacing(toKeyForm(changes)) : toKeyForm(changes);
  if ((keyed.type ?? document.type) !== document.type && !("==system" in keyed)) {
    throw new Error("The type of a Document can be changed only if the system field is force-replaced");
  }
  const { diff } = document.preview(keyed, options.diff === false);
  return Object.keys(diff).some((key) => key !== "_id") ? { ...sanitize(document, diff), _id: document.id } : undefined;
}

async function update(Class: DocumentClass, updates: Data[], operation: Operation): Promise<Document[]> {
  const options = begin("update", { diff: true, recursive: true, ...operation });
  const documents: Document[] = [];
  const entries: Data[] = [];
  for (const given of updates) {
    const document = existing(Class.documentName, options, given._id);
    const expanded = expandObject(given);
    // Partial changes are migrated too, exactly as whole documents are.
    const { type, ...migrated } = Class.migrateDataSafe({ type: document.type, ...expanded });
    const changes = "type" in expanded ? { ...migrated, type } : asData(migrated);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preUpdate${Class.documentName}`, document, changes, options, game.userId))
      continue;
    const entry = ifValid(() => validChanges(document, expandObject(changes), options));
    if (!entry) continue;
    documents.push(document);
    entries.push(entry);
  }
  if (entries.length === 0 || (await Class._preUpdateOperation(documents, options, game.user)) === false) return [];
  return send("update", Class.documentName, entries, options);
}

async function remove(Class: DocumentClass, ids: string[], operation: Operation): Promise<Document[]> {
  const options = begin("delete", operation);
  const documents: Document[] = [];
  for (const id of options.deleteAll ? [...collectionOf(Class.documentName, options).keys()] : ids) {
    const document = existing(Class.documentName, options, id);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (options.noHook || Hooks.call(`preDelete${Class.documentName}`, document, options, game.userId))
      documents.push(document);
  }
  if (documents.length === 0 || (await Class._preDeleteOperation(documents, options, game.user)) === false) return [];
  return send(
    "delete",
    Class.documentName,
    documents.map(({ _id }) => ({ _id })),
    options,
  );
}

export const requestCreate: typeof create = (...request) => track(create(...request));
export const requestUpdate: typeof update = (...request) => track(update(...request));
export const requestDelete: typeof remove = (...request) => track(remove(...request));
