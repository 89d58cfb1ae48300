import { DEFENCE_ACTIONS } from "../../../rules/ids";
import { mayBeABlow } from "../../../views/chat/action-card";
import { idFrom } from "../../base/arguments";
import { useInitiativeOfRules, ZeroToFiveDie } from "../../base/dice";
import { ownedFrom } from "../../base/guards";
import type { Feature } from "../../engine/feature";
import { ACTION_SECTIONS } from "../orders/context";
import { isAction } from "../orders/message";
import { makeCount, mayApplyTo, mayMakeCount } from "./afterwards";
import { fightCalls } from "./api";
import { challengesOn, defenceAgainst } from "./defences";
import { noteRequest } from "./open-attacks";
import { addResolveEntry } from "./resolve";
import { GaitRuler } from "./ruler";
import { addApplyEntry, askWhoTakesIt, clickToRoll } from "./whom";

/** Rolls: attacks, defences and plain checks, by one fighter or by a crowd. */
export const fight: Feature = {
  api: fightCalls,
  buttons: {
    defend({ card, data, event }) {
      const [defender, action] = [ownedFrom(data.actor), idFrom(data.defence, DEFENCE_ACTIONS, "action")];
      return isAction(card) && clickToRoll(defender, defenceAgainst(card, defender, action), event);
    },
    makeCount: ({ card }) => isAction(card) && makeCount(card),
    applyTo: ({ card }) => isAction(card) && askWhoTakesIt(card),
  },
  init() {
    CONFIG.Dice.terms[ZeroToFiveDie.DENOMINATION] = ZeroToFiveDie;
    CONFIG.Token.rulerClass = GaitRuler;
    ACTION_SECTIONS.push((card) => ({
      challenges: challengesOn(card),
      mayMakeCount: mayMakeCount(card),
      mayApplyTo: mayBeABlow(card.system._source) && mayApplyTo(card),
    }));
  },
  listen() {
    Hooks.once("setup", useInitiativeOfRules);

    Hooks.on("createChatMessage", noteRequest);
    Hooks.on("getChatMessageContextOptions", addResolveEntry);
    Hooks.on("getChatMessageContextOptions", addApplyEntry);
  },
  onNewRules: useInitiativeOfRules,
};
