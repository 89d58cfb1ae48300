import type { InflictOptions } from "../../../api";
import { ACTIONS, DAMAGE_TYPES, FATES, HANDS, NPC_STATES, ORIGINS, SEVERITIES } from "../../../rules/ids";
import { assess, loadModifiers, strainOn, totalMalus, usualHand } from "../../../rules/reading";
import { sum } from "../../../rules/rolls";
import {
  flagIn,
  idFrom,
  ifGiven,
  locationFrom,
  numberFrom,
  optionsFrom,
  personFrom,
  textFrom,
} from "../../base/arguments";
import { ownedFrom } from "../../base/guards";
import type { Person } from "../../base/people";
import { Problem } from "../../base/problems";
import { activeRules } from "../../base/settings";
import type { Api } from "../../engine/feature";
import { receiptOf } from "../../engine/saving/plan";
import type { ActionMessage } from "../orders/message";
import { giveOrder } from "../orders/post";
import { inflict } from "./inflict";

function inflictionFrom(value: unknown, victim: Person): InflictOptions {
  const options = optionsFrom(value, [
    "severity",
    "margin",
    "location",
    "damageType",
    "origin",
    "name",
    "needsRitual",
    "ignoreArmour",
    "secret",
  ]);
  return {
    severity: ifGiven(options.severity, (value) => idFrom(value, SEVERITIES, "severity")),
    margin: ifGiven(options.margin, (value) => numberFrom(value, "margin")),
    location: ifGiven(options.location, (value) => locationFrom(value, [victim.system])),
    damageType: ifGiven(options.damageType, (value) => idFrom(value, DAMAGE_TYPES, "damageType")),
    origin: ifGiven(options.origin, (value) => idFrom(value, ORIGINS, "origin")),
    name: ifGiven(options.name, (value) => textFrom(value, "name")),
    needsRitual: flagIn(options, "needsRitual"),
    secret: flagIn(options, "secret"),
    ignoreArmour: flagIn(options, "ignoreArmour"),
  };
}

function woundOf(message: ActionMessage, victim: Person): string | null {
  const events = receiptOf(message, victim)?.details.events ?? [];
  if (events.some(({ type }) => type === "vetoed")) throw new Problem("BLESSURES.Event.vetoed");
  return (
    events.findLast(({ type }) => type === "wounded" || type === "worsened" || type === "alreadyAffected")?.wound ??
    null
  );
}

export const woundCalls: Partial<Api> = {
  async inflict(actor, options) {
    const victim = ownedFrom(actor);
    return woundOf(await inflict(victim, inflictionFrom(options, victim)), victim);
  },
  reveal: async (actor, woundId) => giveOrder(ownedFrom(actor), { type: "reveal", wound: String(woundId) }),
  ritual: async (actor, woundId) => giveOrder(ownedFrom(actor), { type: "ritual", wound: String(woundId) }),
  declare: async (actor, fate) => giveOrder(ownedFrom(actor), { type: "fate", fate: idFrom(fate, FATES, "fate") }),

  async changeHitPoints(npc, change, options) {
    const override = flagIn(optionsFrom(options, []), "override");
    return giveOrder(ownedFrom(npc), { type: "hitPoints", change: numberFrom(change, "hitPoints") }, { override });
  },
  setState: async (npc, state) =>
    giveOrder(ownedFrom(npc), { type: "npcState", state: idFrom(state, NPC_STATES, "state") }),

  malus(actor, action, options) {
    const { patient, load } = personFrom(actor).system;
    const given = optionsFrom(options, ["hand", "twoHanded", "gestures"]);
    const rules = activeRules();
    const effort = {
      action: idFrom(action, ACTIONS, "action"),
      hand: ifGiven(given.hand, (value) => idFrom(value, HANDS, "hand")) ?? usualHand(patient, rules),
      twoHanded: flagIn(given, "twoHanded"),
      gestures: flagIn(given, "gestures"),
    };
    const strain = strainOn(effort.action, { patient, load }, rules);
    return totalMalus(effort, patient, rules) + sum(loadModifiers(strain, rules));
  },
  assess: (actor) => assess(personFrom(actor).system.patient, activeRules(), personFrom(actor).system.load),
};
