/** Experience. Rules only keep its record; ratings and skills are not theirs to change, and follow that record. */
import { LIMITS } from "../limits";
import type { Ruleset } from "../ruleset";
import type { Refusal } from "../state/event";
import {
  type Award,
  experienceOf,
  type GrowthLine,
  isRaise,
  type Raise,
  raiseCost,
  type Talent,
  timesRaised,
} from "../state/growth";
import type { Health, Patient } from "../state/patient";
import type { Draft } from "./draft";

const isRecordFull = ({ growth }: Health): boolean => Object.keys(growth).length >= LIMITS.growthLines;

export function award({ patient, events }: Draft, { id, points, name, date }: Award): Refusal | void {
  if (isRecordFull(patient) || experienceOf(patient) + points > LIMITS.experience) return "recordFull";
  patient.growth[id] = { rating: null, skill: "", points, name, to: 0, date, removed: false };
  events.push({ type: "awarded", points });
}

/** What it takes to raise a talent by one from `value`, which is without effects. */
export function nextRaise(patient: Patient, talent: Talent, value: number, rules: Ruleset) {
  const [{ rating, skill }, to] = [talent, value + 1];
  return { rating, skill, to, cost: raiseCost(talent, to, rules), after: timesRaised(patient, talent) };
}

export function whyNotRaise(patient: Patient, raise: ReturnType<typeof nextRaise>, override = false): Refusal | null {
  if (isRecordFull(patient)) return "recordFull";
  if (raise.to > LIMITS.modifier) return "talentAtLimit";
  if (override) return null;
  if (raise.rating && raise.to > LIMITS.usualRating) return "ratingAtBest";
  return raise.cost > experienceOf(patient) ? "lacksExperience" : null;
}

/** A GM who overrides takes what experience there is, and lets the rest go. */
export function raise({ patient, rules, events, override }: Draft, order: Raise): Refusal | void {
  const { id, rating, skill, name, to, date, cost, after } = order;
  const isAsShown = cost === raiseCost(order, to, rules) && after === timesRaised(patient, order);
  if (!isRaise(order) || !isAsShown || Object.hasOwn(patient.growth, id)) return "talentChanged";
  const refusal = whyNotRaise(patient, order, override);
  if (refusal) return refusal;
  const points = Math.max(0, Math.min(cost, experienceOf(patient)));
  patient.growth[id] = { rating, skill, points: 0 - points, name, to, date, removed: false };
  events.push({ type: "raised", points, name, to, ...(rating && { rating }) });
}

interface Grown {
  experience: number;
  /** The talents that change, with their new values. */
  talents: (Talent & { value: number })[];
  /** A number has been edited by hand, and the change no longer fits it. That number is left as it is. */
  edited: boolean;
}

/** What a change of record makes of the numbers on the sheet. `valueOf` gives null for a skill that has been deleted. */
export function grown(before: Patient, after: Health, valueOf: (talent: Talent) => number | null): Grown {
  const raisesOnlyIn = ({ growth }: Health, other: Health): GrowthLine[] =>
    Object.entries(growth).flatMap(([id, line]) => (isRaise(line) && !other.growth[id] ? line : []));
  const moves = [
    ...raisesOnlyIn(before, after)
      .sort((a, b) => b.to - a.to)
      .map((line) => ({ ...line, from: line.to, to: line.to - 1 })),
    ...raisesOnlyIn(after, before)
      .sort((a, b) => a.to - b.to)
      .map((line) => ({ ...line, from: line.to - 1 })),
  ];
  const experience = experienceOf({ ...before, growth: after.growth });
  const talents = new Map<string, Talent & { value: number }>();
  let edited = experience < 0;
  for (const { rating, skill, from, to } of moves) {
    const value = talents.get(rating ?? skill)?.value ?? valueOf({ rating, skill });
    if (value === from) talents.set(rating ?? skill, { rating, skill, value: to });
    // A deleted skill has nothing to give back, and is still refunded.
    else if (value !== null || to > from) edited = true;
  }
  return { experience: Math.max(0, experience), talents: [...talents.values()], edited };
}
