import { redrawCards } from "../../engine/cards/draw";
import { DEPENDANTS } from "../../engine/cards/obstacles";
import type { Feature } from "../../engine/feature";
import { NOTICES } from "../notices";
import { ACTION_SECTIONS } from "../orders/context";
import { isAction } from "../orders/message";
import { careCalls } from "./api";
import { FOLLOW_CARERS, voidedInCare } from "./carers";
import { REST_REQUEST } from "./rest-request";
import { passWorkTime, workCardsAhead, workCardsOutdated, workOn } from "./work-time";

/** Healing: magic, remedies, the surgeon's work, standing care and rest. */
export const care: Feature = {
  templates: ["notices/restRequest"],
  chores: [FOLLOW_CARERS],
  api: careCalls,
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
