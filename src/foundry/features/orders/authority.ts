/** Who may make an action card do what. The table of orders decides, and this gathers what it asks about. */
import { layersOf, workedOut } from "../../../rules/armour";
import { type Claim, isForGM, isOneAct, isPrice, mayPlayerGive } from "../../../rules/changes";
import { cannotDefend } from "../../../rules/fight";
import { traitsOf } from "../../../rules/reading";
import { isSame } from "../../../rules/same";
import { holderOf, type Layer } from "../../../rules/state";
import { createdAt, lastEditor, messageOfKind } from "../../base/messages";
import { owns, type Person, personAt } from "../../base/people";
import { activeRules, isOn, rulesChangedAfter } from "../../base/settings";
import { equippedOn, isStock, itemsOf, knownAilments, type Stock } from "../../data/documents/item";
import { isWithinLimits } from "../../engine/cards/guard";
import { receiptOf } from "../../engine/saving/plan";
import { questionIn } from "./answers";
import type { ActionData } from "./card";
import { type ActionMessage, isAction } from "./message";
import { bearerIn, ordersFor } from "./state";
import { supplyAt } from "./stock";

/** What protects an actor and has not been touched since a server time, and so protected them then. */
function layersSince(victim: Person, time: number): Layer[] {
  const isLater = ({ _stats }: Item.Implementation | ActiveEffect.Implementation) => (_stats.modifiedTime ?? 0) > time;
  const later = victim.appliedEffects.filter(
    (effect) => isLater(effect) || (effect.parent instanceof Item && isLater(effect.parent)),
  );
  const layers = layersOf({ patient: victim.system.patient, equipped: equippedOn(victim, time) }, activeRules());
  return layers.filter(({ name }) => !later.some((effect) => effect.name === name));
}

function spentItemOf({ spends: [uuid = ""] }: ActionData): Stock | undefined {
  const { item, data } = supplyAt(uuid) ?? {};
  const found: unknown = item ?? (data && new Item.implementation(data));
  return isStock(found) ? found : undefined;
}

/** The getters read items, which few orders need. */
function claimOf(message: ActionMessage, player: User.Implementation, source: Person, patient: Person): Claim {
  const card = message.system._source;
  const rules = activeRules();
  const success = card.verdicts.find((verdict) => verdict.success && verdict.against === patient.uuid);
  // A character rolls their own defence, unless they cannot.
  const takesHits = patient.type === "npc" || cannotDefend(patient.system.patient, rules);
  const earlier = messageOfKind(isAction, questionIn(card.answers))?.system._source.orders ?? [];
  return {
    rules,
    source: source.uuid,
    onSelf: patient === source,
    ownsPatient: owns(player, patient),
    orders: ordersFor(patient.uuid, card.orders),
    verdict: card.verdicts[0],
    succeeds: success !== undefined,
    hit: takesHits ? success : undefined,
    // A spell that is applied afterwards was paid for on the card of its roll.
    paysForSpell: ordersFor(source.uuid, [...card.orders, ...earlier]).some(({ type }) => type === "cast"),
    get armour() {
      return layersSince(patient, createdAt(message));
    },
    holder: holderOf(patient.system.storedPatient),
    get traits() {
      const state = patient.system.patient;
      return isOn("foes") ? { ...state.traits, weakTo: traitsOf(state, rules).weakTo } : {};
    },
    get knows() {
      return knownAilments(source);
    },
    get spells() {
      return itemsOf(source, "spell").map(({ system: { kind, gives } }) => ({ kind, gives }));
    },
    get spent() {
      const system = spentItemOf(card)?.system;
      const served = new Set(card.orders.flatMap(({ actor, order }) => (isPrice(order) ? [] : actor)));
      if (!system || served.size > 1) return null;
      return {
        gives: system.gives,
        dressing: "dressing" in system && system.dressing === true,
        cures: "cures" in system ? String(system.cures) : "",
      };
    },
  };
}

/** A player's own dice are trusted, as everywhere in Foundry. The rest is checked. */
export function mayGiveAction(player: User.Implementation, message: ActionMessage): boolean {
  const card = message.system._source;
  const source = personAt(card.source);
  if (!source || !owns(player, source) || card.override || card.approved || card.gangs.length > 0) return false;
  if (card.spends.length > 1 || card.spends.some((item) => bearerIn(item) !== source.uuid)) return false;
  if (!isWithinLimits({ ...card, moment: null }) || !isOneAct(card.orders)) return false;
  return card.orders.every(({ actor, order }) => {
    const patient = personAt(actor);
    if (!patient || isForGM(order)) return !isForGM(order);
    // What has landed as it stands was checked then, whatever has become of the items and the rules since.
    const landed = receiptOf(message, patient)?.details.step?.orders ?? [];
    if (card.undone || landed.some((one) => isSame(one, order))) return true;
    return mayPlayerGive(order, claimOf(message, player, source, patient));
  });
}

/** It was made under earlier rules, and today's would work its blow out otherwise. That is no fault of its author. */
export function isOutdated(message: ActionMessage): boolean {
  const { rejected, orders } = message.system;
  if (rejected || createdAt(message) > rulesChangedAfter()) return false;
  return orders.some(({ order }) => order.type === "wound" && !isSame(order, workedOut(order, activeRules())));
}

/** A card is checked against its user, its source and its item. Once one is deleted, nobody can check it again. */
export function isOrphaned(message: ActionMessage): boolean {
  const { rejected, source, spends } = message.system;
  const lostItem = spends.some((item) => bearerIn(item) === source && !supplyAt(item));
  return !rejected && (!lastEditor(message) || !personAt(source) || lostItem);
}
