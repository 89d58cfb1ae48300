/** What the controls of a question do. Those of an unfolded answer are an action card's. */
import { ACTIONS } from "../../rules";
import { answer } from "../actions/answer";
import { idFrom } from "../actions/arguments";
import { ownedFrom } from "../actions/guards";
import { reopen, reveal, rollForTheRest, skip, withdraw } from "../actions/manage-ask";
import { askingAboutLater } from "../apps/dialogs/later-cards";
import { questionOf } from "../asks/question";
import { isAction, isAsk } from "../documents/message";
import { attempt } from "../problems";

interface Click {
  message: ChatMessage.Implementation;
  data: DOMStringMap;
}

export const ASK_BUTTONS: Record<string, (click: Click) => unknown> = {
  answer: ({ message, data }) =>
    attempt(async (override) => {
      const question = questionOf(message);
      const action = idFrom(data.way, ACTIONS, "action");
      return question && answer(ownedFrom(data.actor), question, { action, override });
    }),
  skip: ({ message, data }) => isAsk(message) && skip(message, ownedFrom(data.actor)),
  unskip: ({ message, data }) => isAsk(message) && skip(message, ownedFrom(data.actor), false),
  rollForRest: ({ message }) => (isAsk(message) || isAction(message)) && rollForTheRest(message, () => true),
  rollForNpcs: ({ message }) => isAsk(message) && rollForTheRest(message, ({ type }) => type === "npc"),
  reveal: ({ message }) => isAsk(message) && reveal(message),
  withdraw: ({ message }) => isAsk(message) && askingAboutLater((options) => withdraw(message, options)),
  reopen: ({ message }) => isAsk(message) && askingAboutLater((options) => reopen(message, options)),
};
