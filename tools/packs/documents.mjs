/** Turns the short entries of packs/ into Foundry's documents, in the shape of v13. */
import { SYSTEM_ID } from "../lib/paths.mjs";
import { both } from "./words.mjs";

/** @typedef {import("./words.mjs").Words} Words */
/** @typedef {import("./words.mjs").Text} Text */
/** @typedef {{ _id: string } & Record<string, unknown>} Source */
/** @typedef {{ adds?: Record<string, number>, statuses?: string[], turns?: number, seconds?: number, untilFightEnds?: boolean }} Effect */
/** @typedef {{ icon: string, name: Words, text: Words, effect?: Effect } & Record<string, unknown>} Entry Other keys go in `system`. */

/**
 * Links and worlds hold these ids: never rename a key.
 * @param {string} key
 */
export function idOf(key) {
  if (!/^[a-zA-Z0-9]{1,16}$/.test(key)) throw new Error(`The key "${key}" must be 1 to 16 letters or digits.`);
  return key.padEnd(16, "0");
}

/** @param {string} icon a name from game-icons.net, perhaps after a kind of assets/icon-kinds.json and a slash */
export const iconPath = (icon) => `systems/${SYSTEM_ID}/icons/${icon}.svg`;

const DOCUMENT_NAMES = { items: "Item", tables: "RollTable", macros: "Macro" };

/**
 * @param {keyof typeof DOCUMENT_NAMES} pack
 * @param {string} key
 * @returns {Words}
 */
export const uuidOf = (pack, key) => (language) =>
  `Compendium.${SYSTEM_ID}.${pack}-${language}.${DOCUMENT_NAMES[pack]}.${idOf(key)}`;

/**
 * @param {string} key
 * @param {Words} name
 * @param {Source[]} documents
 */
export const folder = (key, name, documents) => ({
  folder: { _id: idOf(key), name, sorting: "a" },
  documents: documents.map((document) => ({ ...document, folder: idOf(key) })),
});

// Foundry's CONST.ACTIVE_EFFECT_MODES.ADD.
const ADD = 2;

/**
 * What a spell or a remedy gives, under its own name and picture.
 * @param {string} key
 * @param {{ icon: string, name: Words }} item
 * @param {Effect} effect
 */
const effectOf = (key, { icon, name }, { adds = {}, statuses = [], untilFightEnds = false, ...duration }) => ({
  _id: idOf(key),
  name,
  img: iconPath(icon),
  transfer: false,
  changes: Object.entries(adds).map(([path, value]) => ({ key: `system.${path}`, mode: ADD, value: String(value) })),
  statuses,
  duration,
  flags: { [SYSTEM_ID]: { untilFightEnds } },
});

/**
 * What gives an item's picture its colour.
 * @param {string} type
 * @param {Record<string, unknown>} system
 */
function kindOf(type, { origin, kind, slot, natural }) {
  if (type === "ailment") return String(origin);
  if (type === "spell" && kind !== "utility") return kind === "healing" ? "healing" : "attackSpell";
  if (slot === "natural") return "hide";
  return natural ? "naturalWeapon" : type;
}

/**
 * @param {string} type
 * @param {Record<string, Entry>} entries
 */
export const items = (type, entries) =>
  Object.entries(entries).map(([key, { icon: glyph, name, text, effect, ...system }]) => {
    const icon = `${kindOf(type, system)}/${glyph}`;
    return {
      _id: idOf(key),
      type,
      name,
      img: iconPath(icon),
      system: { description: both`<p>${text}</p>`, ...system },
      effects: effect ? [effectOf(key, { icon, name }, effect)] : [],
    };
  });

/**
 * @param {string} key
 * @param {{ icon: string, name: Words, text: Words }} entry
 * @param {{ from: number, to: number, name: Words, text?: Words }[]} rows
 */
export const table = (key, { icon, name, text }, rows) => ({
  _id: idOf(key),
  name,
  img: iconPath(icon),
  description: both`<p>${text}</p>`,
  formula: `1d${Math.max(...rows.map(({ to }) => to))}`,
  replacement: true,
  displayRoll: true,
  results: rows.map(({ from, to, name, text }) => ({
    _id: `result${String(from).padStart(10, "0")}`,
    type: "text",
    name,
    description: text ? both`<p>${text}</p>` : "",
    img: iconPath(icon),
    range: [from, to],
    weight: to - from + 1,
    drawn: false,
  })),
});
