/** Foundry's global objects. They start empty and are filled as the page boots, in Foundry's order. */
import type { Notifications } from "../shell/notifications";
import type { Panel } from "../shell/panel";
import type { ChatLog } from "../shell/chat-log";
import type { Sidebar } from "../shell/sidebar";
import type { Config } from "./config";
import type { Game } from "./game";

export const game = { ready: false } as Game;
export const CONFIG = {} as Config;
export const ui = {} as { notifications: Notifications; chat: ChatLog; sidebar: Sidebar } & Record<
  "actors" | "items" | "journal" | "combat" | "compendium" | "settings" | "players" | "hotbar",
  Panel
>;

/** Tells the shell that documents of some kind, or `Setting`, changed. */
export const changes = new EventTarget();
export const announce = (kind: string): boolean => changes.dispatchEvent(new Event(kind));
