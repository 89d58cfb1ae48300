/** Many NPCs attack at once. Nobody rolls: each character who is attacked makes one defence, however many set on them. */
import { isOut } from "../reading/condition";
import type { Asset, Fighter } from "../reading/fighter";
import { traitsOf } from "../reading/traits";
import type { Ruleset } from "../ruleset";
import { BARE_HANDS, type Harm } from "../state/blow";
import type { Refusal } from "../state/event";
import type { Die } from "../state/moment";
import { type Plan, planWithBetterHand } from "./plan";
import type { Ground } from "./reach";
import { type Resolution, resolvePlan } from "./resolve";

/** An NPC, and the character whom it attacks. */
export interface Pairing {
  attacker: Fighter;
  target: Fighter;
  /** Left out, it takes the weapon that suits. */
  item?: Asset;
  ground?: Ground;
}

export const planPairing = ({ attacker, target, item, ground }: Pairing, rules: Ruleset, bonus = 0): Plan =>
  planWithBetterHand(attacker, { action: "attack", targets: [target], item, ground, bonus }, rules);

/**
 * Deals each attack out in turn, as evenly as can be, among those whom its maker can reach. Those who are down are spared
 * while anyone stands. An attacker who can reach nobody is left out.
 */
export function spread<One extends Pick<Fighter, "patient">>(
  attackers: readonly One[],
  targets: readonly One[],
  rules: Ruleset,
  canReach = (_attacker: One, _target: One) => true,
): { attacker: One; target: One }[] {
  const standing = targets.filter(({ patient }) => !isOut(patient, rules));
  const load = new Map((standing.length > 0 ? standing : targets).map((target) => [target, 0]));
  const pairings: { attacker: One; target: One }[] = [];
  for (const attacker of attackers) {
    const prey = [...load.keys()].filter((target) => canReach(attacker, target));
    for (let left = traitsOf(attacker.patient, rules).attacks; left > 0 && prey.length > 0; left--) {
      const target = prey.reduce((a, b) => (Number(load.get(b)) < Number(load.get(a)) ? b : a));
      load.set(target, Number(load.get(target)) + 1);
      pairings.push({ attacker, target });
    }
  }
  return pairings;
}

/** What is left of a weapon after one attack: one arrow fewer, or nothing until it has recharged. */
function afterAttack(item: Asset, { price, spends }: Plan): Asset[] {
  if (item.kind !== "weapon") return [item];
  if (price.some(({ order }) => order.type === "recharge" && order.item === item.id)) return [];
  const { ammunition } = item;
  return [ammunition?.stack === spends ? { ...item, ammunition: { stack: spends, left: ammunition.left - 1 } } : item];
}

/** Each attack is made with what its maker's earlier ones have left. With nothing that will do, it is not made. */
function planInTurn(pairings: readonly Pairing[], rules: Ruleset): { pairing: Pairing; plan: Plan }[] {
  const depleted = new Map<string, Fighter>();
  return pairings.flatMap((given) => {
    const left = depleted.get(given.attacker.uuid);
    const attacker = left ?? given.attacker;
    const pairing = { ...given, attacker };
    const plan = planPairing(pairing, rules);
    if (left && (plan.refusal || !plan.wielded)) return [];
    if (plan.price.length > 0 || plan.spends)
      depleted.set(attacker.uuid, {
        ...attacker,
        equipped: attacker.equipped.flatMap((item) => afterAttack(item, plan)),
      });
    return { pairing, plan };
  });
}

/** One gang for each target, in the order that they come. Leave out first whoever `whyCannotAttack` refuses. */
export function gangsOf(pairings: readonly Pairing[], rules: Ruleset): Gang[] {
  const planned = planInTurn(pairings, rules);
  return [...new Set(pairings.map(({ target }) => target.uuid))].flatMap((uuid) => {
    const ranked = planned
      .filter(({ pairing }) => pairing.target.uuid === uuid)
      .sort((a, b) => (b.plan.imposes ?? 0) - (a.plan.imposes ?? 0));
    const [leader] = ranked;
    if (!leader) return [];
    const bonus = gangBonus(ranked.length, rules);
    const plan = bonus === 0 ? leader.plan : planPairing(leader.pairing, rules, bonus);
    const price = ranked.flatMap((one) => one.plan.price);
    const attackers = ranked.map(({ pairing }) => pairing.attacker);
    const spends = ranked.flatMap((one) => one.plan.spends || []);
    return { target: leader.pairing.target, attackers, bonus, spends, plan: { ...plan, price } };
  });
}

/** A challenge for a target who can defend, and else the blow itself. Either way, `threat` is the leader's weapon. */
export function resolveGang({ plan }: Gang, rules: Ruleset, die: Die): Resolution & { threat: Harm } {
  return { ...resolvePlan(plan, rules, die), threat: plan.stakes.deals ?? BARE_HANDS };
}

/** All those who attack one character. */
export interface Gang {
  target: Fighter;
  /** The first has the highest threshold, and is the one whose blow lands. */
  attackers: Fighter[];
  /** What the others add to that threshold. */
  bonus: number;
  /** The uuid of a stack for each shot. */
  spends: string[];
  /** The first one's attack, with that bonus. Its `imposes` is what the defence must beat. */
  plan: Plan;
}

export const whyCannotAttack = (attacker: Fighter, rules: Ruleset): Refusal | null =>
  planWithBetterHand(attacker, { action: "attack" }, rules).refusal;

const gangBonus = (attackers: number, { crowd }: Ruleset): number =>
  Math.min(crowd.gangMax, crowd.gangBonus * (attackers - 1));
