/** Every client's half of a write: local data changes first, then the post-hooks run, none of them awaited. */
import { Hooks } from "../core/hooks";
import { foreign } from "../core/monitor";
import { toCallerForm } from "../core/operators";
import { announce, CONFIG, game } from "../core/state";
import { resolveUuid } from "../core/uuid";
import { idOf, type Data } from "../shared/data";
import { applyDocumentChanges, EMBEDDED } from "../shared/hierarchy";
import type { Written } from "../shared/protocol";
import type { Document } from "./document";
import { collectionOf, findDocument, type Operation } from "./requests";
import type { TokenDocument } from "./token";

const VERBS = { create: "Create", update: "Update", delete: "Delete" } as const;

function ancestry(document: Document | null | undefined): Document[] {
  return document ? [document, ...ancestry(document.parent)] : [];
}

function applyEntry({ action, documentName }: Written, operation: Operation, entry: Data): Document | undefined {
  if (operation.parent?.documentName === "Token") return (operation.parent as TokenDocument).syncActor();
  const collection = collectionOf(documentName, operation);
  if (action === "create") return collection.admit(entry);
  const id = idOf(entry);
  const document = findDocument(documentName, operation, id);
  if (action === "delete") collection.delete(id);
  else if (document && !collection.has(id))
    return collection.admit(applyDocumentChanges(documentName, document.toObject(), entry));
  else document?.applyStored(entry);
  return document;
}

function applyAll(event: Written, operation: Operation, field: string | undefined): [Document, Data][] {
  const { parent } = operation;
  const token = ancestry(parent).find(({ documentName }) => documentName === "Token");
  if (event.delta) {
    // Changes merge into the delta as this client loaded it, which a system may have migrated without saving.
    const { items, effects } = event.delta;
    token?.applyStored({ delta: { ...(parent === token && event.entries[0]), items, effects } });
  }
  const applied = event.entries.flatMap((entry): [Document, Data][] => {
    const document = applyEntry(event, operation, entry);
    return document ? [[document, entry]] : [];
  });
  if (parent && field) {
    parent._source[field] = parent.getEmbeddedCollection(field).sources();
    parent._embeddedChanged();
  } else for (const [document] of applied) document._propagate();
  return applied;
}

export function receiveWrite(event: Written): Document[] {
  const { action, documentName, parentUuid, pack, userId } = event;
  const parent = parentUuid ? resolveUuid(parentUuid) : null;
  // The parent is invalid on this client, so there is nothing to keep up to date.
  if (parent === undefined) return [];
  const options: Operation = { ...event.options, parent, pack };
  const field = parent ? EMBEDDED[parent.documentName]?.[documentName] : undefined;
  const applied = applyAll(event, options, field);
  const documents = applied.map(([document]) => document);
  const data = applied.map(([, entry]) => (action === "update" ? toCallerForm(entry) : entry));

  documents.forEach((document, index) => {
    const entry = data[index] ?? {};
    foreign(`${documentName}#_on${VERBS[action]}`, () =>
      action === "delete"
        ? document._onDelete(options, userId)
        : document[`_on${VERBS[action]}`](entry, options, userId),
    );
    Hooks.callAll(`${action}${documentName}`, document, ...(action === "update" ? [entry] : []), options, userId);
  });
  foreign(`After ${action}${documentName}`, () => {
    const { documentClass } = CONFIG.documents(documentName);
    void documentClass[`_on${VERBS[action]}Operation`](documents, options, game.users.get(userId));
    if (!parent || !field) return;
    const payload = action === "delete" ? data.map(idOf) : data;
    for (const ancestor of ancestry(parent)) {
      ancestor[`_on${VERBS[action]}DescendantDocuments`](parent, field, documents, payload, options, userId);
    }
  });
  announce(pack ? "Compendium" : documentName);
  return documents;
}
