/** Importing our adventure. Its compendium's own Import button goes through the same two hooks as the welcome card. */
import { ensurePicture } from "../../base/compat";
import { requireGM } from "../../base/guards";
import { t } from "../../base/i18n";
import { attempt, notify, Problem } from "../../base/problems";
import { ownPacks } from "../../base/system";
import { openSheet } from "../../ui/windows";

/** The id of the adventure, and of its scene and its journal, in both languages. */
const HOSPICE = "hospice000000000";

const isOwnAdventure = ({ pack }: Adventure.Implementation): boolean =>
  ownPacks("adventure").some(({ collection }) => collection === pack);

export async function ownAdventure(): Promise<Adventure.Implementation> {
  const adventure: unknown = await ownPacks("adventure")[0]?.getDocument(HOSPICE);
  if (!(adventure instanceof Adventure)) throw new Problem("BLESSURES.Problem.noPack");
  return adventure;
}

/** A second import that is under way. Foundry does not wait for it. */
let mending: Promise<unknown> | undefined;

export async function importAdventure(): Promise<void> {
  requireGM();
  await (await ownAdventure()).import({ dialog: false });
  await mending;
}

const countOf = (byType: Partial<Record<string, unknown[]>>): number => Object.values(byType).flat().length;

/** Players are brought to the map only if they are not playing on another. */
async function setTheScene(scene: Scene.Implementation): Promise<void> {
  if (scene.thumb) await ensurePicture(scene, scene.thumb);
  // Foundry has already activated a world's first scene.
  if (!scene.active) await (game.scenes.active?.tokens.size ? scene.view() : scene.activate());
}

async function afterImport(created: Adventure.ImportResult["created"]): Promise<void> {
  notify("info", t(countOf(created) > 0 ? "BLESSURES.Adventure.imported" : "BLESSURES.Adventure.alreadyImported"));
  for (const scene of created.Scene ?? []) await setTheScene(scene);
  await openSheet(game.journal.get(HOSPICE));
}

async function importMissing(adventure: Adventure.Implementation, toCreate: Adventure.ImportData["toCreate"]) {
  const documentCount = countOf(toCreate);
  const result = documentCount > 0 ? await adventure.importContent({ toCreate, toUpdate: {}, documentCount }) : null;
  await afterImport(result?.created ?? {});
}

export function listenToImports(): void {
  // Foundry would replace what the world already has, and with it the party's wounds and the GM's notes.
  Hooks.on("preImportAdventure", (adventure, _options, toCreate, toUpdate) => {
    if (!isOwnAdventure(adventure) || countOf(toUpdate) === 0) return true;
    mending ??= attempt(() => importMissing(adventure, toCreate)).finally(() => (mending = undefined));
    return false;
  });
  Hooks.on("importAdventure", (adventure, _options, created) => {
    if (isOwnAdventure(adventure)) void attempt(() => afterImport(created));
  });
}
