/** Brings a world's stored data up to this version's format. Loaded only when a world needs it. */
import { DATA_FORMAT } from "../migrations/format";
import { migrate } from "../migrations/migrate";
import { STEPS, type Stored } from "../migrations/steps";
import { t } from "./i18n";
import { SYSTEM_ID } from "./system";

type Holder = Actor.Implementation | Item.Implementation;

class Upgrade {
  readonly failures: string[] = [];

  constructor(private readonly worldFormat: number) {}

  /** `own` is for an unlinked token: the part of its data that it does not inherit. */
  async document(document: Holder, own?: Stored): Promise<void> {
    try {
      const stored: Stored = own ?? { ...document.toObject().system };
      // A module's own types are its own business.
      const ours = !document.type.includes(".") && Object.keys(stored).length > 0;
      const system =
        ours && migrate({ kind: document.documentName, type: document.type, system: stored }, STEPS, this.worldFormat);
      if (system && !(await document.update({ system }, { diff: false }))) this.failures.push(document.name);
    } catch (error) {
      console.warn(error);
      this.failures.push(document.name);
    }
    if (document.documentName === "Actor") for (const item of document.items) await this.document(item);
  }

  async pack(pack: foundry.documents.collections.CompendiumCollection.Any): Promise<void> {
    const { locked } = pack;
    try {
      if (locked) await pack.configure({ locked: false });
      for (const document of await pack.getDocuments()) {
        if (document instanceof Actor.implementation || document instanceof Item.implementation)
          await this.document(document);
      }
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
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  const packs = game.packs.filter(
    ({ metadata, documentName }) => metadata.packageType === "world" && ["Actor", "Item"].includes(documentName),
  );
  const jobs = [
    ...[...game.actors, ...game.items].map((document) => () => upgrade.document(document)),
    ...tokens.map((token) => () => token.actor && upgrade.document(token.actor, { ...token.toObject().delta?.system })),
    ...packs.map((pack) => () => upgrade.pack(pack)),
  ];
  const bar = ui.notifications?.info(t("BLESSURES.Upgrade.working"), { progress: true, console: false });
  for (const [done, job] of jobs.entries()) {
    await job();
    bar?.update({ pct: done / jobs.length });
  }
  bar?.update({ pct: 1 });

  const invalid = [...game.actors.invalidDocumentIds, ...game.items.invalidDocumentIds];
  const names = [...upgrade.failures, ...invalid];
  if (names.length === 0) await game.settings.set(SYSTEM_ID, "format", DATA_FORMAT);
  else
    ui.notifications?.error(foundry.utils.escapeHTML(t("BLESSURES.Upgrade.failed", { names })), {
      permanent: true,
      console: false,
    });
}
