/** Plugs the features into Foundry. */
import { worldIsNewer } from "../base/guards";
import { registerSayHelpers } from "../base/i18n";
import { everyPerson } from "../base/people";
import { registerSettings } from "../base/settings";
import { ACTOR_MODELS } from "../data/actors/types";
import { BlessuresActor } from "../data/documents/actor";
import { BlessuresItem, dressNewActor, ITEM_MODELS } from "../data/documents/item";
import { BlessuresToken, renamePrototype, renameTokens } from "../data/documents/token";
import { loadCardTemplates, redrawCards, SHARED_BUTTONS } from "./cards/draw";
import { listenToActors } from "./cards/follow-actors";
import { finishCards, FOLLOW_CARDS, listenToCards } from "./cards/settle";
import { ADD_UP_COUNTS } from "./counts";
import type { Feature } from "./feature";
import { announceTab } from "./writing/tabs";
import { CHORES, keepUpWith, keepUpWithWorld, listenForChanges } from "./writing/upkeep";

function registerDocuments(features: Feature[]): void {
  CONFIG.Actor.documentClass = BlessuresActor;
  CONFIG.Item.documentClass = BlessuresItem;
  CONFIG.Token.documentClass = BlessuresToken;
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, ...features.map(({ cards }) => cards));
  const tracked = { bar: ["hp"], value: [] };
  CONFIG.Actor.trackableAttributes = { character: tracked, npc: tracked };
}

/** A bar is counted under the rules. v14 keeps its value on the token, which has to work it out again. */
function refreshBars(): void {
  for (const token of canvas.tokens?.placeables ?? []) {
    token.document.reset();
    token.renderFlags.set({ refreshBars: true });
  }
}

function onNewRules(features: Feature[]): void {
  for (const feature of features) feature.onNewRules?.();
  keepUpWith(everyPerson());
  keepUpWithWorld();
  refreshBars();
}

function init(features: Feature[]): void {
  registerDocuments(features);
  registerSettings((key) => {
    if (key === "rules") onNewRules(features);
    if (key === "rules" || key === "coin") redrawCards();
    for (const feature of features) feature.onNewSetting?.();
  });
  registerSayHelpers();
  for (const feature of features) feature.init?.();
  void loadCardTemplates(features.flatMap(({ templates = [] }) => templates));
  Object.assign(game.system, { api: Object.assign({}, ...features.map(({ api }) => api)) });
}

/** Finishes whatever nobody was there to do. In a world that is up to date, it writes nothing. */
function takeOver(): void {
  if (worldIsNewer()) return;
  finishCards();
  keepUpWithWorld();
}

export function start(features: Feature[]): void {
  CHORES.push(ADD_UP_COUNTS, FOLLOW_CARDS, ...features.flatMap(({ chores = [] }) => chores));
  Object.assign(SHARED_BUTTONS, ...features.map(({ buttons }) => buttons));
  Hooks.once("init", () => init(features));
  Hooks.once("ready", announceTab);
  Hooks.on("preUpdateActor", renamePrototype);
  Hooks.on("updateActor", renameTokens);
  Hooks.on("createActor", dressNewActor);
  listenToCards();
  listenToActors();
  listenForChanges();
  for (const feature of features) feature.listen?.();
  Hooks.once("ready", takeOver);
  Hooks.on("userConnected", takeOver);
}
