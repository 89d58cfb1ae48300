import { folder } from "../../tools/packs/documents.mjs";
import { words } from "../../tools/packs/words.mjs";
import { DISEASES, POISONS } from "./ailments.mjs";
import { ARMOUR } from "./armour.mjs";
import { GEAR } from "./gear.mjs";
import { HAZARDS } from "./hazards.mjs";
import { HIDES } from "./hides.mjs";
import { NATURAL_WEAPONS } from "./natural-weapons.mjs";
import { REMEDIES } from "./remedies.mjs";
import { SKILLS } from "./skills.mjs";
import { SPELLS } from "./spells.mjs";
import { WEAPONS } from "./weapons.mjs";
import { WOUNDS } from "./wounds.mjs";

const SHELVES = [
  { key: "weapons", name: words("Weapons", "Armes"), items: WEAPONS },
  { key: "naturalWeapons", name: words("Natural weapons", "Armes naturelles"), items: NATURAL_WEAPONS },
  { key: "armour", name: words("Armour", "Armures"), items: ARMOUR },
  { key: "hides", name: words("Hides", "Protections naturelles"), items: HIDES },
  { key: "spells", name: words("Spells", "Sorts"), items: SPELLS },
  { key: "skills", name: words("Skills", "Compétences"), items: SKILLS },
  { key: "diseases", name: words("Diseases", "Maladies"), items: DISEASES },
  { key: "poisons", name: words("Poisons", "Poisons"), items: POISONS },
  { key: "remedies", name: words("Remedies", "Remèdes"), items: REMEDIES },
  { key: "gear", name: words("Gear and prostheses", "Matériel et prothèses"), items: GEAR },
  { key: "hazards", name: words("Hazards", "Dangers"), items: HAZARDS },
  { key: "wounds", name: words("Ready-made wounds", "Blessures toutes prêtes"), items: WOUNDS },
];

export const ITEMS = SHELVES.flatMap(({ items }) => items);
export const ITEM_FOLDERS = SHELVES.map(({ key, name, items }) => folder(key, name, items));
