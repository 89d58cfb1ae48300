/**
 * The compendia. Each is compiled once per language, as `<name>-en` and `<name>-fr`, with the same ids; system.json
 * lists them all. What an entry leaves out takes its data model's default.
 */
import { ACTOR_FOLDERS } from "./actors/index.mjs";
import { ADVENTURE } from "./adventure/index.mjs";
import { ITEM_FOLDERS } from "./items/index.mjs";
import { MACROS } from "./macros.mjs";
import { RULEBOOK } from "./rulebook/index.mjs";
import { TABLES } from "./tables.mjs";

/** @typedef {import("../tools/packs/documents.mjs").Source} Source */

/** @param {{ folder: Source, documents: Source[] }[]} groups */
const filed = (groups) => ({
  folders: groups.map((group) => group.folder),
  documents: groups.flatMap((group) => group.documents),
});

/** @type {{ name: string, type: string, collection: string, documents: Source[], folders?: Source[] }[]} */
export const PACKS = [
  { name: "rules", type: "JournalEntry", collection: "journal", documents: [RULEBOOK] },
  { name: "actors", type: "Actor", collection: "actors", ...filed(ACTOR_FOLDERS) },
  { name: "items", type: "Item", collection: "items", ...filed(ITEM_FOLDERS) },
  { name: "tables", type: "RollTable", collection: "tables", documents: TABLES },
  { name: "macros", type: "Macro", collection: "macros", documents: MACROS },
  { name: "adventure", type: "Adventure", collection: "adventures", documents: [ADVENTURE] },
];
