/** `game.system.api`. What answers at once is here; the rest is loaded at its first use. */
import type { BlessuresApi } from "../../api";
import { ACTIONS, HANDS } from "../../rules/ids";
import { assess } from "../../rules/reading/assessment";
import { totalMalus, usualHand } from "../../rules/reading/malus";
import { flagIn, idFrom, ifGiven, optionsFrom, personFrom } from "../actions/arguments";
import { openInfirmary } from "../apps";
import { activeRules } from "../settings";
import type { Calls } from "./calls";

const calls = async (): Promise<Calls> => (await import("./calls")).calls;

export const api: BlessuresApi<unknown, unknown, unknown> = {
  roll: async (...args) => (await calls()).roll(...args),
  inflict: async (...args) => (await calls()).inflict(...args),
  cast: async (...args) => (await calls()).cast(...args),
  defend: async (...args) => (await calls()).defend(...args),
  expose: async (...args) => (await calls()).expose(...args),
  heal: async (...args) => (await calls()).heal(...args),
  examine: async (...args) => (await calls()).examine(...args),
  firstAid: async (...args) => (await calls()).firstAid(...args),
  useItem: async (...args) => (await calls()).useItem(...args),
  clickItem: async (...args) => (await calls()).clickItem(...args),
  ritual: async (...args) => (await calls()).ritual(...args),
  declare: async (...args) => (await calls()).declare(...args),
  setRegimen: async (...args) => (await calls()).setRegimen(...args),
  rest: async (...args) => (await calls()).rest(...args),
  breather: async (...args) => (await calls()).breather(...args),
  undo: async (...args) => (await calls()).undo(...args),
  apply: async (...args) => (await calls()).apply(...args),
  useRuleset: async (...args) => (await calls()).useRuleset(...args),
  ruleset: () => foundry.utils.deepClone(activeRules()),
  malus(actor, action, options) {
    const { patient } = personFrom(actor).system;
    const given = optionsFrom(options);
    const hand = ifGiven(given.hand, (value) => idFrom(value, HANDS, "hand")) ?? usualHand(patient, activeRules());
    const effort = {
      action: idFrom(action, ACTIONS, "action"),
      hand,
      twoHanded: flagIn(given, "twoHanded"),
      gestures: flagIn(given, "gestures"),
    };
    return totalMalus(effort, patient, activeRules());
  },
  assess: (actor) => assess(personFrom(actor).system.patient, activeRules()),
  openInfirmary: () => openInfirmary(),
};
