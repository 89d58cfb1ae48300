/** Making a character, the lock on its figures afterwards, and the lists that "+" offers on a sheet. */
import { SYSTEM_ID } from "../../base/system";
import type { Feature } from "../../engine/feature";
import { NOTICES } from "../notices";
import { creationCalls } from "./api";
import { addToDirectory, addToPlayers, lead, onOwnRequest, resume } from "./invite";
import { guardRatings, guardSkill, startSkillAtNothing } from "./lock";
import { CHARACTER_NOTICE } from "./make";
import { serveRequests } from "./requests";
import { markIfBlank } from "./state";
import { showCreation } from "./window";

/** A rest updates a whole world of actors, one hook each. */
const leadSoon = foundry.utils.debounce(lead, 50);

export const creation: Feature = {
  api: creationCalls,
  templates: ["notices/character"],
  buttons: { creation: () => showCreation() },
  init() {
    NOTICES.character = CHARACTER_NOTICE;
  },
  listen() {
    Hooks.on("preCreateActor", markIfBlank);
    Hooks.on("preUpdateActor", guardRatings);
    Hooks.on("preCreateItem", startSkillAtNothing);
    Hooks.on("preUpdateItem", guardSkill);
    Hooks.on("renderPlayers", (_players, element) => addToPlayers(element));
    Hooks.on("renderActorDirectory", (_directory, element) => addToDirectory(element));
    for (const hook of ["createActor", "updateActor", "deleteActor"] as const)
      Hooks.on(hook, () => void (game.user.isGM || leadSoon()));
    Hooks.on("updateUser", (user, changes) => {
      if (!foundry.utils.hasProperty(changes, `flags.${SYSTEM_ID}.request`)) return;
      if (user.isSelf) onOwnRequest();
      serveRequests();
    });
    Hooks.on("userConnected", serveRequests);
    Hooks.once("ready", serveRequests);
    Hooks.once("ready", resume);
  },
  onNewRules: lead,
};
