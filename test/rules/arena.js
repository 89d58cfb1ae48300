/** Several fighters, whose rolls are planned, resolved and applied as a card would do it. */
import { applyOrders } from "../../src/rules/changes/order-table";
import { handFor, planAttempt } from "../../src/rules/fight/plan";
import { resolvePlan } from "../../src/rules/fight/resolve";
import { idsFrom } from "../../src/rules/derived-id";
import { conditionsOf } from "../../src/rules/state/conditions";
import { openWounds } from "../../src/rules/state/patient";
import { SETTING } from "./contenders";
import { blow, D20 } from "./table";

/** The face of the location die that gives the chest on any body. */
const CHEST = 6;
const newId = idsFrom("arena");

/** The fighter after some orders, with what they told. */
export function after(fighter, orders, rules = D20) {
  const moment = { ...SETTING, rules, fight: null, die: () => CHEST, newId };
  return { ...fighter, ...applyOrders(orders, fighter.patient, moment) };
}

export const hurt = (fighter, severity, location, rules) => after(fighter, [blow(severity, location)], rules);

export const under = (fighter, id, by) => after(fighter, [{ type: "condition", id, active: true, by }]);

export const planOf = (fighter, attempt, rules = D20) =>
  planAttempt(fighter, { hand: handFor(fighter, attempt, rules), ...attempt }, rules);

/** Rolls `dice`, and says how it leaves everyone: `wounds`, `conditions` and `told` are by uuid. */
export function play(fighter, attempt, dice, rules = D20) {
  const plan = planOf(fighter, attempt, rules);
  const resolution = resolvePlan(plan, rules, () => CHEST, dice);
  const ordersTo = ({ uuid }) => resolution.orders.flatMap(({ actor, order }) => (actor === uuid ? order : []));
  const people = plan.people.map((one) => after(one, ordersTo(one), rules));
  const each = (read) => Object.fromEntries(people.map((one) => [one.uuid, read(one)]));
  return {
    ...resolution,
    people: each((one) => one),
    wounds: each(({ patient }) => openWounds(patient).map(({ severity }) => severity)),
    conditions: each(({ patient }) => conditionsOf(patient)),
    told: each(({ events }) => events.map(({ type }) => type)),
  };
}

/** An NPC attacks a character, who defends with `dice`. */
export function defend(victim, action, npc, attempt, dice, rules = D20) {
  const { challenges, threat } = play(npc, { action: "attack", targets: [victim], ...attempt }, undefined, rules);
  return play(victim, { action, answers: { threshold: challenges[0].threshold, threat } }, dice, rules);
}

/** A map on which each foe stands so many metres away. One metre is in contact. */
export const mapWith = (...placed) => ({
  foes: placed.map(([foe]) => foe),
  gaps: Object.fromEntries(placed.map(([{ uuid }, metres]) => [uuid, { metres, inContact: metres <= 1 }])),
});
