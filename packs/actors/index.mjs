import { folder } from "../../tools/packs/documents.mjs";
import { words } from "../../tools/packs/words.mjs";
import { BEASTS } from "./beasts.mjs";
import { CHARACTERS } from "./characters.mjs";
import { MONSTERS } from "./monsters.mjs";
import { MOUNTS } from "./mounts.mjs";
import { PEOPLE } from "./people.mjs";
import { UNDEAD } from "./undead.mjs";
import { VERMIN } from "./vermin.mjs";

/** After changing a figure of a creature, of the characters or of their gear, run `npm run bestiary`. */
export const BESTIARY = [
  { key: "npcs", name: words("People", "Humains"), creatures: PEOPLE },
  { key: "beasts", name: words("Beasts", "Bêtes"), creatures: BEASTS },
  { key: "vermin", name: words("Vermin and swarms", "Vermine et nuées"), creatures: VERMIN },
  { key: "mounts", name: words("Mounts", "Montures"), creatures: MOUNTS },
  { key: "undead", name: words("Undead", "Morts-vivants"), creatures: UNDEAD },
  { key: "monsters", name: words("Monsters and dragons", "Monstres et dragons"), creatures: MONSTERS },
];

export const ACTOR_FOLDERS = [
  folder("characters", words("Characters", "Personnages"), CHARACTERS),
  ...BESTIARY.map(({ key, name, creatures }) => folder(key, name, creatures)),
];
