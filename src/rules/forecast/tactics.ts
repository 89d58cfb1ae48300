/** What a fighter does when nobody plays them. The choices are made here; what comes of them is left to the rules. */
import { whyNotOn } from "../fight/manoeuvres";
import { type Attempt, handFor, type Plan, planAttempt } from "../fight/plan";
import { type Action, type Condition, isDefence, isStrike } from "../ids";
import { whyHelpless } from "../reading/ability";
import { nextSpellCost } from "../reading/condition";
import type { Asset, Fighter } from "../reading/fighter";
import { traitsMet, traitsOf } from "../reading/traits";
import { sum } from "../rolls/modifier";
import type { Ruleset } from "../ruleset";
import { type Harm, meetsImmunity } from "../state/blow";
import { hasCondition } from "../state/conditions";
import type { Moment } from "../state/moment";

/** A spell or a skill, and the action that it is rolled as. */
export interface Move {
  action: Action;
  item?: Asset;
}

export interface Contender extends Fighter {
  /** What they know, besides what they hold. Whatever neither attacks, hinders nor defends is never used. */
  moves?: readonly Move[];
}

/** Something that a fighter is able to do just now, planned against nobody. */
export interface Option {
  attempt: Attempt;
  plan: Plan;
}

function optionsAmong(fighter: Fighter, moves: Move[], rules: Ruleset, answers?: Attempt["answers"]): Option[] {
  const options = moves.map(({ action, item }): Option => {
    const hand = handFor(fighter, { action, item, answers }, rules);
    return { attempt: { action, item, hand }, plan: planAttempt(fighter, { action, item, hand, answers }, rules) };
  });
  return options.filter(({ plan }) => !plan.refusal);
}

/** Of two that are worth as much, the first. */
function bestOf(options: Option[], worthOf: (option: Option) => number): Attempt | null {
  let best: { attempt: Attempt | null; worth: number } = { attempt: null, worth: -Infinity };
  for (const option of options) {
    const worth = worthOf(option);
    if (worth > best.worth) best = { attempt: option.attempt, worth };
  }
  return best.attempt;
}

const HINDRANCES: Condition[] = ["asleep", "held", "prone", "frightened"];

const hindrancesOf = (item?: Asset): Condition[] =>
  HINDRANCES.filter((id) => item?.kind === "spell" && item.gives?.some(({ statuses }) => statuses.includes(id)));

export const carriesFar = (attempt: Attempt | null): boolean =>
  attempt?.item?.kind === "spell" || (attempt?.item?.kind === "weapon" && attempt.item.ranged);

export const mustRecharge = ({ item }: Attempt): boolean =>
  (item?.kind === "weapon" || item?.kind === "spell") && Boolean(item.recharge);

/** Their weapons, blades first, then their spells and skills. */
export function offensiveOptions(fighter: Contender, moment: Moment): Option[] {
  const { equipped, moves = [], patient } = fighter;
  const mayCast = nextSpellCost(patient, moment) !== "manaBurn";
  const known = moves.filter(({ action, item }) =>
    item?.kind === "spell" ? mayCast && (item.harm || hindrancesOf(item).length > 0) : isStrike(action),
  );
  const weapons = equipped.filter((item) => item.kind === "weapon").sort((a, b) => Number(a.ranged) - Number(b.ranged));
  const held = (weapons.length > 0 ? weapons : [undefined]).map((item): Move => ({ action: "attack", item }));
  return optionsAmong(fighter, [...held, ...known], moment.rules);
}

/** Whom an attack is chosen for. */
interface Quarry {
  target: Fighter;
  inContact: boolean;
  /** Leaves out what must recharge. */
  isEveryRound?: boolean;
}

/** Null for someone who can make none, being stunned say. Only those who cannot use their arms kick. */
export function bestAttack(fighter: Contender, options: Option[], quarry: Quarry, rules: Ruleset): Attempt | null {
  const traits = traitsOf(quarry.target.patient, rules);
  function worthOf({ attempt, plan: { imposes, modifiers, stakes } }: Option): number {
    const [{ deals }, { item }, isRare] = [stakes, attempt, mustRecharge(attempt)];
    if (!deals || deals.manoeuvre || (isRare && quarry.isEveryRound)) return -Infinity;
    const met = traitsMet(traits, deals, rules);
    if (meetsImmunity({ met }) || !(quarry.inContact || carriesFar(attempt))) return -Infinity;
    const isChosen = item?.kind === "weapon" && item.id !== undefined && item.id === fighter.prefers;
    // What catches several, or cannot be done often, is worth doing whenever it can be.
    const reasons = Number(Boolean(deals.area)) + Number(isRare) + Number(isChosen);
    return (imposes ?? sum(modifiers)) + sum(met) / 2 + 2 * reasons;
  }
  const failing = (action: Action): Attempt | null =>
    quarry.inContact ? bestOf(optionsAmong(fighter, [{ action }], rules), worthOf) : null;
  return bestOf(options, worthOf) ?? failing("attack") ?? failing("kick");
}

/** A web, a pounce or a spell of sleep: the first of theirs that would hinder the target more than they already are. */
export function bestOpening(fighter: Contender, options: Option[], quarry: Quarry, rules: Ruleset): Attempt | null {
  const { target, inContact } = quarry;
  if (!rules.additions.manoeuvres || whyHelpless(target.patient, rules)) return null;
  const hinders = ({ attempt, plan: { stakes } }: Option): boolean => {
    const manoeuvre = stakes.deals?.manoeuvre;
    if (manoeuvre === "trip" || manoeuvre === "hold") return !whyNotOn(manoeuvre, fighter, target, rules);
    return hindrancesOf(attempt.item).some((id) => !hasCondition(target.patient, id));
  };
  return options.find((option) => (inContact || carriesFar(option.attempt)) && hinders(option))?.attempt ?? null;
}

/** What someone does instead of attacking. */
export function recoveryOf({ patient }: Fighter, rules: Ruleset): "breakFree" | "standUp" | null {
  if (!rules.additions.manoeuvres || whyHelpless(patient, rules)) return null;
  return hasCondition(patient, "held") ? "breakFree" : hasCondition(patient, "prone") ? "standUp" : null;
}

export function bestDefence(fighter: Contender, threat: Harm, rules: Ruleset): Attempt {
  const moves: Move[] = [{ action: "parry" }, { action: "dodge" }, ...(fighter.moves ?? [])];
  const allowed = moves.filter(({ action }) => (threat.area ? action === "dodge" : isDefence(action)));
  const options = optionsAmong(fighter, allowed, rules, { threshold: rules.roll.threshold, threat });
  return bestOf(options, ({ plan }) => sum(plan.modifiers)) ?? { action: "dodge" };
}
