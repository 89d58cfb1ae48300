/** What an operation, rolled care and brewing share: the healer's skill, the dice, and the card's account of them. */
import { judge, planCraft, sum, type CraftPlan, type CRAFTS, type Severity } from "../../rules";
import { overrideFrom, ownedFrom, type Overridable } from "../actions/guards";
import { fighterOf } from "../actions/roll-plan";
import { rollDice } from "../dice";
import { itemsOf } from "../documents/item";
import type { Person } from "../documents/person";
import { Refused } from "../problems";
import { activeRules } from "../settings";

export interface Work extends Overridable {
  healer: Person;
}

export const skillsFor = (healer: Person, craft: (typeof CRAFTS)[number]) =>
  itemsOf(healer, "skill").flatMap(({ system }) =>
    system.craft === craft ? { action: system.action, item: system.asset } : [],
  );

export const planTreatment = (healer: Person, severity?: Severity): CraftPlan =>
  planCraft(fighterOf(healer), { skills: skillsFor(healer, "surgery"), severity }, activeRules());

/** Throws unless this user may have the healer work. True if the GM overrides refusals. */
export function requireAble({ refusal }: CraftPlan, work: Work): boolean {
  const [healer, override] = [ownedFrom(work.healer), overrideFrom(work)];
  if (refusal && !override) throw new Refused(refusal, healer.displayName);
  return override;
}

/** `against` is the uuid of the patient, if there is one. */
export const verdictOf = (dice: number, { modifiers, threshold }: CraftPlan, against = "") => ({
  ...judge(dice, sum(modifiers), threshold, activeRules()),
  against,
  threshold,
  helpless: false,
});

export async function rollCraft(plan: CraftPlan, against?: string) {
  const [{ modifiers }, rules] = [plan, activeRules()];
  const { roll, faces, total } = await rollDice(sum(modifiers), rules);
  const verdict = verdictOf(total, plan, against);
  return { verdict, card: { roll, dice: faces, under: rules.roll.under, modifiers, verdicts: [verdict] } };
}
