/** The calls for crowds, bosses and play with no map. */
import type { BlessuresApi } from "../../api";
import { NPC_STATES } from "../../rules";
import { applyTo } from "../actions/afterwards";
import { flagIn, idFrom, numberFrom, optionsFrom } from "../actions/arguments";
import { attackSpread } from "../actions/crowd";
import { ownedFrom, patientFrom } from "../actions/guards";
import { giveOrder } from "../actions/order";
import { isAction } from "../documents/message";
import { Problem } from "../problems";
import { cardFrom, patientsFrom } from "./options";

type Calls = Pick<BlessuresApi<unknown, unknown, unknown>, "attack" | "applyTo" | "changeHitPoints" | "setState">;

export const crowdCalls: Calls = {
  async attack(npcs, options) {
    const given = optionsFrom(options, ["target"]);
    return attackSpread(patientsFrom(npcs), patientsFrom(given.target ?? []), { override: flagIn(given, "override") });
  },
  async applyTo(message, target) {
    const card = cardFrom(message);
    if (!isAction(card)) throw new Problem("BLESSURES.Opponents.noSuccess");
    return applyTo(card, patientFrom(target));
  },
  async changeHitPoints(npc, change, options) {
    const override = flagIn(optionsFrom(options, []), "override");
    return giveOrder(ownedFrom(npc), { type: "hitPoints", change: numberFrom(change, "hitPoints") }, { override });
  },
  setState: async (npc, state) =>
    giveOrder(ownedFrom(npc), { type: "npcState", state: idFrom(state, NPC_STATES, "state") }),
};
