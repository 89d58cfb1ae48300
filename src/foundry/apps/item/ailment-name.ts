import { INFECTION } from "../../../rules";
import { t } from "../../i18n";

/** A remedy stores only its ailment's key. The name is looked for on its bearer, in the world, then in compendia. */
export async function ailmentName(key: string, bearer: Actor.Implementation | null): Promise<string> {
  if (key === INFECTION) return t("BLESSURES.Record.infection");
  const hasKey = (entry: object): boolean => foundry.utils.getProperty(entry, "system.key") === key;
  const near = bearer?.items.find(hasKey) ?? game.items.find(hasKey);
  if (near) return near.name;

  // Our packs come in each language, and end in its code.
  const inOwnLanguage = ({ collection }: { collection: string }): number =>
    Number(collection.endsWith(`-${game.i18n.lang}`));
  const packs = game.packs.filter(({ documentName, visible }) => documentName === "Item" && visible);
  for (const pack of packs.sort((a, b) => inOwnLanguage(b) - inOwnLanguage(a))) {
    const name = (await pack.getDocuments()).find(hasKey)?.name;
    if (name) return name;
  }
  return t("BLESSURES.ItemSheet.unknownAilment");
}
