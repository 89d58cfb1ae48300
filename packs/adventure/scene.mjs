import { SYSTEM_ID } from "../../tools/lib/paths.mjs";
import { iconPath, idOf } from "../../tools/packs/documents.mjs";
import { centreOf, mapOf, rectangle } from "../../tools/packs/scenes.mjs";
import { words } from "../../tools/packs/words.mjs";
import { SCYTHE, TOKENS } from "./cast.mjs";

export const TITLE = words("The Hospice at the Ford", "L'Hospice du Gué");

/** The id of the adventure, and of its scene and its journal. */
export const HOSPICE = idOf("hospice");

/** It spans the passage, which is the only way in. */
export const TRAP = {
  _id: idOf("scythe"),
  name: SCYTHE.name,
  color: "#b3402e",
  shapes: [rectangle([14, 7], 2, 2)],
  behaviors: [
    {
      _id: idOf("scythe"),
      name: SCYTHE.name,
      type: `${SYSTEM_ID}.hazard`,
      system: { hazard: `Item.${SCYTHE._id}`, disarms: true },
    },
  ],
};

/**
 * Where the GM finds a pin to each page of the journal.
 * @type {Record<string, import("../../tools/packs/scenes.mjs").Square>}
 */
const PINS = { courtyard: [8, 5], passage: [13, 8], refectory: [17, 6], wine: [20, 5], ward: [18, 10], ford: [3, 5] };

export const SCENE = {
  _id: HOSPICE,
  name: TITLE,
  ...(await mapOf("hospice.svg")),
  journal: HOSPICE,
  environment: { globalLight: { enabled: true } },
  tokens: TOKENS,
  regions: [TRAP],
  notes: Object.entries(PINS).map(([key, square]) => ({
    _id: idOf(key),
    entryId: HOSPICE,
    pageId: idOf(key),
    ...centreOf(square),
    texture: { src: iconPath("gear/open-book") },
  })),
};
