/** What a fighter does when nobody plays them. The choices are made here; what comes of them is left to the rules. */
import type { Harm } from "../changes/orders";
import type { Asset, Fighter } from "../fight/fighter";
import { type Attempt, handFor, type Plan, planAttempt } from "../fight/plan";
import type { Ground } from "../fight/reach";
import type { Action } from "../ids";
import { nextSpellCost } from "../reading/condition";
import { traitsMet, traitsOf } from "../reading/traits";
import { isDefence, isStrike } from "../rolls/check";
import { sum } from "../rolls/modifier";
import type { Ruleset } from "../ruleset";
import type { Moment } from "../state/moment";

/** A spell or a skill, and the action that it is rolled as. */
export interface Move {
  action: Action;
  item?: Asset;
}

export interface Contender extends Fighter {
  /** What they know, besides what they hold. Whatever neither attacks nor defends is never used. */
  moves?: readonly Move[];
}

/** Whom an attack is chosen for. */
interface Quarry {
  target: Fighter;
  inContact: boolean;
}

/** The likeliest to succeed. Of two that are as likely, the first. */
function bestOf(
  fighter: Fighter,
  attempts: Attempt[],
  rules: Ruleset,
  worthOf: (plan: Plan, attempt: Attempt) => number,
) {
  let best: { attempt: Attempt; worth: number } | null = null;
  for (const tried of attempts) {
    const attempt = { ...tried, hand: handFor(fighter, tried, rules) };
    const plan = planAttempt(fighter, attempt, rules);
    const worth = worthOf(plan, attempt);
    if (!plan.refusal && worth > (best?.worth ?? -Infinity)) best = { attempt, worth };
  }
  return best && { action: best.attempt.action, item: best.attempt.item, hand: best.attempt.hand };
}

/** Null for someone who can make none, being stunned say. Only those who cannot use their arms kick. */
export function bestAttack(fighter: Contender, mark: Quarry, moment: Moment, isEveryRound = false): Attempt | null {
  const { equipped, moves = [], patient } = fighter;
  const { rules } = moment;
  const mayCast = nextSpellCost(patient, moment) !== "manaBurn";
  const known = moves.filter(({ action, item }) => (item?.kind === "spell" ? item.harm && mayCast : isStrike(action)));
  const weapons = equipped.filter((item) => item.kind === "weapon").sort((a, b) => Number(a.ranged) - Number(b.ranged));
  const held = weapons.map((item): Move => ({ action: "attack", item }));
  const traits = traitsOf(mark.target.patient, rules);
  function worthOf({ imposes, modifiers, stakes: { deals } }: Plan, { item }: Attempt): number {
    const met = deals ? traitsMet(traits, deals, rules) : [];
    const isRare = item !== undefined && "recharge" in item && Boolean(item.recharge);
    if (deals?.manoeuvre || met[0]?.trait === "immune" || (isRare && isEveryRound)) return -Infinity;
    const isChosen = item?.kind === "weapon" && item.id !== undefined && item.id === fighter.prefers;
    // What catches several, or cannot be done often, is worth doing whenever it can be.
    const reasons = Number(Boolean(deals?.area)) + Number(isRare) + Number(isChosen);
    return (imposes ?? sum(modifiers)) + met.reduce((total, { value }) => total + value / 2, 0) + 2 * reasons;
  }
  const ground: Ground = { foes: [], gaps: { [mark.target.uuid]: { metres: null, inContact: mark.inContact } } };
  const situation = { targets: [mark.target], ground };
  const best = (tried: Move[]) =>
    bestOf(
      fighter,
      tried.map((move) => ({ ...move, ...situation })),
      rules,
      worthOf,
    );
  return (
    best([...(held.length > 0 ? held : [{ action: "attack" } as const]), ...known]) ??
    best([{ action: "attack" }]) ??
    best([{ action: "kick" }])
  );
}

export const carriesFar = (attempt: Attempt | null): boolean =>
  attempt?.item?.kind === "spell" || (attempt?.item?.kind === "weapon" && attempt.item.ranged);

export function bestDefence(fighter: Contender, threat: Harm, rules: Ruleset): Attempt {
  const moves: Move[] = [{ action: "parry" }, { action: "dodge" }, ...(fighter.moves ?? [])];
  const allowed = moves.filter(({ action }) => (threat.area ? action === "dodge" : isDefence(action)));
  const attempts = allowed.map((move) => ({ ...move, answers: { threshold: rules.roll.threshold, threat } }));
  return bestOf(fighter, attempts, rules, ({ modifiers }) => sum(modifiers)) ?? { action: "dodge" };
}
