/** Turns a plan and its dice into all that follows from them. */
import { throughArmour } from "../armour/blow";
import type { Fighter } from "../reading/fighter";
import { DICE, throwDice } from "../rolls/dice";
import { type Exchange, resolveExchange, strike } from "../rolls/exchange";
import { type Modifier, sum } from "../rolls/modifier";
import { judgeHelpless, opposedThreshold } from "../rolls/verdict";
import type { Ruleset } from "../ruleset";
import type { Harm } from "../state/blow";
import type { Die } from "../state/moment";
import type { AddressedOrder } from "../state/orders";
import { droppableWeapon } from "./manoeuvres";
import { cannotDefend } from "./opposition";
import { type Helpless, helplessVictim, type Plan } from "./plan";
import { imposingTerms } from "./thresholds";

export interface Resolution extends Exchange {
  /** What the challenged must defend against, or what an attack with no target can deal afterwards. */
  threat: Harm | null;
}

/** An NPC's attack, which only challenges, or a blow that lands on a roller who cannot defend. */
function withoutRoll({ stakes, modifiers, imposes }: Plan, rules: Ruleset, die: Die): Exchange {
  const { roller, body, threshold, risks, opponents } = stakes;
  if (imposes !== null)
    return {
      verdicts: [],
      orders: [],
      challenges: opponents.map(({ uuid }) => ({ target: uuid, threshold: imposes })),
    };
  const verdict = judgeHelpless(sum(modifiers), threshold, rules);
  return {
    verdicts: [{ ...verdict, against: "", threshold, helpless: true }],
    orders: strike({ uuid: roller, body }, risks, verdict, rules, die),
    challenges: [],
  };
}

/** The card is the attacker's, so the victim's failure is told as the attacker's success. */
function hitHelpless(victim: Helpless, threshold: number, harm: Harm, rules: Ruleset, die: Die) {
  const { margin, face, total: goal, goal: total } = judgeHelpless(victim.modifier, threshold, rules);
  return {
    verdicts: [
      { success: true, margin, total, goal, ...(face && { face }), against: victim.uuid, threshold, helpless: true },
    ],
    orders: strike(victim, harm, { margin, face }, rules, die),
  };
}

/** A blow meets its victim's armour, and a disarm is after the weapon that they have in use as it lands. */
function landed(orders: AddressedOrder[], people: Fighter[], rules: Ruleset): AddressedOrder[] {
  return throughArmour(orders, people, rules).map(({ actor, order }) => {
    const victim = order.type === "manoeuvre" && order.id === "disarm" && people.find(({ uuid }) => uuid === actor);
    const { id: item = "", name = "" } = (victim && droppableWeapon(victim, rules)) || {};
    return { actor, order: victim ? { ...order, item, name } : order };
  });
}

/** `thrown` is the total of the dice, for a caller that throws its own. Every other die comes from `die`. */
export function resolvePlan(plan: Plan, rules: Ruleset, die: Die, thrown?: number): Resolution {
  const { stakes, exposure, imposes } = plan;
  const { roller, deals } = stakes;
  const modifier = sum(plan.modifiers);
  const dice = plan.rolls ? (thrown ?? throwDice(DICE[rules.roll.dice], die)) : null;
  const exchange = dice === null ? withoutRoll(plan, rules, die) : resolveExchange(dice, modifier, stakes, rules, die);
  const { verdicts, orders } = exchange;

  const challenges: Exchange["challenges"] = [];
  for (const { target, threshold: rolled } of exchange.challenges) {
    const threshold = imposes ?? rolled;
    const victim = plan.helpless.find(({ uuid }) => uuid === target);
    if (!victim || !deals) {
      challenges.push({ target, threshold });
      continue;
    }
    const hit = hitHelpless(victim, threshold, deals, rules, die);
    verdicts.push(...hit.verdicts);
    orders.push(...hit.orders);
  }

  if (exposure && !verdicts[0]?.success) orders.push({ actor: roller, order: { type: "ailment", ...exposure } });
  for (const { against, success } of plan.gives.length > 0 ? verdicts : [])
    if (success) orders.push({ actor: against || roller, order: { type: "effect", effects: plan.gives } });
  if (verdicts[0]?.success) orders.push(...plan.gains);
  orders.push(...plan.price);
  // A spell resolves before its cost lands, so the cost comes last.
  if (plan.check.action === "cast") orders.push({ actor: roller, order: { type: "cast" } });
  return {
    verdicts,
    orders: landed(orders, plan.people, rules),
    challenges,
    threat: challenges.length > 0 || (stakes.opponents.length === 0 && verdicts[0]?.success) ? deals : null,
  };
}

/** A success that was rolled against nobody, as its card remembers it. It can be dealt to someone afterwards. */
export interface Success {
  verdict: Exchange["verdicts"][number];
  /** The total of the dice alone. */
  dice: number;
  modifiers: Modifier[];
  harm: Harm;
}

/** An NPC takes the margin as it was rolled. A character defends, as if they had been the target from the start. */
export function dealSuccess(success: Success, roller: Fighter, target: Fighter, rules: Ruleset, die: Die): Resolution {
  const { verdict, dice, modifiers, harm } = success;
  const { uuid, patient } = target;
  const landing = ({ verdicts, orders }: Omit<Exchange, "challenges">): Resolution => ({
    verdicts,
    orders: landed(orders, [target], rules),
    challenges: [],
    threat: null,
  });
  const threshold =
    roller.threshold === null
      ? opposedThreshold(dice, sum(modifiers), rules)
      : roller.threshold + sum(imposingTerms(modifiers, rules));
  if (cannotDefend(patient, rules))
    return landing(hitHelpless(helplessVictim(target, rules), threshold, harm, rules, die));
  if (target.threshold === null)
    return { verdicts: [], orders: [], challenges: [{ target: uuid, threshold }], threat: harm };
  return landing({
    verdicts: [{ ...verdict, against: uuid }],
    orders: strike({ uuid, body: patient.body }, harm, verdict, rules, die),
  });
}
