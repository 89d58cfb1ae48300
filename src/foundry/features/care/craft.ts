/** What an operation, rolled care and brewing share: the healer's skill, the dice, and the card's account of them. */
import { type CraftPlan, type CRAFTS, planCraft } from "../../../rules/fight";
import type { Severity } from "../../../rules/ids";
import { judge, sum } from "../../../rules/rolls";
import type { Order, Refusal } from "../../../rules/state";
import { rollDice } from "../../base/dice";
import { type Overridable, overrideFrom, ownedFrom, patientFrom, requireOn } from "../../base/guards";
import type { Person } from "../../base/people";
import { Refused } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { momentOf } from "../../base/world";
import { fighterOf } from "../../data/documents/fighter";
import { itemsOf } from "../../data/documents/item";
import type { ActionMessage } from "../orders/message";
import { checkRefusals, postCard } from "../orders/post";

export interface Tending extends Overridable {
  healer: Person;
  spell?: Item.OfType<"spell">;
}

export const skillsFor = (healer: Person, craft: (typeof CRAFTS)[number]) =>
  itemsOf(healer, "skill").flatMap(({ system }) =>
    system.craft === craft ? { action: system.action, item: system.asset } : [],
  );

export const planTreatment = (healer: Person, severity?: Severity): CraftPlan =>
  planCraft(fighterOf(healer), { skills: skillsFor(healer, "surgery"), severity }, activeRules());

/** Throws unless this user may have the healer work. True if the GM overrides refusals. */
export function requireAble(refusal: Refusal | null, work: Tending): boolean {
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

/** One only has to own the surgeon: the patient's writer does the writing. */
export async function operate(patient: Person, wound: string, work: Tending): Promise<ActionMessage> {
  requireOn("surgeon");
  const { healer } = work;
  const { uuid, system } = patientFrom(patient);
  const plan = planTreatment(healer, system.patient.wounds[wound]?.severity);
  const override = requireAble(plan.refusal, work);
  // The patient's ledger only knows of the patient's fight.
  if (momentOf(healer).fight && !override) throw new Refused("longWork", healer.displayName);
  const ordersFor = ({ success, margin }: { success: boolean; margin: number }) => {
    const order: Order = { type: "operate", wound, by: healer.publicName, self: healer.uuid === uuid, success, margin };
    return [{ actor: uuid, order }];
  };
  checkRefusals(ordersFor({ success: true, margin: 0 }), override);
  const { verdict, card } = await rollCraft(plan, uuid);
  return postCard(healer, { ...card, override, orders: ordersFor(verdict) });
}
