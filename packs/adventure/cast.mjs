/** Who stands where, and the adventure's own items. The actors are those of the compendium, under the same ids. */
import { idOf, items } from "../../tools/packs/documents.mjs";
import { tokenOf } from "../../tools/packs/scenes.mjs";
import { both, words } from "../../tools/packs/words.mjs";
import { CHARACTERS } from "../actors/characters.mjs";
import { BESTIARY } from "../actors/index.mjs";
import { POISONS } from "../items/ailments.mjs";

/** @typedef {import("../../tools/packs/documents.mjs").Source} Source */
/** @typedef {import("../../tools/packs/scenes.mjs").Square} Square */
/** @typedef {import("../../tools/packs/words.mjs").Words} Words */

/** @type {<Entry extends Source>(sources: Entry[], key: string) => Entry} */
function pick(sources, key) {
  const found = sources.find(({ _id }) => _id === idOf(key));
  if (!found) throw new Error(`The adventure needs "${key}", which is not in the packs.`);
  return found;
}

const CREATURES = BESTIARY.flatMap(({ creatures }) => creatures);

/**
 * How many of each creature are on the map so far, to number their tokens.
 * @type {Map<string, number>}
 */
const counts = new Map();

/**
 * The foes wait on the map, hidden.
 * @param {string} key
 * @param {Words} name
 * @param {[creature: string, square: Square, name?: Words][]} places
 */
function encounter(key, name, places) {
  const foes = places.map(([creature, square, ownName], index) => {
    const actor = pick(CREATURES, creature);
    counts.set(creature, (counts.get(creature) ?? 0) + 1);
    const numbered = both`${actor.name} (${Number(counts.get(creature))})`;
    return { actor, token: tokenOf(`${key}${index + 1}`, actor, square, { name: ownName ?? numbered, hidden: true }) };
  });
  return { key, name, foes };
}

/** @typedef {ReturnType<typeof encounter>} Encounter */

export const DOGS = encounter("dogs", words("Loose the dogs", "Lâcher les chiens"), [
  ["npcHound", [11, 4]],
  ["npcHound", [10, 7]],
  ["npcHound", [11, 10]],
]);

export const BANDITS = encounter("supper", words("Break up the supper", "Interrompre le souper"), [
  ["npcBandit", [19, 6]],
  ["npcPoacher", [22, 4]],
  ["npcBandit", [18, 3]],
]);

export const CAPTAIN = encounter("return", words("Bring on the captain", "Faire entrer le capitaine"), [
  ["npcBoss", [1, 7], words("Captain Roussel", "Capitaine Roussel")],
  ["npcBandit", [3, 8]],
  ["npcPoacher", [1, 9]],
]);

/** After changing one, or a figure of its foes, run `npm run bestiary`. */
export const ENCOUNTERS = [DOGS, BANDITS, CAPTAIN];

const FOES = ENCOUNTERS.flatMap(({ foes }) => foes);

/** @type {Record<string, Square>} */
const PARTY = { pcKonrad: [7, 7], pcBrune: [7, 9], pcYsolde: [5, 6], pcTancrede: [5, 8] };

export const ACTORS = [...CHARACTERS, ...new Set(FOES.map(({ actor }) => actor))];

export const TOKENS = [
  ...Object.entries(PARTY).map(([key, square]) => tokenOf(key, pick(CHARACTERS, key), square)),
  ...FOES.map(({ token }) => token),
];

const nightshade = pick(POISONS, "nightshade");

/** It keeps the key of the compendium's nightshade, which Tancrède knows and which charcoal treats. */
export const POISON = { ...nightshade, _id: idOf("hospiceWine"), system: { ...nightshade.system, secret: true } };

export const SCYTHE = pick(
  items("hazard", {
    hospiceScythe: {
      icon: "scythe",
      name: words("Scythe trap", "Faux piégée"),
      text: words(
        "A cord snaps, and a blade sweeps the passage at knee height.",
        "Une cordelette claque, et une lame balaie le couloir à hauteur de genou.",
      ),
      threshold: 13,
      defences: ["dodge"],
      damageType: "slashing",
      reaches: ["leg"],
    },
  }),
  "hospiceScythe",
);
