import { ITEMS } from "../../packs/items/index.mjs";
import { iconPath, idOf, uuidOf } from "./documents.mjs";
import { both } from "./words.mjs";

/** @typedef {import("./documents.mjs").Entry & { has: Record<string, object> }} Person */

// Foundry's CONST.TOKEN_DISPLAY_MODES and CONST.TOKEN_DISPOSITIONS.
const DISPLAY = { ownerHover: 20, hover: 30, owner: 40, always: 50 };
const DISPOSITION = { hostile: -1, friendly: 1 };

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
 * @param {Record<string, Person>} entries
 */
export const actors = (type, entries) =>
  Object.entries(entries).map(([key, { icon, name, text, has, ...system }]) => ({
    _id: idOf(key),
    type,
    name,
    img: iconPath(icon),
    system: { biography: both`<p>${text}</p>`, ...system },
    prototypeToken: {
      ...TOKENS[type],
      name,
      texture: { src: iconPath(icon) },
      bar1: { attribute: "hp" },
      lockRotation: true,
      appendNumber: system.mode === "status",
    },
    items: Object.entries(has).map(copyOf),
    effects: [],
  }));
