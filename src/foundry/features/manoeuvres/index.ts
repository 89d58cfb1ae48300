/** More to do than hit: manoeuvres, and the conditions that they and spells give. */
import { CONDITIONS } from "../../../rules/ids";
import { flagIn, idFrom, optionsFrom } from "../../base/arguments";
import { overridable, ownedFrom, patientFrom, patientsFrom, requireGM } from "../../base/guards";
import { isOn } from "../../base/settings";
import type { Feature } from "../../engine/feature";
import { combatants, isOnPartysSide } from "../../ui/opponents";
import { addToTracker } from "../../ui/tracker";
import { act } from "../fight/act";
import { manoeuvreRequest } from "../fight/roll";
import { FOLLOW_HOLDERS, giveCondition, onConditionSet } from "./conditions";

/** One side of the fight in the tracker starts it surprised. */
async function surprise(ofParty: boolean): Promise<void> {
  requireGM();
  const side = combatants().filter((actor) => isOnPartysSide(actor) === ofParty);
  await giveCondition(side, "surprised", true);
  if (game.combat && !game.combat.started) await game.combat.startCombat();
}

function addSurpriseButtons(_tracker: unknown, element: HTMLElement): void {
  const isOffered = game.user.isGM && isOn("manoeuvres") && game.combat?.started === false && combatants().length > 0;
  const buttons = [
    { label: "BLESSURES.Manoeuvre.surpriseFoes", icon: "fa-user-ninja", press: () => surprise(false) },
    { label: "BLESSURES.Manoeuvre.surpriseParty", icon: "fa-bolt", press: () => surprise(true) },
  ];
  addToTracker(element, "surprise", isOffered ? buttons : []);
}

export const manoeuvres: Feature = {
  chores: [FOLLOW_HOLDERS],
  api: {
    async setCondition(actor, id, options) {
      const active = flagIn(optionsFrom(options, ["active"]), "active") ?? true;
      return giveCondition(patientsFrom(actor), idFrom(id, CONDITIONS, "condition"), active);
    },
    guard: async (actor, options) =>
      act(ownedFrom(actor), { ...manoeuvreRequest("guard"), ...overridable(optionsFrom(options, [])) }),
    help: async (actor, ally, options) =>
      act(ownedFrom(actor), {
        ...manoeuvreRequest("help"),
        targets: [patientFrom(ally)],
        ...overridable(optionsFrom(options, [])),
      }),
  },
  listen() {
    Hooks.on("preCreateActiveEffect", onConditionSet);
    Hooks.on("renderCombatTracker", addSurpriseButtons);
  },
};
