import { ITEM_MODELS } from "../models";
import { SYSTEM_ID } from "../system";
import { addForecastButton } from "./forecast/tracker-button";
import { showGmBar } from "./gm-bar";
import { Infirmary } from "./infirmary/infirmary";
import { BlessuresItemSheet } from "./item/sheet";
import { CharacterSheet, NpcSheet } from "./person/sheet";
import { RulesEditor } from "./rules-editor/editor";
import { BlessuresSelfCheck } from "./self-check/self-check";
import { watchButtons } from "./shared/buttons";
import { openApps } from "./shared/windows";

/** Redraws open windows after a change that Foundry does not redraw them for: the clock, a fight, the threshold, the rules. */
export function refreshApps(): void {
  for (const app of openApps) void app.render();
}

/** The GM's buttons in Foundry's settings. */
function registerMenus(): void {
  game.settings.registerMenu(SYSTEM_ID, "rulesEditor", {
    name: "BLESSURES.RulesEditor.Menu.name",
    label: "BLESSURES.RulesEditor.Menu.label",
    hint: "BLESSURES.RulesEditor.Menu.hint",
    icon: "fa-solid fa-scale-balanced",
    type: RulesEditor,
    restricted: true,
  });
  game.settings.registerMenu(SYSTEM_ID, "infirmary", {
    name: "BLESSURES.Infirmary.title",
    label: "BLESSURES.Infirmary.open",
    hint: "BLESSURES.Infirmary.hint",
    icon: "fa-solid fa-bed-pulse",
    type: Infirmary,
    restricted: true,
  });
  game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
    name: "BLESSURES.SelfCheck.title",
    label: "BLESSURES.SelfCheck.open",
    hint: "BLESSURES.SelfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: BlessuresSelfCheck,
    restricted: true,
  });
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
  Hooks.on("renderCombatTracker", (_tracker, element) => addForecastButton(element));
  // A question may open under the pointer, between the two clicks of a double click.
  Hooks.on("renderDialogV2", (_dialog, element) => {
    if (element.matches(".blessures")) watchButtons(element);
  });
  // Sheets and dialogs go by the names of tokens.
  Hooks.on("updateToken", (_token, changes) => {
    if ("name" in changes) refreshApps();
  });
}
