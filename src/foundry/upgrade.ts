/** Brings a world's stored data up to this version's format. */
import { DATA_FORMAT } from "../migrations/format";
import { migrate } from "../migrations/migrate";
import { STEPS, type Stored } from "../migrations/steps";
import { t } from "./i18n";
import { SYSTEM_ID } from "./system";
import { unlinkedTokens } from "./world";

type Holder = Actor.Implementation | Item.Implementation;

interface Shelf {
  invalidDocumentIds: Set<string>;
  getInvalid(id: string): unknown;
}

class Upgrade {
  readonly failures: string[] = [];

  constructor(private readonly worldFormat: number) {}

  /** Foundry keeps a document that fails validation out of its collection, and so out of a step's reach. */
  noteInvalid(shelf: Shelf): void {
    for (const id of shelf.invalidDocumentIds) {
      const invalid = shelf.getInvalid(id);
      this.failures.push(invalid instanceof Actor || invalid instanceof Item ? invalid.name : id);
    }
  }

  async document(document: Holder, stored: Stored = { ...document.toObject().system }): Promise<void> {
    const { documentName: kind, type } = document;
    const name = document.documentName === "Actor" ? document.displayName : document.name;
    try {
      // A module's own types are its own business.
      const system = !type.includes(".") && migrate({ kind, type, system: stored }, STEPS, this.worldFormat);
      if (system && !(await document.update({ system }, { diff: false }))) this.failures.push(name);
    } catch (error) {
      console.warn(error);
      this.failures.push(name);
    }
    if (document.documentName !== "Actor") return;
    for (const item of document.items) await this.document(item);
    this.noteInvalid(document.items);
  }

  /** Only what the token does not inherit. Even an empty part is stamped, or a rerun would take later edits for old. */
  async token(token: TokenDocument.Implementation): Promise<void> {
    if (token.actor) await this.document(token.actor, { ...token.toObject().delta?.system });
  }

  async pack(pack: foundry.documents.collections.CompendiumCollection.Any): Promise<void> {
    const { locked } = pack;
    try {
      if (locked) await pack.configure({ locked: false });
      for (const document of await pack.getDocuments()) {
        if (document instanceof Actor.implementation || document instanceof Item.implementation)
          await this.document(document);
      }
      this.noteInvalid(pack);
    } catch (error) {
      console.warn(error);
      this.failures.push(pack.title);
    } finally {
      if (locked) await pack.configure({ locked });
    }
  }
}

/** Safe to run again after an interruption. The world's format is written last, and only if nothing failed. */
export async function upgradeWorld(worldFormat: number): Promise<void> {
  const upgrade = new Upgrade(worldFormat);

  const packs = game.packs.filter(
    ({ metadata, documentName }) => metadata.packageType === "world" && ["Actor", "Item"].includes(documentName),
  );
  const jobs = [
    ...[...game.actors, ...game.items].map((document) => () => upgrade.document(document)),
    ...unlinkedTokens().map((token) => () => upgrade.token(token)),
    ...packs.map((pack) => () => upgrade.pack(pack)),
  ];
  const bar = ui.notifications?.info(t("BLESSURES.Upgrade.working"), { progress: true, console: false });
  for (const [done, job] of jobs.entries()) {
    await job();
    bar?.update({ pct: done / jobs.length });
  }
  bar?.update({ pct: 1 });

  upgrade.noteInvalid(game.actors);
  upgrade.noteInvalid(game.items);
  const names = [...new Set(upgrade.failures)];
  if (names.length === 0) await game.settings.set(SYSTEM_ID, "format", DATA_FORMAT);
  else
    ui.notifications?.error(foundry.utils.escapeHTML(t("BLESSURES.Upgrade.failed", { names })), {
      permanent: true,
      console: false,
    });
}
