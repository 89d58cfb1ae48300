/** The action card: what someone did, as orders that each actor's ledger takes, and that can be undone or corrected. */
import { flagIn, ifGiven, messageFrom, type Options, optionsFrom, personFrom } from "../../base/arguments";
import { requireGM } from "../../base/guards";
import { everyMessage } from "../../base/messages";
import type { Person } from "../../base/people";
import { Problem } from "../../base/problems";
import { type Card, isCard } from "../../engine/cards/model";
import type { Revision } from "../../engine/cards/overtaken";
import type { Feature } from "../../engine/feature";
import { listenToAnswers, repliesTo } from "./answers";
import { ActionCard } from "./card";
import { correct, correctionFrom } from "./correct";
import { listenToLateAnswers } from "./late-answers";
import { type ActionMessage, isAction } from "./message";
import { onStackDeleted, onStackRestored } from "./stock";

function cardFrom(value: unknown): Card {
  const message = messageFrom(value);
  if (!message || !isCard(message)) throw new Problem("BLESSURES.Problem.notACard");
  return message;
}

function revisionFrom(given: Options<never>): Revision {
  const override = flagIn(given, "override");
  return { withLater: override, override };
}

/** A card's own blows, or those of its answers. Where several actors were struck, the macro has to say whose it means. */
function blowOn(card: Card, victim?: Person): [ActionMessage, number] {
  const holders = isAction(card)
    ? [card]
    : repliesTo(card).filter(({ system }) => system.isGenuine && !system.hold && !system.undone);
  const [blow, other] = holders.flatMap((message) =>
    message.system.orders.flatMap(({ actor, order }, index): [ActionMessage, number][] =>
      order.type === "wound" && actor === (victim?.uuid ?? actor) ? [[message, index]] : [],
    ),
  );
  if (!blow || other) throw new Problem(other ? "BLESSURES.Problem.whichBlow" : "BLESSURES.Problem.noBlow");
  return blow;
}

/** The latest card that this user could undo. */
export const lastCard = () =>
  everyMessage()
    .filter(isCard)
    .findLast(({ isOwner, system }) => isOwner && !system.undone && system.canBeUndone) ?? null;

export const orders: Feature = {
  cards: { action: ActionCard },
  templates: ["action", "request", "blow", "challenge", "gist", "roll", "defences", "patient", "row", "news", "footer"],
  api: {
    undo: async (message, options) => cardFrom(message).system.undo(revisionFrom(optionsFrom(options, []))),
    apply: async (message, options) => cardFrom(message).system.apply(revisionFrom(optionsFrom(options, []))),
    async correct(message, changes, options) {
      requireGM();
      const given = optionsFrom(options, ["actor"]);
      const blow = blowOn(cardFrom(message), ifGiven(given.actor, personFrom));
      return correct(...blow, correctionFrom(changes), revisionFrom(given));
    },
    lastCard,
  },
  listen() {
    listenToAnswers();
    listenToLateAnswers();
    Hooks.on("deleteItem", onStackDeleted);
    Hooks.on("createItem", onStackRestored);
  },
};
