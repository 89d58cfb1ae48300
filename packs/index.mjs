/**
 * The compendia. Each is compiled once per language, as `<name>-en` and `<name>-fr`, with the same ids; system.json
 * lists them all. What an entry leaves out takes its data model's default.
 */
import { folder } from "../tools/packs/documents.mjs";
import { words } from "../tools/packs/words.mjs";
import { CHARACTERS } from "./actors/characters.mjs";
import { NPCS } from "./actors/npcs.mjs";
import { ITEM_FOLDERS } from "./items/index.mjs";
import { MACROS } from "./macros.mjs";
import { RULEBOOK } from "./rulebook/index.mjs";
import { TABLES } from "./tables.mjs";

/** @typedef {import("../tools/packs/documents.mjs").Source} Source */

const ACTOR_FOLDERS = [
  folder("characters", words("Characters", "Personnages"), CHARACTERS),
  folder("npcs", words("NPCs", "PNJ"), NPCS),
];

/** @param {ReturnType<typeof folder>[]} groups */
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
];
