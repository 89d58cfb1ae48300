/** What shows several features at once. */
import { watchButtons } from "../base/buttons";
import { isOn } from "../base/settings";
import { SYSTEM_ID } from "../base/system";
import { ITEM_MODELS } from "../data/documents/item";
import type { Feature } from "../engine/feature";
import { whoAsksToRest } from "../features/care/rest-request";
import { isNotice } from "../features/notices";
import { addToTracker } from "../ui/tracker";
import { refreshApps } from "../ui/windows";
import { listenForPartyStrip, refreshPartyStrip, registerPartyStrip } from "./glance/party-strip";
import { listenForTokenHud } from "./glance/token-hud";
import { showGmBar } from "./gm-bar";
import { BlessuresItemSheet } from "./item/sheet";
import { LATE_CALLS, registerMenus, showForecast, showInfirmary } from "./late";
import { CharacterSheet } from "./person/character-sheet";
import { NpcSheet } from "./person/npc-sheet";
import { sweepAbandoned } from "./self-check/checks/temporary";
import { addCopyEntries, registerTextFormat } from "./text/copy";
import { anythingToText, loadConditionTemplate } from "./text/to-text";

function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const usual = { makeDefault: true, label: "BLESSURES.Sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, CharacterSheet, { ...usual, types: ["character"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, NpcSheet, { ...usual, types: ["npc"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, BlessuresItemSheet, { ...usual, types: Object.keys(ITEM_MODELS) });
}

export const WINDOWS: Feature = {
  api: { ...LATE_CALLS, toText: anythingToText },
  buttons: {
    infirmary: ({ card }) =>
      showInfirmary(isNotice(card) ? { days: card.system.days, actor: whoAsksToRest(card) } : {}),
  },
  init() {
    registerSheets();
    registerMenus();
    registerTextFormat();
    registerPartyStrip();
    void loadConditionTemplate();
  },
  listen() {
    listenForPartyStrip();
    listenForTokenHud();
    Hooks.on("renderPlayers", (_players, element) => game.user.isGM && showGmBar(element));
    Hooks.on("renderCombatTracker", (_tracker, element) => {
      const forecast = {
        label: "BLESSURES.Forecast.fromTracker",
        icon: "fa-chart-simple",
        press: () => showForecast("tracker"),
      };
      addToTracker(element, "forecast", game.user.isGM && game.combat && isOn("forecast") ? [forecast] : []);
    });
    Hooks.on("getChatMessageContextOptions", addCopyEntries);
    // A question may open under the pointer, between the two clicks of a double click.
    Hooks.on("renderDialogV2", (_dialog, element) => {
      if (element.matches(".blessures")) watchButtons(element);
    });
    // Sheets and dialogs go by the names of tokens.
    Hooks.on("updateToken", (_token, changes) => {
      if ("name" in changes) refreshApps();
    });
    Hooks.once("ready", sweepAbandoned);
    Hooks.on("userConnected", sweepAbandoned);
  },
  onNewSetting() {
    refreshApps();
    refreshPartyStrip();
  },
};
