import type { Document } from "../documents/document";
import type { TokenDocument } from "../documents/token";
import type { Data } from "../shared/data";
import { game } from "./state";

interface Options {
  relative?: Document | undefined;
  invalid?: boolean;
  strict?: boolean;
}

export function parseUuid(given: string, { relative }: Options = {}) {
  const sibling = relative?.uuid?.replace(/\.\w+$/, "");
  const uuid = given.startsWith(".") ? `${/^\.\w+$/.test(given) ? sibling : relative?.uuid}${given}` : given;
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [primaryType = "", primaryId = "", ...embedded] = parts;
  return {
    uuid,
    collection: pack ? game.packs.get(pack) : game.collections.get(primaryType),
    embedded,
    type: parts.at(-2),
    id: parts.at(-1),
    primaryType: embedded.length > 0 ? primaryType : undefined,
    primaryId: embedded.length > 0 ? primaryId : undefined,
  };
}

function child(parent: Document, name: string, id: string): Document | undefined {
  if (parent.documentName === "Token" && name === "Actor") {
    const token = parent as TokenDocument;
    if (token.actorLink) throw new Error("A linked token has no Actor of its own");
    return token.actor ?? undefined;
  }
  return Object.values(parent.collections)
    .find(({ documentName }) => documentName === name)
    ?.get(id);
}

const packOf = (uuid: string) =>
  uuid.startsWith("Compendium.") ? game.packs.get(uuid.split(".").slice(1, 3).join(".")) : undefined;

export function resolveUuid(uuid: string, options: Options = {}): Document | undefined {
  const parsed = parseUuid(uuid, options);
  const rootId = parsed.primaryId ?? parsed.id ?? "";
  let document = packOf(parsed.uuid)?.load(rootId) ?? parsed.collection?.get(rootId, { invalid: options.invalid });
  for (let i = 0; document && i < parsed.embedded.length; i += 2) {
    document = child(document, String(parsed.embedded[i]), String(parsed.embedded[i + 1]));
  }
  return document;
}

export async function fromUuid(uuid: string | null | undefined, options?: Options): Promise<Document | null> {
  return (uuid && resolveUuid(uuid, options)) || null;
}

/** Compendium content is only ever an index entry here, which is all that Foundry promises. */
export function fromUuidSync(uuid: string | null | undefined, options: Options = {}): Document | Data | null {
  if (!uuid) return null;
  const pack = packOf(uuid);
  if (!pack) return resolveUuid(uuid, options) ?? null;
  const { id, embedded } = parseUuid(uuid);
  if (embedded.length === 0) return pack.index.get(id) ?? null;
  if (options.strict === false) return null;
  throw new Error(`fromUuidSync was invoked on UUID '${uuid}' which references an Embedded Document in a compendium`);
}
