/** What the system puts into Foundry's `CONFIG`, at `init`. */
import { STATUSES } from "../rules";
import { statusIcon, statusKey } from "../views/naming";
import { refreshApps, registerApps } from "./apps";
import { registerHazardRegion } from "./canvas/hazard-region";
import { GaitRuler } from "./canvas/ruler";
import { registerEnricher } from "./chat/links";
import { loadCardTemplates, redrawCards } from "./chat/render";
import { redrawRuleQuotes, registerRuleQuotes } from "./chat/rule-quotes";
import { alwaysShown } from "./compat";
import { useInitiativeOfRules, ZeroToFiveDie } from "./dice";
import { BlessuresActor } from "./documents/actor";
import { BlessuresEffect } from "./documents/effect";
import { BlessuresItem } from "./documents/item";
import { BlessuresToken } from "./documents/token";
import { registerSayHelpers } from "./i18n";
import { ACTOR_MODELS, CARD_MODELS, ITEM_MODELS } from "./models";
import { api } from "./public/api";
import { registerSettings } from "./settings";
import { registerTextFormat } from "./text/copy";
import { loadConditionTemplate } from "./text/to-text";
import { followRules } from "./time/new-rules";
import { everyPerson, ROUND_SECONDS } from "./world";
import { mirrorSoon } from "./writing/mirror";

function onRulesChanged(): void {
  useInitiativeOfRules();
  followRules();
  mirrorSoon(everyPerson());
  for (const token of canvas.tokens?.placeables ?? []) token.renderFlags.set({ refreshBars: true });
  redrawCards();
  redrawRuleQuotes();
  refreshApps();
}

function onCoinNamed(): void {
  redrawCards();
  refreshApps();
}

function registerDocuments(): void {
  CONFIG.Actor.documentClass = BlessuresActor;
  CONFIG.Item.documentClass = BlessuresItem;
  CONFIG.ActiveEffect.documentClass = BlessuresEffect;
  CONFIG.Token.documentClass = BlessuresToken;
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, CARD_MODELS);
  const tracked = { bar: ["hp"], value: [] };
  CONFIG.Actor.trackableAttributes = { character: tracked, npc: tracked };
}

function registerStatuses(): void {
  const special = new Set<string>([...Object.values(CONFIG.specialStatusEffects), "prone"]);
  const kept = CONFIG.statusEffects.filter(({ id }) => special.has(id) && id !== "dead");
  const ours = STATUSES.map((id) => ({ id, name: statusKey(id), img: statusIcon(id), ...alwaysShown() }));
  // With no `order`, v14 lists them by name, which would scatter the severities.
  CONFIG.statusEffects = [...ours, ...kept].map((status, order) => ({ ...status, order }));
}

export function register(): void {
  registerDocuments();
  registerHazardRegion();
  registerStatuses();
  registerSettings({ rules: onRulesChanged, threshold: refreshApps, coin: onCoinNamed, party: refreshApps });
  registerTextFormat();
  registerSayHelpers();
  registerEnricher();
  registerRuleQuotes();
  registerApps();
  loadCardTemplates();
  void loadConditionTemplate();
  CONFIG.Dice.terms[ZeroToFiveDie.DENOMINATION] = ZeroToFiveDie;
  CONFIG.Token.rulerClass = GaitRuler;
  // Rounds move the world clock, which is how the dying count down in a fight.
  CONFIG.time.roundTime = ROUND_SECONDS;
  Object.assign(game.system, { api });
}
