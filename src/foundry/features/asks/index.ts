import { ACTIONS } from "../../../rules/ids";
import { idFrom } from "../../base/arguments";
import { ownedFrom } from "../../base/guards";
import type { Feature } from "../../engine/feature";
import { AWAITING_ROLLS } from "../fight/act";
import { ACTION_SECTIONS } from "../orders/context";
import { isAction } from "../orders/message";
import { answer } from "./answer";
import { askingApi } from "./api";
import { AskCard } from "./card";
import { rowsContext } from "./context";
import { registerHazardRegion } from "./hazard-region";
import { revealLateAnswer, rollForTheRest } from "./manage";
import { isAsk, questionOf } from "./question";
import { answeringQuestion } from "./waiting";

/** Asked checks and hazards: one card that puts a question to several actors, and draws their answers. */
export const asks: Feature = {
  cards: { ask: AskCard },
  templates: ["ask", "ask-rows", "area"],
  api: askingApi,
  // An area spell's card has these too.
  buttons: {
    answer({ card, data, override }) {
      const question = questionOf(card);
      return (
        question && answer(ownedFrom(data.actor), question, { action: idFrom(data.way, ACTIONS, "action"), override })
      );
    },
    rollForRest: ({ card }) => (isAsk(card) || isAction(card)) && rollForTheRest(card),
  },
  init() {
    registerHazardRegion();
    ACTION_SECTIONS.push((card) => {
      const area = card.system.isReadable && questionOf(card);
      return area ? { area: rowsContext(area) } : {};
    });
    AWAITING_ROLLS.push(answeringQuestion);
  },
  listen: () => void Hooks.on("createChatMessage", revealLateAnswer),
};
