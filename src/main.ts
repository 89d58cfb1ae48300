/** Every hook that the system listens to. */
import { onAbsenceEdited } from "./foundry/actions/party";
import { noteRequest } from "./foundry/actions/requests";
import { onDefeatedToggled, onSkullCleared, onSkullSet } from "./foundry/actions/skull";
import { onActorUpdated, onEmbeddedChanged, onEquipmentChanged } from "./foundry/actor-updated";
import { refreshApps } from "./foundry/apps";
import { onCardCreated, onCardUpdated } from "./foundry/cards/watch";
import { noteCardTime } from "./foundry/cards/latest";
import { addApplyEntry } from "./foundry/chat/apply-entry";
import { addResolveEntry, onChatInput } from "./foundry/chat/command";
import { onQuestionDeleted, onReplyChanged } from "./foundry/chat/follow-replies";
import { addCopyEntries } from "./foundry/chat/copy-menu";
import { onRenderMessage, redrawCards } from "./foundry/chat/render";
import { addDicePreset, useInitiativeOfRules } from "./foundry/dice";
import { dressNewActor } from "./foundry/documents/slots";
import { renamePrototype, renameTokens } from "./foundry/documents/renaming";
import { onCanvasDrop, onHotbarDrop, onSheetDrop } from "./foundry/drops";
import { followBearerOf, followEffects } from "./foundry/effects/follow";
import { limitGiftVouching } from "./foundry/goods/authority";
import { onHandover } from "./foundry/goods/hooks";
import { endLapsedLeave } from "./foundry/goods/loot";
import { onGiftAsked, settleSoon } from "./foundry/goods/settle";
import { watchHotbar } from "./foundry/public/hotbar";
import { register } from "./foundry/register";
import { openWorld, takeOver } from "./foundry/take-over";
import { followCarersOf, followEveryCarer, onItemChanged } from "./foundry/time/carers";
import { onActorCreated, onClockMoved } from "./foundry/time/clock";
import { noteFightStart, onCombatantDeleted, onFightDeleted, onTurnChange } from "./foundry/time/fight";
import { forgetDueTimes, noteChanged } from "./foundry/time/due";
import { mirrorSoon } from "./foundry/writing/mirror";
import { announceTab } from "./foundry/writing/tabs";
import { limitVouching } from "./foundry/cards/tampering";
import { workCardsAhead, workCardsOutdated } from "./foundry/surgery/clock";

Hooks.once("init", register);
Hooks.once("setup", useInitiativeOfRules);
Hooks.once("ready", announceTab);
Hooks.once("ready", openWorld);
Hooks.on("userConnected", takeOver);
Hooks.on("userConnected", () => redrawCards());

// A card becomes a wound.
Hooks.on("createChatMessage", noteCardTime);
Hooks.on("createChatMessage", noteRequest);
Hooks.on("createChatMessage", (message) => void onCardCreated(message));
Hooks.on("preUpdateChatMessage", limitVouching);
Hooks.on("updateChatMessage", onCardUpdated);
Hooks.on("renderChatMessageHTML", onRenderMessage);

// An answer shows on the card of its question.
for (const verb of ["create", "update", "delete"] as const) Hooks.on(`${verb}ChatMessage`, onReplyChanged);
Hooks.on("deleteChatMessage", onQuestionDeleted);

// Icons and tracker flags follow the wound.
Hooks.on("updateActor", onActorUpdated);
Hooks.on("createActor", (actor) => mirrorSoon([actor]));
Hooks.on("createCombatant", ({ actor }) => mirrorSoon([actor]));
Hooks.on("createActiveEffect", onEmbeddedChanged);
Hooks.on("updateActiveEffect", onEmbeddedChanged);
Hooks.on("deleteActiveEffect", onEmbeddedChanged);

// One piece of armour is worn in each slot, and the odds on a card follow it.
Hooks.on("createActor", dressNewActor);
for (const hook of ["createItem", "updateItem", "deleteItem"] as const) Hooks.on(hook, onEquipmentChanged);

// Items and coins change hands.
for (const hook of ["createChatMessage", "updateChatMessage"] as const) Hooks.on(hook, onGiftAsked);
Hooks.on("preUpdateChatMessage", limitGiftVouching);
Hooks.on("updateActor", onHandover);
Hooks.on("updateActor", endLapsedLeave);
Hooks.on("updateToken", (token, changed) => "hidden" in changed && endLapsedLeave(token.actor));
for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, settleSoon);

// A skull set or cleared by hand is a ruling.
Hooks.on("preCreateActiveEffect", onSkullSet);
Hooks.on("preDeleteActiveEffect", onSkullCleared);
Hooks.on("preUpdateCombatant", onDefeatedToggled);

// Cards follow what is renamed or deleted.
Hooks.on("preUpdateActor", renamePrototype);
Hooks.on("updateActor", renameTokens);
for (const hook of ["deleteActor", "deleteToken", "deleteScene", "deleteUser"] as const)
  Hooks.on(hook, () => redrawCards());

// Effects that no card gave are timed like those that one did.
for (const verb of ["create", "update", "delete"] as const) {
  Hooks.on(`${verb}ActiveEffect`, followBearerOf);
  Hooks.on(`${verb}Item`, followBearerOf);
}
for (const hook of ["createActor", "updateActor"] as const) Hooks.on(hook, (actor: unknown) => followEffects([actor]));

// Turns and time heal it.
Hooks.on("preUpdateCombat", noteFightStart);
Hooks.on("combatTurnChange", onTurnChange);
Hooks.on("deleteCombat", onFightDeleted);
Hooks.on("deleteCombatant", onCombatantDeleted);
Hooks.on("updateWorldTime", onClockMoved);
Hooks.on("updateWorldTime", () => redrawCards(workCardsOutdated()));
for (const hook of ["updateActor", "deleteChatMessage"] as const) Hooks.on(hook, () => redrawCards(workCardsAhead()));
Hooks.on("preUpdateActor", onAbsenceEdited);
Hooks.on("createActor", (actor) => noteChanged([actor]));
Hooks.on("createActor", onActorCreated);
Hooks.on("createToken", ({ actor }) => noteChanged([actor]));
Hooks.on("updateToken", ({ actor }) => noteChanged([actor]));
Hooks.on("createScene", forgetDueTimes);
for (const hook of ["combatTurnChange", "deleteCombat", "updateWorldTime"] as const)
  Hooks.on(hook, () => refreshApps());

// Standing care follows its carer.
Hooks.on("createActor", (actor) => followCarersOf([actor]));
for (const hook of ["createItem", "updateItem", "deleteItem"] as const) Hooks.on(hook, onItemChanged);
for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, followEveryCarer);

// Habits from other systems.
Hooks.on("chatMessage", onChatInput);
Hooks.on("getChatMessageContextOptions", addResolveEntry);
Hooks.on("getChatMessageContextOptions", addApplyEntry);
Hooks.on("getChatMessageContextOptions", addCopyEntries);
Hooks.on("hotbarDrop", onHotbarDrop);
Hooks.on("renderHotbar", watchHotbar);
Hooks.on("dropCanvasData", onCanvasDrop);
Hooks.on("dropActorSheetData", onSheetDrop);
Hooks.once("diceSoNiceReady", addDicePreset);
