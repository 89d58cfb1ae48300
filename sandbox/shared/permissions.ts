import { asData, bareKey, idOf, type Data } from "./data";
import type { Action } from "./protocol";

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };
export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

/** The lowest role that has each permission in a new world. */
export const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  JOURNAL_CREATE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  MESSAGE_WHISPER: ROLES.PLAYER,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  TOKEN_CONFIGURE: ROLES.TRUSTED,
  TOKEN_CREATE: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
};

/** What a player who owns the document may change in it, where that is not everything. */
const PLAYER_KEYS: Record<string, string[]> = {
  Combat: ["round", "turn"],
  Combatant: ["initiative", "defeated", "flags", "system"],
  User: ["character", "hotbar", "flags", "color", "avatar"],
};

export const isGM = (user: Data): boolean => Number(user.role) >= ROLES.ASSISTANT;

export function levelIn(ownership: unknown, userId: string): number {
  const levels = asData(ownership);
  return Number(levels[userId] ?? levels.default ?? LEVELS.NONE);
}

export interface Attempt {
  user: Data;
  action: Action;
  documentName: string;
  embedded: boolean;
  /** Whether the user owns the document, or its parent when it has no ownership of its own. */
  owner: boolean;
  data: Data;
}

export function isAllowed({ user, action, documentName, embedded, owner, data }: Attempt): boolean {
  if (isGM(user)) return true;
  if (action === "create") {
    if (documentName === "ChatMessage" || documentName === "Macro") return data.author === idOf(user);
    if (documentName === "Token") return false;
    return embedded && owner;
  }
  if (action === "delete") return owner && (embedded ? documentName !== "Token" : "author" in data);
  const keys = Object.keys(data).filter((key) => key !== "_id");
  const allowed = PLAYER_KEYS[documentName];
  if (allowed && !keys.every((key) => allowed.includes(bareKey(key)))) return false;
  if ("ownership" in data || ("author" in data && data.author !== idOf(user))) return false;
  return owner || documentName === "Combat";
}
