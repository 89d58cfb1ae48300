import { asData, asList, deepClone, idOf, randomID, type Data } from "../shared/data";
import { applyDocumentChanges, EMBEDDED } from "../shared/hierarchy";
import { isAllowed, isGM } from "../shared/permissions";
import type { Versions, Write, Written } from "../shared/protocol";
import { locate, owns, type Place } from "./locate";
import type { Store } from "./store";

const UNSTAMPED = new Set(["Token", "Wall", "Note", "Level", "Compendium"]);

function check(store: Store, place: Place, user: Data, write: Write): void {
  const { action, documentName, parentUuid, pack } = write;
  const seen = new Set<string>();
  for (const entry of write.entries) {
    const id = idOf(entry);
    const stored = place.get(id);
    if (action === "create") {
      // A duplicate top-level id overwrites: of the two readings, the one that cannot serve as a lock.
      if (seen.has(id) || (stored && parentUuid)) {
        throw new Error(`The _id [${id}] already exists within the parent collection: ${parentUuid ?? documentName}`);
      }
      seen.add(id);
    } else if (!stored) throw new Error(`${documentName} "${id}" does not exist!`);
    const subject = action === "create" ? entry : (stored ?? entry);
    const owner = owns(store, user, [...place.ancestors, [documentName, subject]]);
    const data = action === "update" ? entry : subject;
    if (!isAllowed({ user, action, documentName, embedded: !!parentUuid, owner, data }) || (pack && !isGM(user))) {
      const where = parentUuid ? ` in parent ${parentUuid}` : "";
      throw new Error(`User ${String(user.name)} lacks permission to ${action} ${documentName} [${id}]${where}`);
    }
  }
}

function stampNew(name: string, data: Data, stats: Data): void {
  data._id ??= randomID();
  if (!UNSTAMPED.has(name)) data._stats = { ...asData(data._stats), ...stats, createdTime: stats.modifiedTime };
  for (const [childName, field] of Object.entries(EMBEDDED[name] ?? {})) {
    for (const child of asList(data[field])) stampNew(childName, child, stats);
  }
}

/** Checks the whole batch, then applies it. */
export function performWrite(store: Store, user: Data, versions: Versions, write: Write): Written {
  const { action, documentName, entries } = write;
  const place = locate(store, write);
  const stats = { ...versions, modifiedTime: Date.now(), lastModifiedBy: idOf(user) };
  if (action === "create") for (const entry of entries) stampNew(documentName, entry, stats);
  check(store, place, user, write);
  for (const entry of entries) {
    if (action === "create") place.put(deepClone(entry));
    else if (action === "delete") place.remove(idOf(entry));
    else {
      const stored = place.edit(idOf(entry));
      if (stored !== place.delta && !UNSTAMPED.has(documentName)) entry._stats = { ...asData(entry._stats), ...stats };
      applyDocumentChanges(documentName, stored, entry);
    }
  }
  return { ...write, userId: idOf(user), ...(place.delta && { delta: place.delta }) };
}
