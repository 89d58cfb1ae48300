/** Every order: what it does, who may give it, and what it spends. */
import type { CarriedEffect } from "../state/effect";
import type { Refusal } from "../state/event";
import type { AddressedOrder, Order, OrderOf } from "../state/orders";
import { isAway, type Patient } from "../state/patient";
import type { Wound } from "../state/wound";
import { liveUnder } from "./absence";
import { contract, poison } from "./ailments";
import { drinkMana, fitProsthesis, giveFirstAid, performRitual, takeAntidote } from "./care";
import {
  brewsAsRolled,
  carriesEffects,
  type Claim,
  dressesAsRolled,
  isId,
  isKindness,
  isOwnHealing,
  operatesAsRolled,
  usesOwnLore,
  wasOutmanoeuvred,
  wasStruck,
} from "./claims";
import { change, type Circumstances, type Draft, openWound, type Outcome, standUp } from "./draft";
import { closeByHand, editWound } from "./edit";
import { endCondition, endEffect, endEffectsOfCuredAilments, giveCarried } from "./effects";
import { award, raise } from "./growth";
import { dealBlow } from "./harm";
import { healByMagic, paySpell } from "./magic";
import { setCondition, startRecharging, sufferManoeuvre } from "./manoeuvres";
import { adjustHitPoints, setNpcState } from "./npc";
import { bankIfUntracked } from "./progress";
import { noteRegrowth } from "./regeneration";
import { examinePatient, revealWound } from "./reveal";
import { declareFate, setMark } from "./rulings";
import { finishBrewing, finishOperation, nurse } from "./surgery";
import { catchUp } from "./time";
import { takeBreather } from "./turns";

interface OrderRule<Given extends Order> {
  obey(draft: Draft, order: Given): Refusal | void;
  /** The GM gives any order. `owner` is also a player who owns the patient. A test lets a player reach other patients too. */
  givenBy: "gm" | "owner" | ((order: Given, claim: Claim) => boolean);
  /** What a player's card must show, even for their own patient. */
  proof?: (order: Given, claim: Claim) => boolean;
  /** How many it takes of the item that its card uses up, if not one. Below 0, it makes some. */
  spends?(order: Given): number;
  /** It is one of several that a blow or a spell gives, and no act of its own. */
  joins?: true;
  /** It is what acting costs, and does not wait for the GM to confirm a wound. */
  isPrice?: true;
}

const anyone = (): boolean => true;
const withItem = (_order: Order, { spent }: Claim): boolean => spent !== null;
const hasId = ({ id }: { id: string }): boolean => isId(id);
const hasEffectIds = ({ effects = [] }: { effects?: CarriedEffect[] }): boolean => effects.every(hasId);

/** For an order that is about one open wound. */
const onWound =
  <Given extends { wound: string }>(obey: (draft: Draft, id: string, wound: Wound, order: Given) => Refusal | void) =>
  (draft: Draft, order: Given): Refusal | void => {
    const wound = openWound(draft, order.wound);
    return wound ? obey(draft, order.wound, wound, order) : "noWound";
  };

function breathe(draft: Draft): Refusal | void {
  if (isAway(draft.patient) && !draft.override) return "away";
  return draft.fight && draft.byPlayer ? "breatherInFight" : takeBreather(draft);
}

