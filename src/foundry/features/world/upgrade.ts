/** Saves a whole world in this version's format, the first time that its GM opens it. */
import { DATA_FORMAT } from "../../../migrations/format";
import { migrateMacro } from "../../../migrations/macros";
import { RULESET_FORMAT } from "../../../rules/ruleset";
import type { Told } from "../../../views/chat/news";
import { isNewer } from "../../base/guards";
import { t } from "../../base/i18n";
import { everyMessage } from "../../base/messages";
import { personAt } from "../../base/people";
import { alarm } from "../../base/problems";
import { batchesOf } from "../../base/queue";
import { saveRules, storedRules, worldFormat, worldRules } from "../../base/settings";
import { type Holder, isOurs, type Pack, SYSTEM_ID } from "../../base/system";
import { unpackReceipt } from "../../data/actors/receipt";
import { saveConverted, SAVING, tokenUpdate } from "../../data/documents/older-format";
import { tokenFormat } from "../../data/documents/token";
import { receiptKey } from "../../engine/saving/plan";
import { type ActionMessage, isAction } from "../orders/message";
import { outcomeOn, presentOutcomes } from "../orders/outcomes";
import { offerNewDefaults } from "../rulesets/change";

interface Shelf {
  invalidDocumentIds: Set<string>;
  getInvalid(id: string): unknown;
}

const isHolder = (document: unknown): document is Holder =>
  document instanceof Actor.implementation || document instanceof Item.implementation;

async function upgradeMacros(macros: Macro.Implementation[]): Promise<void> {
  for (const macro of macros) {
    const command = migrateMacro(macro.command);
    if (command !== macro.command) await macro.update({ command });
  }
}

/** What came of an older card is only in its actors' receipts, which they will forget. */
function olderOutcome(message: ActionMessage, uuid: string): Told[] | null {
  if (!message.system.archived) return outcomeOn(message, uuid);
  const stored = personAt(uuid)?.system.receipts[receiptKey(message.id ?? "", uuid)];
  return stored ? unpackReceipt("", stored).details.events : null;
}

async function upgradeCards(): Promise<void> {
  const updates = everyMessage()
    .filter(isAction)
    .filter(({ system }) => system.outcomes.length === 0 && !isNewer(system))
    .map((message) => ({ _id: message.id, system: { outcomes: presentOutcomes(message, olderOutcome) } }))
    .filter(({ system }) => system.outcomes.length > 0);
  for (const batch of batchesOf(updates, 200)) await ChatMessage.implementation.updateDocuments(batch, { ...SAVING });
}

class Upgrade {
  readonly failures = new Set<string>();

  async #attempt(name: string, save: () => Promise<boolean>): Promise<void> {
    const saved = await save().catch((error: unknown) => console.warn(error));
    if (!saved) this.failures.add(name);
  }

  /** Foundry keeps a document that fails validation out of its collection. */
  noteInvalid(shelf: Shelf): void {
    for (const id of shelf.invalidDocumentIds) {
      const invalid = shelf.getInvalid(id);
      if (isHolder(invalid) && isOurs(invalid)) this.failures.add(invalid.name);
    }
  }

  async document(document: Holder): Promise<void> {
    if (isOurs(document) && !isNewer(document.system))
      await this.#attempt(document.name, () => saveConverted(document));
    if (document.documentName !== "Actor") return;
    for (const item of document.items) await this.document(item);
    this.noteInvalid(document.items);
  }

  /** Tokens with nothing of their own only need their flag, and share one request. Foundry batches deltas badly. */
  async scene(scene: Scene.Implementation): Promise<void> {
    const flagged: TokenDocument.UpdateData[] = [];
    for (const token of scene.tokens) {
      const update = tokenUpdate(token);
      if (tokenFormat(token) > DATA_FORMAT) continue;
      if (update.delta) await this.#attempt(token.name, () => saveConverted(token));
      else flagged.push(update);
      // Saving an inherited item would end its inheritance.
      const own = new Set(token.actorLink ? [] : token.toObject().delta?.items?.map(({ _id }) => _id));
      for (const item of (own.size > 0 && token.actor?.items) || []) if (own.has(item.id)) await this.document(item);
    }
    await this.#attempt(scene.name, async () => {
      const saved = await scene.updateEmbeddedDocuments("Token", flagged, { diff: false });
      return saved?.length === flagged.length;
    });
  }

  pack(pack: Pack): Promise<void> {
    const { locked } = pack;
    return this.#attempt(pack.title, async () => {
      if (locked) await pack.configure({ locked: false });
      try {
        const documents: unknown[] = await pack.getDocuments();
        for (const document of documents) if (isHolder(document)) await this.document(document);
        await upgradeMacros(documents.filter((document) => document instanceof Macro.implementation));
        this.noteInvalid(pack);
      } finally {
        if (locked) await pack.configure({ locked });
      }
      return true;
    });
  }
}

/** A world that never chose rules gets the old defaults written down, or it would start to play the new ones. */
async function upgradeRules(): Promise<void> {
  const from = storedRules().format ?? worldFormat();
  const checked = worldRules();
  if (from >= RULESET_FORMAT || "problems" in checked) return;
  await offerNewDefaults(from);
  await saveRules(checked.rules);
}

/** Safe to run again after an interruption. The world's format is written last, and only if nothing failed. */
export async function upgradeWorld(): Promise<void> {
  const upgrade = new Upgrade();
  const packs = game.packs.filter(
    ({ metadata, documentName }) =>
      metadata.packageType === "world" && ["Actor", "Item", "Macro"].includes(documentName),
  );
  const jobs = [
    upgradeRules,
    upgradeCards,
    () => upgradeMacros(game.macros.contents),
    ...[...game.actors, ...game.items].map((document) => () => upgrade.document(document)),
    ...game.scenes.map((scene) => () => upgrade.scene(scene)),
    ...packs.map((pack) => () => upgrade.pack(pack)),
  ];
  const bar = ui.notifications?.info(t("BLESSURES.Upgrade.working"), { progress: true, console: false });
  try {
    for (const [done, job] of jobs.entries()) {
      await job();
      bar?.update({ pct: done / jobs.length });
    }
  } finally {
    bar?.update({ pct: 1 });
  }

  upgrade.noteInvalid(game.actors);
  upgrade.noteInvalid(game.items);
  const names = [...upgrade.failures];
  if (names.length === 0) await game.settings.set(SYSTEM_ID, "format", DATA_FORMAT);
  else alarm(t("BLESSURES.Upgrade.failed", { names }));
}
