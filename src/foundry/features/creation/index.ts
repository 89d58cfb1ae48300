/** Making a character, the lock on its figures afterwards, and the lists that "+" offers on a sheet. */
import { callingsUnder } from "../../../rules/creation";
import { personAt } from "../../base/people";
import { activeRules, isOn } from "../../base/settings";
import { SYSTEM_ID } from "../../base/system";
import type { Feature } from "../../engine/feature";
import { keepUpWith } from "../../engine/writing/upkeep";
import { openSheet } from "../../ui/windows";
import { NOTICES } from "../notices";
import { addToDirectory, addToPlayers, lead, onOwnRequest, resume } from "./invite";
import { createCharacter, serveRequests, showCreation } from "./late";
import { guardRatings, guardSkill, startSkillAtNothing } from "./lock";
import { markIfBlank, TAKE_SOLD_ITEMS } from "./state";

/** A rest updates a whole world of actors, one hook each. */
const leadSoon = foundry.utils.debounce(lead, 50);

export const creation: Feature = {
  api: { createCharacter, callings: () => (isOn("creation") ? callingsUnder(activeRules()) : []) },
  chores: [TAKE_SOLD_ITEMS],
  templates: ["notices/character"],
  buttons: { creation: () => showCreation() },
  init() {
    NOTICES.character = {
      context: ({ system }) => ({ name: system.name, exists: personAt(system.actor) !== null }),
      buttons: ({ system }) => ({ sheet: () => openSheet(personAt(system.actor) ?? undefined) }),
    };
  },
  listen() {
    Hooks.on("preCreateActor", markIfBlank);
    Hooks.on("preUpdateActor", guardRatings);
    Hooks.on("updateActor", (actor) => actor.getFlag(SYSTEM_ID, "sold")?.length && keepUpWith([actor]));
    Hooks.on("preCreateItem", startSkillAtNothing);
    Hooks.on("preUpdateItem", guardSkill);
    Hooks.on("renderPlayers", (_players, element) => addToPlayers(element));
    Hooks.on("renderActorDirectory", (_directory, element) => addToDirectory(element));
    for (const hook of ["createActor", "updateActor", "deleteActor"] as const)
      Hooks.on(hook, () => {
        if (!game.user.isGM) leadSoon();
      });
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
