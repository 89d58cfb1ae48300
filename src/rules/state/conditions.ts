/** A condition is an effect like any other. This makes one from the rules' figures, and finds it on a patient. */
import { derivedId } from "../derived-id";
import { type Condition, CONDITIONS } from "../ids";
import type { ConditionFigures, Ruleset } from "../ruleset";
import type { CarriedEffect, EffectTarget, Span } from "./effect";
import type { Health, Patient } from "./patient";

const TARGETS: Record<keyof ConditionFigures, EffectTarget[]> = {
  attacks: ["bonuses.attack", "bonuses.kick", "bonuses.throw"],
  defences: ["bonuses.parry", "bonuses.dodge"],
  spells: ["bonuses.cast"],
  shots: ["bonuses.shots"],
  nextRoll: ["bonuses.all"],
};

const UNTIL_ENDED: Span = { lasts: "always", length: 0 };
const THE_FIGHT: Span = { lasts: "fight", length: 0 };

const SPANS: Record<Condition, Span> = {
  prone: UNTIL_ENDED,
  held: UNTIL_ENDED,
  asleep: UNTIL_ENDED,
  frightened: THE_FIGHT,
  surprised: { lasts: "turns", length: 1 },
  guarding: { lasts: "rounds", length: 1 },
  helped: THE_FIGHT,
  covered: THE_FIGHT,
  distant: THE_FIGHT,
};

const IDS = new Map(CONDITIONS.map((condition) => [condition, derivedId("condition", condition)]));

/** One record for each, so that a condition never stacks. */
export const conditionId = (condition: Condition): string => IDS.get(condition) ?? "";

/** What stands for its name on rolls and cards, which each viewer reads in their own language. */
const conditionLabel = (condition: Condition): string => `condition.${condition}`;

export const conditionNamed = (name = ""): Condition | undefined =>
  name.startsWith("condition.") ? CONDITIONS.find((condition) => conditionLabel(condition) === name) : undefined;

export function conditionEffect(condition: Condition, { conditions }: Ruleset): CarriedEffect {
  const figures: ConditionFigures = condition === "asleep" || condition === "distant" ? {} : conditions[condition];
  const amounts = Object.entries(TARGETS).flatMap(([key, targets]) => {
    const value = Number(Reflect.get(figures, key) ?? 0);
    return value === 0 ? [] : targets.map((target) => ({ target, value }));
  });
  const names = { id: conditionId(condition), name: conditionLabel(condition), img: "" };
  return { ...names, ...SPANS[condition], amounts, extras: [], statuses: [condition] };
}

export const hasCondition = ({ effects }: Pick<Health, "effects">, condition: Condition): boolean =>
  conditionId(condition) in effects;

export const conditionsOf = (patient: Health): Condition[] => CONDITIONS.filter((one) => hasCondition(patient, one));

export function withoutConditions(patient: Patient): Patient {
  const effects = Object.entries(patient.effects).filter(([, { name }]) => !conditionNamed(name));
  return { ...patient, effects: Object.fromEntries(effects) };
}

/** The patient as they play: with manoeuvres switched off, their conditions stay on record and do nothing. */
export const asPlayed = (patient: Patient, { additions }: Ruleset): Patient =>
  additions.manoeuvres ? patient : withoutConditions(patient);

/** The uuid of whoever holds them. Blank if nobody does, or if it is a thing. */
export const holderOf = ({ effects }: Pick<Health, "effects">): string => effects[conditionId("held")]?.by ?? "";

/** An attack that needs time to recharge is an effect too, on whoever has made it. */
export const rechargeId = (item: string): string => derivedId("recharge", item);
