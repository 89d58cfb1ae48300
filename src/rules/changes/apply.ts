import { isAway } from "../state/absence";
import type { Refusal } from "../state/event";
import type { Patient } from "../state/patient";
import { liveUnder } from "./absence";
import { contract, poison } from "./ailments";
import { drinkMana, fitProsthesis, giveFirstAid, performRitual, takeAntidote } from "./care";
import { change, standUp, type Circumstances, type Draft, type Outcome } from "./draft";
import { closeWound, editWound } from "./edit";
import { endEffect, endEffectsOfCuredAilments, giveEffects } from "./effects";
import { award, raise } from "./growth";
import { inflict } from "./harm";
import { examine, healByMagic, paySpell } from "./magic";
import { changeHitPoints, setNpcState } from "./npc";
import type { Order } from "./orders";
import { bankIfUntracked } from "./progress";
import { declareFate, setMark } from "./rulings";
import { catchUp } from "./time";
import { takeBreather } from "./turns";
import { reveal } from "./reveal";
import { brew, nurse, operate } from "./surgery";

function obey(draft: Draft, order: Order): Refusal | void {
  switch (order.type) {
    case "wound":
      return inflict(draft, order);
    case "ailment":
      return contract(draft, order);
    case "poison":
      return poison(draft, order);
    case "cast":
      return paySpell(draft);
    case "heal":
      return healByMagic(draft, order);
    case "examine":
      return examine(draft, order);
    case "reveal":
      return reveal(draft, order);
    case "operate":
      return operate(draft, order);
    case "nurse":
      return nurse(draft, order);
    case "brew":
      return brew(draft, order);
    case "firstAid":
      return giveFirstAid(draft, order);
    case "manaPotion":
      return drinkMana(draft, order);
    case "antidote":
      return takeAntidote(draft, order);
    case "prosthesis":
      return fitProsthesis(draft, order);
    case "ritual":
      return performRitual(draft, order);
    case "effect":
      return giveEffects(draft, order.effects);
    case "endEffect":
      return endEffect(draft, order.id);
    case "breather":
      if (isAway(draft.patient) && !draft.override) return "away";
      return draft.fight && draft.byPlayer ? "breatherInFight" : takeBreather(draft);
    case "hitPoints":
      return changeHitPoints(draft, order);
    case "npcState":
      return setNpcState(draft, order);
    case "fate":
      return declareFate(draft, order);
    case "edit":
      return editWound(draft, order);
    case "close":
      return closeWound(draft, order);
    case "mark":
      return setMark(draft, order);
    case "regimen":
      return liveUnder(draft, order.regimen);
    case "award":
      return award(draft, order);
    case "raise":
      return raise(draft, order);
  }
}

/** Carries out orders in turn: all of them, or none if one is refused. */
export function applyOrders(orders: Order[], patient: Patient, circumstances: Circumstances): Outcome {
  return change(patient, circumstances, (draft) => {
    catchUp(draft);
    for (const order of orders) {
      standUp(draft);
      bankIfUntracked(draft);
      const refusal = obey(draft, order);
      if (refusal) return refusal;
      endEffectsOfCuredAilments(draft);
      standUp(draft);
    }
    return undefined;
  });
}
