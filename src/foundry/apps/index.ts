import { ITEM_MODELS } from "../models";
import { SYSTEM_ID } from "../system";
import { CharacterSheet, NpcSheet } from "./actor-sheets";
import { showGmBar } from "./gm-bar";
import { BlessuresItemSheet } from "./item-sheet";
import { registerMenus } from "./menus";
import { openApps } from "./open-apps";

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
    if (game.user.isGM) await showGmBar(element);
  });
}
