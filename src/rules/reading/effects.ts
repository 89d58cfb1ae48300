/** What effects add to a patient's numbers, each by name. */
import type { Action, Rating } from "../ids";
import { USUAL_RATING } from "../ratings";
import { type Modifier, sum } from "../rolls/modifier";
import type { NamedAmount } from "../state/blow";
import { conditionNamed } from "../state/conditions";
import type { EffectTarget } from "../state/effect";
import type { Patient } from "../state/patient";

export function amountsOn(patient: Patient, target: EffectTarget): NamedAmount[] {
  const { effects, influences, unaffected, formerRatings } = patient;
  const found: NamedAmount[] = [];
  for (const { id, replacedBy } of formerRatings)
    if (target === `ratings.${replacedBy}` && id !== replacedBy)
      found.push(...amountsOn({ ...patient, formerRatings: [] }, `ratings.${id}`));
  for (const id in effects) {
    const { name = "", amounts = [], over } = effects[id] ?? {};
    for (const amount of over || (unaffected && !conditionNamed(name)) ? [] : amounts)
      if (amount.target === target) found.push({ name, value: amount.value });
  }
  // Healing adds up over time, so it is only read from records, which know when they began.
  for (const { id, name, ...amount } of target === "bonuses.healing" || unaffected ? [] : influences)
    if (amount.target === target && !effects[id]?.over) found.push({ name, value: amount.value });
  return found;
}

export const totalOn = (patient: Patient, target: EffectTarget): number => sum(amountsOn(patient, target));

export const baseRating = ({ ratings }: Pick<Patient, "ratings">, rating: Rating): number =>
  (Object.hasOwn(ratings, rating) ? ratings[rating] : undefined) ?? USUAL_RATING;

export const ratingOf = (patient: Patient, rating: Rating): number =>
  baseRating(patient, rating) + totalOn(patient, `ratings.${rating}`);

/** For the rolls that are made for someone, such as initiative. Help waits for one that they choose to make. */
export const actionBonus = (patient: Patient, action: Action): number =>
  amountsOn(patient, "bonuses.all").reduce(
    (total, { name, value }) => (conditionNamed(name) === "helped" ? total : total + value),
    totalOn(patient, `bonuses.${action}`),
  );

/** 1 at the usual pace, 2 for twice as fast, 0 when effects stop all healing. */
export const healingPace = (patient: Patient): number => Math.max(0, 1 + totalOn(patient, "bonuses.healing") / 100);

/** When healing that would take `seconds` at today's pace is done, given that the clock will end some effects first. */
export function healedAt(patient: Patient, since: number, seconds: number): number {
  const ends = Object.values(patient.effects).flatMap(({ amounts, fight, endsAt }) =>
    amounts.flatMap(({ target, value }) =>
      target === "bonuses.healing" && !fight && endsAt !== null ? { endsAt, value } : [],
    ),
  );
  if (ends.length === 0 || patient.unaffected) return since + Math.round(seconds);
  let percent = 100 + totalOn(patient, "bonuses.healing");
  let [from, work] = [since, seconds * percent];
  for (const { endsAt, value } of ends.sort((a, b) => a.endsAt - b.endsAt)) {
    if (percent > 0 && from + Math.round(work / percent) <= endsAt) break;
    work -= Math.max(0, endsAt - from) * Math.max(0, percent);
    from = Math.max(from, endsAt);
    percent -= value;
  }
  // Healing may stop for good on the way. Today's pace is then all that there is to tell.
  return percent > 0 ? from + Math.round(work / percent) : since + Math.round(seconds);
}

/** The terms that effects add to a roll. Those that change its rating say which. */
export function effectModifiers(patient: Patient, action: Action, rating: Rating | null, shot = false): Modifier[] {
  if (patient.influences.length + Object.keys(patient.effects).length === 0) return [];
  const terms = (target: EffectTarget): Modifier[] =>
    amountsOn(patient, target).map((amount) => {
      const { secret } = Object.values(patient.effects).find(({ name }) => name === amount.name) ?? {};
      return { kind: "effect", ...amount, ...(secret && { secret }) };
    });
  return [
    ...(rating ? terms(`ratings.${rating}`).map((term) => ({ ...term, rating })) : []),
    ...terms(`bonuses.${action}`),
    ...(shot ? terms("bonuses.shots") : []),
    ...terms("bonuses.all"),
  ];
}
