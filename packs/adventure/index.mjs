import { idOf } from "../../tools/packs/documents.mjs";
import { paragraph } from "../../tools/packs/prose.mjs";
import { ACTORS, POISON, SCYTHE } from "./cast.mjs";
import { JOURNAL } from "./journal.mjs";
import { MACROS } from "./macros.mjs";
import { HOSPICE, SCENE, TITLE } from "./scene.mjs";

/** @typedef {import("../../tools/packs/documents.mjs").Source} Source */

/** @param {string} type */
const folderOf = (type) => ({ _id: idOf(`hospice${type}`), type, name: TITLE, sorting: "a" });

/** @type {(type: string, documents: Source[]) => Source[]} */
const filed = (type, documents) => documents.map((document) => ({ ...document, folder: folderOf(type)._id }));

export const ADVENTURE = {
  _id: HOSPICE,
  name: TITLE,
  img: SCENE.thumb,
  caption: paragraph("A first evening, for two to four players.", "Une première soirée, pour deux à quatre joueurs."),
  description: paragraph(
    "Bandits hold the only hospice for ten leagues around. Three fights, a trap, a jug of wine and a night of care teach the game as you play it. Importing adds what the world lacks, and changes nothing that it has.",
    "Des bandits tiennent le seul hospice à dix lieues à la ronde. Trois combats, un piège, un pichet de vin et une nuit de soins font découvrir le jeu en y jouant. L'importation ajoute ce qui manque au monde, sans rien changer à ce qu'il contient.",
  ),
  folders: ["Actor", "Item", "Macro"].map(folderOf),
  actors: filed("Actor", ACTORS),
  items: filed("Item", [SCYTHE, POISON]),
  macros: filed("Macro", MACROS),
  journal: [JOURNAL],
  scenes: [SCENE],
  cards: [],
  combats: [],
  playlists: [],
  tables: [],
};
