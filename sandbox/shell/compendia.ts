import { h } from "../core/dom";
import { game } from "../core/state";
import { WorldCollection, type CompendiumCollection } from "../documents/compendium";
import { idOf } from "../shared/data";
import { entryRow } from "./directory";
import { iconButton, Panel } from "./panel";
import { say } from "./words";

function rows(pack: CompendiumCollection): HTMLElement[] {
  const world =
    pack.documentName === "Actor" || pack.documentName === "Item" ? game.collections.get(pack.documentName) : undefined;
  const folderOf = (id: unknown): string => pack.folders.get(String(id))?.name ?? "";
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  const entries = pack.index.contents.toSorted(
    (a, b) => compare(folderOf(a.folder), folderOf(b.folder)) || compare(String(a.name), String(b.name)),
  );
  return entries.flatMap((entry, index) => {
    const folder = folderOf(entry.folder);
    const importer =
      game.user.isGM &&
      world instanceof WorldCollection &&
      iconButton(`${say("import")} · ${String(entry.name)}`, "download", () =>
        world.importFromCompendium(pack, idOf(entry)),
      );
    const row = entryRow(pack.documentName, entry, importer);
    return folder === folderOf(entries[index - 1]?.folder) ? [row] : [h("li", { class: "folder" }, folder), row];
  });
}

function packView(pack: CompendiumCollection): HTMLElement {
  const list = h("ul", { class: "directory-list plain" });
  const ontoggle = (): void => list.replaceChildren(...rows(pack));
  return h("details", { "data-pack": pack.collection, ontoggle }, h("summary", {}, pack.title), list);
}

export function createCompendia(): Panel {
  const content = () => game.packs.filter(({ visible }) => visible).map(packView);
  return new Panel({ id: "compendium", hook: "CompendiumDirectory", watches: ["Compendium"], content });
}
