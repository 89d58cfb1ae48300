/** Every hook that the system listens to. */
import { noteRequest } from "./foundry/actions/requests";
import { onActorUpdated } from "./foundry/actor-updated";
import { refreshApps } from "./foundry/apps";
import { onCardCreated, onCardUpdated } from "./foundry/cards/settle";
import { addResolveEntry, onChatInput } from "./foundry/chat/command";
import { onAnswersChanged, onRenderMessage, redrawCards } from "./foundry/chat/render";
import { addDicePreset, useInitiativeOfRules } from "./foundry/dice";
import { onCanvasDrop, onHotbarDrop } from "./foundry/drops";
import { watchHotbar } from "./foundry/public/hotbar";
import { register } from "./foundry/register";
import { openWorld, takeOver } from "./foundry/take-over";
import { onClockMoved } from "./foundry/time/clock";
import { onCombatantDeleted, onFightDeleted, onTurnChange } from "./foundry/time/fight";
import { deleteTwins } from "./foundry/cards/answers";
import { mirrorSoon } from "./foundry/writing/mirror";
import { announceTab } from "./foundry/writing/tabs";
import { limitVouching } from "./foundry/cards/tampering";

Hooks.once("init", register);
Hooks.once("setup", useInitiativeOfRules);
Hooks.once("ready", announceTab);
Hooks.once("ready", openWorld);
Hooks.on("userConnected", takeOver);
Hooks.on("userConnected", () => redrawCards());

// A card becomes a wound.
Hooks.on("createChatMessage", noteRequest);
Hooks.on("createChatMessage", onAnswersChanged);
Hooks.on("deleteChatMessage", onAnswersChanged);
Hooks.on("updateChatMessage", onAnswersChanged);
Hooks.on("createChatMessage", (message) => void onCardCreated(message));
Hooks.on("preUpdateChatMessage", limitVouching);
Hooks.on("updateChatMessage", onCardUpdated);
Hooks.on("deleteChatMessage", deleteTwins);
Hooks.on("renderChatMessageHTML", onRenderMessage);

// Icons and tracker flags follow the wound.
Hooks.on("updateActor", onActorUpdated);
Hooks.on("createActor", (actor) => mirrorSoon([actor]));
Hooks.on("createCombatant", ({ actor }) => mirrorSoon([actor]));
Hooks.on("createActiveEffect", ({ parent }) => mirrorSoon([parent]));
Hooks.on("deleteActiveEffect", ({ parent }) => mirrorSoon([parent]));

// Turns and time heal it.
Hooks.on("combatTurnChange", onTurnChange);
Hooks.on("deleteCombat", onFightDeleted);
Hooks.on("deleteCombatant", onCombatantDeleted);
Hooks.on("updateWorldTime", onClockMoved);
for (const hook of ["combatTurnChange", "deleteCombat", "updateWorldTime"] as const)
  Hooks.on(hook, () => refreshApps());

// Habits from other systems.
Hooks.on("chatMessage", onChatInput);
Hooks.on("getChatMessageContextOptions", addResolveEntry);
Hooks.on("hotbarDrop", onHotbarDrop);
Hooks.on("renderHotbar", watchHotbar);
Hooks.on("dropCanvasData", onCanvasDrop);
Hooks.once("diceSoNiceReady", addDicePreset);
