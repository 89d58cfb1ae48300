import { DialogV2 } from "../apps/dialog";
import { Hooks } from "../core/hooks";
import { refusal } from "../core/monitor";
import { isV14 } from "../core/page";
import { CONFIG, game } from "../core/state";
import type { Schema } from "../data/container-fields";
import { asList, idOf, type Data } from "../shared/data";
import { say } from "../shell/words";
import { Document } from "./document";
import * as field from "./schema";

/** The kind of document in each field. Foundry promises no order, so what refers to others comes before them. */
export const ADVENTURE_CONTENTS = {
  scenes: "Scene",
  journal: "JournalEntry",
  macros: "Macro",
  items: "Item",
  actors: "Actor",
  folders: "Folder",
};

type ByName<Entry> = Record<string, Entry[]>;

interface ImportData {
  toCreate: ByName<Data>;
  toUpdate: ByName<Data>;
  documentCount: number;
}

type ImportResult = Record<"created" | "updated", ByName<Document>>;

/** Whether v14 moves the picture of an adventure's v13 scene to its level is not known. This is the harsher reading. */
function withoutOldBackground({ background, ...scene }: Data): Data {
  return isV14 ? scene : { ...scene, background };
}

/** Its contents are checked as they are imported. */
export class Adventure extends Document {
  static override documentName = "Adventure";

  static override defineSchema(): Schema {
    const { ownership: _ownership, ...filed } = field.filed();
    // It can hold these kinds too, which the sandbox has no collection to import into.
    const kinds = [...Object.keys(ADVENTURE_CONTENTS), "cards", "combats", "playlists", "tables"];
    const contents = kinds.map((key) => [key, field.list(field.object())] as const);
    return {
      ...filed,
      img: field.image(),
      caption: field.html(),
      description: field.html(),
      ...Object.fromEntries(contents),
    };
  }

  async prepareImport(): Promise<ImportData> {
    const data: ImportData = { toCreate: {}, toUpdate: {}, documentCount: 0 };
    const source = this.toObject();
    for (const [key, name] of Object.entries(ADVENTURE_CONTENTS))
      for (const entry of asList(source[key])) {
        const list = game.collections.get(name)?.has(idOf(entry)) ? data.toUpdate : data.toCreate;
        (list[name] ??= []).push(name === "Scene" ? withoutOldBackground(entry) : entry);
        data.documentCount++;
      }
    return data;
  }

  /** What the world already has is replaced whole. */
  async importContent({ toCreate, toUpdate }: ImportData): Promise<ImportResult> {
    const result: ImportResult = { created: {}, updated: {} };
    const classOf = (name: string) => CONFIG.documents(name).documentClass;
    for (const [name, list] of Object.entries(toCreate))
      result.created[name] = await classOf(name).createDocuments(list, { keepId: true });
    for (const [name, list] of Object.entries(toUpdate))
      result.updated[name] = await classOf(name).updateDocuments(list, { diff: false, recursive: false, noHook: true });
    return result;
  }

  async import({ dialog = true, ...options }: Data = {}): Promise<ImportResult> {
    if (!game.user.isGM) throw refusal("Only a GM may import an Adventure");
    const data = await this.prepareImport();
    const agreed = async (): Promise<unknown> =>
      !dialog ||
      Object.keys(data.toUpdate).length === 0 ||
      DialogV2.confirm({ window: { title: this.name }, content: `<p>${say("overwrite")}</p>` });
    if (!Hooks.call("preImportAdventure", this, options, data.toCreate, data.toUpdate) || !(await agreed()))
      return { created: {}, updated: {} };
    const result = await this.importContent(data);
    Hooks.callAll("importAdventure", this, options, result.created, result.updated);
    return result;
  }
}
