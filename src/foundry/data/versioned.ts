import { type Kind, migrate, type Stored } from "../../migrations/documents";

const KINDS: Kind[] = ["Actor", "Item", "ChatMessage"];

/** Foundry tells `migrateData` neither the kind nor the type of its document. */
function registeredAs(model: unknown): { kind: Kind; type: string } | undefined {
  for (const kind of KINDS)
    for (const [type, registered] of Object.entries(CONFIG[kind].dataModels))
      if (registered === model) return { kind, type };
  return undefined;
}

/** The `system` of any of our documents. However old data arrives (a world, a pack, a file), it is converted here. */
export abstract class VersionedModel<
  Schema extends foundry.data.fields.DataSchema,
  Parent extends foundry.abstract.Document.Any,
> extends foundry.abstract.TypeDataModel<Schema, Parent> {
  /** Foundry wants `source` itself changed. It does not save the result: `documents/older-format.ts` does. */
  static override migrateData(source: Stored): Stored {
    const place = "format" in source && registeredAs(this);
    const migrated = place && migrate({ ...place, system: source });
    if (migrated) {
      for (const key of Object.keys(source)) delete source[key];
      Object.assign(source, migrated);
    }
    return super.migrateData(source);
  }
}
