/** The door to every window. Only the sheets' shells load at start-up; the rest is fetched when first opened. */
import type { RollRequest } from "../actions/roll-plan";
import type { Person } from "../documents/actor";
import { ITEM_MODELS } from "../models";
import { SYSTEM_ID } from "../system";
import { CharacterSheet, NpcSheet } from "./actor-sheets";
import type { HealOptions } from "./dialogs/heal";
import { BlessuresItemSheet } from "./item-sheet";
import { registerMenus } from "./menus";
import { openApps } from "./open-apps";

export const openRollDialog = async (actor: Person, request: RollRequest): Promise<void> =>
  new (await import("./dialogs/roll")).RollDialog(actor, request).open();

export const openHealDialog = async (healer: Person, options: HealOptions = {}): Promise<void> =>
  new (await import("./dialogs/heal")).HealDialog(healer, options).open();

/** `id` is that of a mark to edit, or of a wound that offers one. */
export const openMarkDialog = async (actor: Person, { id }: { id?: string } = {}): Promise<void> =>
  new (await import("./dialogs/mark")).MarkDialog(actor, id).open();

export const openResolveDialog = async (message: ChatMessage.Implementation): Promise<void> =>
  new (await import("./dialogs/resolve")).ResolveDialog(message).open();

export const openInfirmary = async (options: { days?: number } = {}): Promise<void> =>
  (await import("./infirmary/infirmary")).showInfirmary(options);

/** One click rolls. With Shift or Ctrl held, it opens the dialog instead. */
export const rollFromClick = async (actor: Person, request: RollRequest, event?: Event | null): Promise<void> =>
  (await import("./shared/click-to-roll")).clickToRoll(actor, request, event);

/** Redraws what is open, after a change that is no document of theirs: the clock, a fight, the threshold, the rules. */
export function refreshApps(): void {
  for (const app of openApps) void app.render();
}

export function registerApps(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const usual = { makeDefault: true, label: "BLESSURES.Sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, CharacterSheet, { ...usual, types: ["character"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, NpcSheet, { ...usual, types: ["npc"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, BlessuresItemSheet, { ...usual, types: Object.keys(ITEM_MODELS) });
  registerMenus();
  Hooks.on("renderPlayers", async (_players, element) => {
    if (game.user.isGM) await (await import("./gm-bar")).showGmBar(element);
  });
}
