/** First aid and care, at a table that has them rolled and counts dressings. */
import { daysToNurse } from "../../../rules/fight";
import { nursedUntil, triage, whyHelpless, woundsToTryCareOn } from "../../../rules/reading";
import { DICE, sum, throwDice } from "../../../rules/rolls";
import { worstFirst } from "../../../rules/severity";
import { type AddressedOrder, NURSED, openWounds, type Regimen, type Wound } from "../../../rules/state";
import { patientFrom } from "../../base/guards";
import { t } from "../../base/i18n";
import { type Person, personAt, persons } from "../../base/people";
import { notify, Problem, Refused } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { calendar, die, forPreview, momentOf } from "../../base/world";
import { itemsOf, knownAilments } from "../../data/documents/item";
import type { ActionMessage } from "../orders/message";
import { checkRefusals, postCard } from "../orders/post";
import { planTreatment, requireAble, rollCraft, type Tending, verdictOf } from "./craft";
import { ownRegimen, regimenFor } from "./regimen";

const ICON = "systems/blessures/icons/bandage-roll.svg";

export const dressingsOf = (healer: Person): Item.OfType<"gear">[] =>
  itemsOf(healer, "gear").filter(({ system }) => system.dressing && system.quantity > 0);

/** One roll covers the whole patient, so it takes the malus of the worst wound. */
const planFor = (healer: Person, wounds: Wound[]) => planTreatment(healer, wounds.toSorted(worstFirst)[0]?.severity);

const needsFirstAid = ({ origin, tended, dyingAt }: Wound): boolean =>
  dyingAt !== null || (origin === "physical" && !tended);

export const planFirstAid = (healer: Person, { system }: Person) =>
  planFor(healer, openWounds(system.storedPatient).filter(needsFirstAid));

function woundsInCare(healer: Person, { system }: Person): Wound[] {
  const regimen = { ...regimenFor({ mode: "care" }), knows: knownAilments(healer) };
  return woundsToTryCareOn({ ...system.storedPatient, regimen }, activeRules());
}

export const planNursing = (healer: Person, patient: Person) => planFor(healer, woundsInCare(healer, patient));

function nursing({ uuid }: Person, outcomes: boolean[]): AddressedOrder[] {
  const [days, successes] = [outcomes.length, outcomes.filter(Boolean).length];
  return [
    { actor: uuid, order: { type: "nurse", days, successes, name: t("BLESSURES.Surgeon.underCare"), img: ICON } },
  ];
}

const using = (dressing?: Item.OfType<"gear">) => dressing && { spends: [dressing.uuid], subject: dressing.name };

async function dress(
  patient: Person,
  work: Tending,
  planOf: typeof planFirstAid,
  ordersFor: (success: boolean) => AddressedOrder[],
): Promise<ActionMessage> {
  const { healer } = work;
  const plan = planOf(healer, patientFrom(patient));
  const override = requireAble(plan.refusal, work);
  checkRefusals(ordersFor(true), override);
  const [dressing] = dressingsOf(healer);
  if (!dressing && !override) throw new Refused("noDressing", healer.displayName);
  const { verdict, card } = await rollCraft(plan, patient.uuid);
  return postCard(healer, { ...card, ...using(dressing), override, orders: ordersFor(verdict.success) });
}

export const rolledFirstAid = (patient: Person, work: Tending): Promise<ActionMessage> =>
  dress(patient, work, planFirstAid, (success) => [
    { actor: patient.uuid, order: { type: "firstAid", by: work.healer.publicName, failed: !success } },
  ]);

export async function nurseForADay(patient: Person, work: Tending): Promise<ActionMessage> {
  if (!activeRules().surgery.rolledCare) throw new Problem("BLESSURES.Surgeon.careIsFree");
  const { worldTime } = game.time;
  const isRolled = nursedUntil(patient.system.patient, worldTime) > worldTime;
  if (isRolled && !work.override) throw new Refused("alreadyNursed", patient.displayName);
  if (woundsInCare(work.healer, patient).length === 0) throw new Refused("nothingToTreat", patient.displayName);
  return dress(patient, work, planNursing, (success) => nursing(patient, [success]));
}

/** Rolls day after day, until the patient has all the care that they can use or the days or the dressings run out. */
async function nurseFromStock(patient: Person, carer: Person, needs: Wound[][], most: number): Promise<boolean[]> {
  const [[dressing], rules] = [dressingsOf(carer), activeRules()];
  if (!dressing) return [];
  // The card shows one set of terms, so every day is rolled as the first.
  const plan = planFor(carer, needs[0] ?? []);
  const dice: number[] = [];
  const verdicts = () => dice.map((thrown) => verdictOf(thrown, plan));
  const outcomes = () => verdicts().map(({ success }) => success);
  const limit = Math.min(most, dressing.system.quantity);
  while (dice.length < limit && outcomes().filter(Boolean).length < needs.length)
    dice.push(throwDice(DICE[rules.roll.dice], die));
  const shown = { dice, verdicts: verdicts(), modifiers: plan.modifiers, under: rules.roll.under };
  await postCard(carer, { ...shown, ...using(dressing), orders: nursing(patient, outcomes()) });
  return outcomes();
}

/** With no carer named, the best of those at hand who still has dressings. */
const bestOf = (carers: Person[], patient: Person): Person | undefined =>
  carers
    .filter((carer) => dressingsOf(carer).length > 0)
    .sort((a, b) => sum(planNursing(b, patient).modifiers) - sum(planNursing(a, patient).modifiers))[0];

/** Before a rest with care: a card for each patient, with a roll and a dressing for each day that they need. */
export async function nurseThroughRest(patients: Person[], regimen: Regimen, seconds: number): Promise<void> {
  const rules = activeRules();
  if (!rules.surgery.rolledCare || regimen.mode !== "care") return;
  const [{ worldTime }, { day }] = [game.time, calendar()];
  const atHand = patients.filter(({ system }) => !whyHelpless(system.patient, rules));
  const urgentFirst = triage(
    patients.map((actor) => ({ actor, patient: actor.system.storedPatient })),
    rules,
  );
  for (const { actor, patient } of urgentFirst) {
    let left = Math.ceil((worldTime + seconds - nursedUntil(patient, worldTime)) / day);
    const paid = Math.floor(((patient.effects[NURSED]?.endsAt ?? worldTime) - worldTime) / day);
    const own = ownRegimen(actor, regimen);
    const carers = own.carer ? persons([personAt(own.carer)]) : atHand;
    let needs = daysToNurse(patient, own, paid + left, forPreview(momentOf(actor))).slice(paid);
    while (left > 0 && needs.length > 0) {
      const carer = bestOf(carers, actor);
      const outcomes = carer ? await nurseFromStock(actor, carer, needs, left) : [];
      if (outcomes.length === 0) notify("warn", t("BLESSURES.Surgeon.ranOut", { name: actor.displayName }));
      left = outcomes.length === 0 ? 0 : left - outcomes.length;
      needs = needs.slice(outcomes.filter(Boolean).length);
    }
  }
}
