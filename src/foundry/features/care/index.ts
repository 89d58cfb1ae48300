import { REGIMENS } from "../../../rules/ids";
import { flagIn, idFrom, ifGiven, numberFrom, type Options, optionsFrom, personFrom } from "../../base/arguments";
import { overridable, ownedFrom, patientFrom, patientsFrom, peopleFrom } from "../../base/guards";
import { loadItem } from "../../data/documents/item";
import { redrawCards } from "../../engine/cards/draw";
import { DEPENDANTS } from "../../engine/cards/obstacles";
import type { Feature } from "../../engine/feature";
import { NOTICES } from "../notices";
import { ACTION_SECTIONS } from "../orders/context";
import { isAction } from "../orders/message";
import { brew } from "./brew";
import { operate, type Tending } from "./craft";
import { examine, firstAid, heal } from "./heal";
import { nurseForADay } from "./nursing";
import { changeRegimen, FOLLOW_CARERS, voidedInCare } from "./regimen";
import { breather, rest } from "./rest";
import { askForRest, REST_REQUEST } from "./rest-request";
import { passWorkTime, workCardsAhead, workCardsOutdated, workOn } from "./work-time";

function tendingFrom(options: unknown): Tending {
  const given = optionsFrom(options, ["healer"]);
  return { healer: ownedFrom(given.healer), ...overridable(given) };
}

const carerFrom = (given: Options<"comfort" | "carer">) => ({
  comfort: flagIn(given, "comfort"),
  carer: ifGiven(given.carer, personFrom),
  ...overridable(given),
});

/** Healing: magic, remedies, the surgeon's work, standing care and rest. */
export const care: Feature = {
  templates: ["notices/restRequest"],
  chores: [FOLLOW_CARERS],
  api: {
    heal: async (actor, woundId, options) => heal(patientFrom(actor), String(woundId), tendingFrom(options)),
    examine: async (actor, woundId, options) => examine(patientFrom(actor), String(woundId), tendingFrom(options)),
    firstAid: async (actor, options) => firstAid(patientFrom(actor), tendingFrom(options)),
    operate: async (actor, woundId, options) => operate(patientFrom(actor), String(woundId), tendingFrom(options)),
    nurse: async (actor, options) => nurseForADay(patientFrom(actor), tendingFrom(options)),
    brew: async (actor, ailment, options) =>
      brew(ownedFrom(actor), await loadItem(ailment), overridable(optionsFrom(options, []))),

    async setRegimen(actor, options) {
      const given = optionsFrom(options, ["mode", "comfort", "carer"]);
      return changeRegimen(ownedFrom(actor), { mode: idFrom(given.mode, REGIMENS, "regimen"), ...carerFrom(given) });
    },
    async rest(actors, options) {
      const given = optionsFrom(options, ["days", "care", "comfort", "carer"]);
      const terms = { days: numberFrom(given.days, "days"), care: flagIn(given, "care"), ...carerFrom(given) };
      return rest(peopleFrom(actors), terms);
    },
    askForRest: async (actor, options) => askForRest(ownedFrom(actor), optionsFrom(options, ["days"]).days),
    breather: async (actors) => breather(patientsFrom(actors)),
  },
  buttons: { passWorkTime: ({ card }) => isAction(card) && passWorkTime(card) },
  init() {
    NOTICES.restRequest = REST_REQUEST;
    DEPENDANTS.push(voidedInCare);
    ACTION_SECTIONS.push((card) => ({ work: workOn(card) }));
  },
  listen() {
    Hooks.on("updateWorldTime", () => redrawCards(workCardsOutdated()));
    for (const hook of ["updateActor", "deleteChatMessage"] as const)
      Hooks.on(hook, () => redrawCards(workCardsAhead()));
  },
};
