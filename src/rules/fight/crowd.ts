/** Many NPCs attack at once. Nobody rolls: each character who is attacked makes one defence, however many set on them. */
import { BARE_HANDS, type Harm } from "../changes/orders";
import { whyHelpless } from "../reading/ability";
import type { Ruleset } from "../ruleset";
import type { Refusal } from "../state/event";
import type { Die } from "../state/moment";
import type { Fighter } from "./fighter";
import { handFor, type Plan, planAttempt } from "./plan";
import { type Resolution, resolvePlan } from "./resolve";

/** An NPC, and the character whom it attacks. */
export interface Pairing {
  attacker: Fighter;
  target: Fighter;
}

/** All those who attack one character. */
export interface Gang {
  target: Fighter;
  /** The first has the highest threshold, and is the one whose blow lands. */
  attackers: Fighter[];
  /** What the others add to that threshold. */
  bonus: number;
  /** The first one's attack, with that bonus. Its `imposes` is what the defence must beat. */
  plan: Plan;
}

export function planBlow(attacker: Fighter, targets: Fighter[], rules: Ruleset, bonus = 0): Plan {
  const hand = handFor(attacker, { action: "attack" }, rules);
  return planAttempt(attacker, { action: "attack", targets, hand, bonus }, rules);
}

export const whyCannotAttack = (attacker: Fighter, rules: Ruleset): Refusal | null =>
  planBlow(attacker, [], rules).refusal;

/** Deals the attackers out in turn, as evenly as can be. Those who are down are spared while anyone stands. */
export function spread(attackers: readonly Fighter[], targets: readonly Fighter[], rules: Ruleset): Pairing[] {
  const standing = targets.filter(({ patient }) => !whyHelpless(patient, rules));
  const prey = standing.length > 0 ? standing : targets;
  const pairings: Pairing[] = [];
  for (const attacker of attackers) {
    const target = prey[pairings.length % prey.length];
    if (target) pairings.push({ attacker, target });
  }
  return pairings;
}

const gangBonus = (attackers: number, { crowd }: Ruleset): number =>
  Math.min(crowd.gangMax, crowd.gangBonus * (attackers - 1));

/** One gang for each target, in the order that they come. Leave out first whoever `whyCannotAttack` refuses. */
export function gangsOf(pairings: readonly Pairing[], rules: Ruleset): Gang[] {
  const targets = new Map(pairings.map(({ target }) => [target.uuid, target]));
  return [...targets.values()].flatMap((target) => {
    const attackers = pairings
      .filter((pairing) => pairing.target.uuid === target.uuid)
      .map(({ attacker }) => ({ attacker, threshold: planBlow(attacker, [target], rules).imposes ?? 0 }))
      .sort((a, b) => b.threshold - a.threshold)
      .map(({ attacker }) => attacker);
    const [leader] = attackers;
    const bonus = gangBonus(attackers.length, rules);
    return leader ? [{ target, attackers, bonus, plan: planBlow(leader, [target], rules, bonus) }] : [];
  });
}

/** A challenge for a target who can defend, and else the blow itself. Either way, `threat` is the leader's weapon. */
export function resolveGang({ plan }: Gang, rules: Ruleset, die: Die): Resolution & { threat: Harm } {
  return { ...resolvePlan(plan, rules, die), threat: plan.stakes.deals ?? BARE_HANDS };
}