const ORDERS: { [Type in Order["type"]]: OrderRule<OrderOf<Type>> } = {
  wound: { obey: dealBlow, givenBy: wasStruck, joins: true },
  poison: { obey: poison, givenBy: (_order, { hit }) => hit !== undefined, proof: hasEffectIds, joins: true },
  effect: { obey: giveCarried, givenBy: carriesEffects, proof: hasEffectIds, joins: true },
  manoeuvre: { obey: sufferManoeuvre, givenBy: wasOutmanoeuvred, joins: true },
  condition: { obey: setCondition, givenBy: isKindness, joins: true },
  cast: { obey: paySpell, givenBy: "owner", joins: true, isPrice: true },
  recharge: { obey: startRecharging, givenBy: "owner", joins: true, isPrice: true },
  useHelp: { obey: (draft) => void endCondition(draft, "helped", false), givenBy: "owner", joins: true, isPrice: true },
  ailment: { obey: contract, givenBy: "owner", proof: hasEffectIds },
  endEffect: { obey: (draft, { id }) => endEffect(draft, id), givenBy: "owner" },
  edit: { obey: onWound(editWound), givenBy: "owner" },
  close: { obey: onWound(closeByHand), givenBy: "owner" },
  mark: { obey: setMark, givenBy: "owner", proof: hasId },

  heal: { obey: onWound(healByMagic), givenBy: isOwnHealing },
  examine: { obey: onWound(examinePatient), givenBy: anyone, proof: usesOwnLore },
  operate: { obey: onWound(finishOperation), givenBy: anyone, proof: operatesAsRolled },
  firstAid: {
    obey: giveFirstAid,
    givenBy: anyone,
    proof: ({ failed }, claim) => !claim.rules.surgery.rolledCare || dressesAsRolled(!failed, claim),
  },
  nurse: {
    obey: nurse,
    givenBy: anyone,
    proof: ({ days, successes }, claim) => days === 1 && successes <= 1 && dressesAsRolled(successes === 1, claim),
    spends: ({ days }) => days,
  },
  brew: { obey: finishBrewing, givenBy: "owner", proof: brewsAsRolled, spends: () => -1 },
  manaPotion: { obey: drinkMana, givenBy: withItem },
  antidote: { obey: takeAntidote, givenBy: withItem },
  prosthesis: { obey: fitProsthesis, givenBy: withItem },
  breather: { obey: breathe, givenBy: "owner" },
  regimen: { obey: (draft, { regimen }) => liveUnder(draft, regimen), givenBy: "owner" },
  raise: { obey: raise, givenBy: "owner", proof: hasId },

  award: { obey: award, givenBy: "gm" },
  reveal: { obey: revealWound, givenBy: "gm" },
  ritual: { obey: onWound(performRitual), givenBy: "gm" },
  fate: { obey: declareFate, givenBy: "gm" },
  hitPoints: { obey: adjustHitPoints, givenBy: "gm" },
  npcState: { obey: setNpcState, givenBy: "gm" },
};

const ruleOf = <Type extends Order["type"]>(order: { type: Type }): OrderRule<OrderOf<Type>> => ORDERS[order.type];

export const isForGM = (order: Order): boolean => ruleOf(order).givenBy === "gm";

export const isPrice = (order: Order): boolean => ruleOf(order).isPrice ?? false;

export function mayPlayerGive(order: Order, claim: Claim): boolean {
  const { givenBy, proof } = ruleOf(order);
  if (givenBy === "gm" || proof?.(order, claim) === false) return false;
  return claim.ownsPatient || (givenBy !== "owner" && givenBy(order, claim));
}

/** A card does one thing: it may strike several foes, each once, but it treats one patient. */
export function isOneAct(orders: AddressedOrder[]): boolean {
  const kinds = new Set(orders.map(({ actor, order }) => `${actor} ${order.type}`));
  return kinds.size === orders.length && orders.filter(({ order }) => !ruleOf(order).joins).length <= 1;
}

export const unitsSpentBy = ([first]: Order[]): number => (first && ruleOf(first).spends?.(first)) ?? 1;

/** For a patient who is up to date. */
export function obeyOrders(draft: Draft, orders: Order[]): Refusal | void {
  for (const order of orders) {
    standUp(draft);
    bankIfUntracked(draft);
    const refusal = ruleOf(order).obey(draft, order);
    if (refusal) return refusal;
    endEffectsOfCuredAilments(draft);
    standUp(draft);
  }
  return noteRegrowth(draft);
}

/** Carries out orders in turn: all of them, or none if one is refused. */
export function applyOrders(orders: Order[], patient: Patient, circumstances: Circumstances): Outcome {
  return change(patient, circumstances, (draft) => {
    catchUp(draft);
    return obeyOrders(draft, orders);
  });
}
