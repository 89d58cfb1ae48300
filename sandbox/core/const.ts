import { LEVELS, ROLES } from "../shared/permissions";
import { deprecated } from "./monitor";
import { isV14 } from "./page";

export const CONST = Object.freeze({
  USER_ROLES: ROLES,
  DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 },
  MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
  REGION_EVENTS: {
    TOKEN_ENTER: "tokenEnter",
    TOKEN_EXIT: "tokenExit",
    TOKEN_MOVE_IN: "tokenMoveIn",
    TOKEN_MOVE_OUT: "tokenMoveOut",
    TOKEN_MOVE_WITHIN: "tokenMoveWithin",
  },
  TEXT_ANCHOR_POINTS: { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  ...(isV14 && { ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 } }),
  get DICE_ROLL_MODES() {
    if (isV14) deprecated("CONST.DICE_ROLL_MODES", "CONFIG.ChatMessage.modes");
    return { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" };
  },
});

export const AUDIENCES = ["public", "gm", "blind", "self"] as const;
export const MODE_KEY = isV14 ? "messageMode" : "rollMode";
export const MODES: string[] = isV14 ? [...AUDIENCES, "ic"] : AUDIENCES.map((audience) => `${audience}roll`);
