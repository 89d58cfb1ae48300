/** What a fighter does when nobody plays them. The choices are made here; what comes of them is left to the rules. */
import type { Harm } from "../changes/orders";
import type { Asset, Fighter } from "../fight/fighter";
import { type Attempt, handFor, type Plan, planAttempt } from "../fight/plan";
import type { Action } from "../ids";
import { nextSpellCost } from "../reading/condition";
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

/** The likeliest to succeed. Of two that are as likely, the one whose failure wounds nobody, and else the first. */
function bestOf(fighter: Fighter, moves: readonly Move[], rules: Ruleset): Attempt | null {
  let best: { attempt: Attempt; worth: number } | null = null;
  for (const { action, item } of moves) {
    const attempt = { action, item, hand: handFor(fighter, { action, item }, rules) };
    const plan: Plan = planAttempt(fighter, attempt, rules);
    const worth = sum(plan.modifiers) + (plan.stakes.atStake ? 0 : 0.5);
    if (!plan.refusal && worth > (best?.worth ?? -Infinity)) best = { attempt, worth };
  }
  return best?.attempt ?? null;
}

/** Null for someone who can make none, being stunned say. Only those who cannot use their arms kick. */
export function bestAttack(fighter: Contender, moment: Moment): Attempt | null {
  const { equipped, moves = [], patient } = fighter;
  const mayCast = nextSpellCost(patient, moment) !== "manaBurn";
  const known = moves.filter(({ action, item }) => (item?.kind === "spell" ? item.harm && mayCast : isStrike(action)));
  const held = equipped.filter(({ kind }) => kind === "weapon").map((item): Move => ({ action: "attack", item }));
  return (
    bestOf(fighter, [...(held.length > 0 ? held : [{ action: "attack" } as const]), ...known], moment.rules) ??
    bestOf(fighter, [{ action: "attack" }], moment.rules) ??
    bestOf(fighter, [{ action: "kick" }], moment.rules)
  );
}

export function bestDefence(fighter: Contender, { area }: Pick<Harm, "area">, rules: Ruleset): Attempt {
  const moves: Move[] = [{ action: "parry" }, { action: "dodge" }, ...(fighter.moves ?? [])];
  const allowed = moves.filter(({ action }) => (area ? action === "dodge" : isDefence(action)));
  return bestOf(fighter, allowed, rules) ?? { action: "dodge" };
}
