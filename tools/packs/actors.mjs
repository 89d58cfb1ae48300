import { ITEMS } from "../../packs/items/index.mjs";
import { gradeNote } from "../bestiary/grades.mjs";
import { iconPath, idOf, uuidOf } from "./documents.mjs";
import { both, words } from "./words.mjs";

/** @typedef {import("./documents.mjs").Entry & { fights: import("./words.mjs").Words, has: Record<string, object> }} Person */

// Foundry's CONST.TOKEN_DISPLAY_MODES and CONST.TOKEN_DISPOSITIONS.
const DISPLAY = { ownerHover: 20, hover: 30, owner: 40, always: 50 };
const DISPOSITION = { hostile: -1, friendly: 1 };

const IN_A_FIGHT = words("In a fight.", "Au combat.");

/** The traits of whatever has no living flesh. */
export const LIFELESS = { bloodless: true, immune: ["poison", "disease"] };

const TOKENS = {
  character: {
    actorLink: true,
    disposition: DISPOSITION.friendly,
    displayName: DISPLAY.hover,
    displayBars: DISPLAY.always,
    sight: { enabled: true },
  },
  npc: {
    actorLink: false,
    disposition: DISPOSITION.hostile,
    displayName: DISPLAY.ownerHover,
    displayBars: DISPLAY.owner,
  },
};

/**
 * A copy of a compendium item, with changes to its `system`.
 * @param {[key: string, changes: object]} held
 * @param {number} index
 */
function copyOf([key, changes], index) {
  const item = ITEMS.find(({ _id }) => _id === idOf(key));
  if (!item) throw new Error(`An actor holds "${key}", which is not in packs/items.`);
  const _stats = { compendiumSource: uuidOf("items", key) };
  return { ...item, system: { ...item.system, ...changes }, sort: (index + 1) * 100_000, _stats };
}

/**
 * @param {keyof typeof TOKENS} type
 * @param {string} key
 * @param {Record<string, unknown> & Pick<Person, "icon" | "name" | "has"> & { size?: number }} entry
 *   `icon` is a portrait of assets/portraits, and `size` is the side of the token, in squares.
 */
const actor = (type, key, { icon, name, has, size = 1, ...system }) => ({
  _id: idOf(key),
  type,
  name,
  img: iconPath(`portrait/${icon}`),
  system,
  prototypeToken: {
    ...TOKENS[type],
    name,
    width: size,
    height: size,
    texture: { src: iconPath(`token/${icon}`) },
    bar1: { attribute: "hp" },
    lockRotation: true,
    appendNumber: system.mode === "status",
  },
  items: Object.entries(has).map(copyOf),
  effects: [],
});

/** @param {Record<string, Person>} entries */
export const characters = (entries) =>
  Object.entries(entries).map(([key, { text, fights, ...rest }]) => {
    const biography = both`<p>${text}</p><p>${fights}</p>`;
    return actor("character", key, { ...rest, biography });
  });

/** @type {Map<string, number>} */
const bands = new Map();

/**
 * How many of a creature are usually met together.
 * @param {string} id
 */
export const bandOf = (id) => bands.get(id) ?? 1;

/** @param {Record<string, Person & { band?: number }>} entries */
export const creatures = (entries) =>
  Object.entries(entries).map(([key, { text, fights, band = 1, ...rest }]) => {
    const id = idOf(key);
    bands.set(id, band);
    const gmNotes = both`<p><strong>${IN_A_FIGHT}</strong> ${fights}</p>${gradeNote(id)}`;
    const biography = both`<p>${text}</p>`;
    return actor("npc", key, { ...rest, biography, gmNotes });
  });
