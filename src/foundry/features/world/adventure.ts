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

export async function importAdventure(): Promise<void> {
  requireGM();
  await (await ownAdventure()).import({ dialog: false });
}

/** Foundry would replace what the world already has, and with it the party's wounds and the GM's notes. */
function keepWhatExists(toUpdate: object): void {
  for (const documentName of Object.keys(toUpdate)) Reflect.deleteProperty(toUpdate, documentName);
}

/** Players are brought to the map only if they are not playing on another. */
async function setTheScene(scene: Scene.Implementation): Promise<void> {
  if (scene.thumb) await ensurePicture(scene, scene.thumb);
  // Foundry has already activated a world's first scene.
  if (!scene.active) await (game.scenes.active?.tokens.size ? scene.view() : scene.activate());
}

async function afterImport(created: Adventure.ImportResult["created"]): Promise<void> {
  const isNew = Object.values(created).some((documents) => documents.length > 0);
  notify("info", t(isNew ? "BLESSURES.Adventure.imported" : "BLESSURES.Adventure.alreadyImported"));
  for (const scene of created.Scene ?? []) await setTheScene(scene);
  await openSheet(game.journal.get(HOSPICE));
}

export function listenToImports(): void {
  Hooks.on("preImportAdventure", (adventure, _options, _toCreate, toUpdate) => {
    if (isOwnAdventure(adventure)) keepWhatExists(toUpdate);
  });
  Hooks.on("importAdventure", (adventure, _options, created) => {
    if (isOwnAdventure(adventure)) void attempt(() => afterImport(created));
  });
}
