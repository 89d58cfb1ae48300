/** Effects in words: what each changes, and for how long. */
import { type Condition, HARM_KINDS, isOneOf, SUSCEPTIBILITIES } from "../rules/ids";
import { shownRatings } from "../rules/ratings";
import { amountsOn, UNNAMED } from "../rules/reading";
import type { Modifier } from "../rules/rolls";
import type { ConditionFigures, Ruleset } from "../rules/ruleset";
import {
  type Amount,
  type Calendar,
  conditionNamed,
  type Effect,
  EFFECT_TARGETS,
  type EffectTarget,
  type Moment,
  type Patient,
  type Span,
  TRAIT_TARGETS,
} from "../rules/state";
import { duration, effectName, modifierName, traitName } from "./naming";
import { counted, type Phrase, phrase, ratingName, signed, termPhrase, type Wording } from "./phrase";

const OWN_LABELS = ["all", "shots", "protection", "healing", "regeneration", "attacks", "bloodless"] as const;

/** It gives a trait that one has or has not, so its figure means nothing. */
export const isSwitch = (target: EffectTarget): boolean => target === "bonuses.bloodless" || target.includes("_");

function targetLabel(target: EffectTarget): Phrase {
  const [group, id = ""] = target.split(".");
  const [trait, kind] = id.split("_");
  if (group === "threshold") return phrase("BLESSURES.Npc.FIELDS.threshold.label");
  if (group === "ratings") return ratingName(id);
  if (group === "movement") return phrase(`BLESSURES.Person.FIELDS.movement.${id}.label`);
  if (isOneOf(SUSCEPTIBILITIES, trait) && isOneOf(HARM_KINDS, kind)) return traitName(trait, [kind]);
  return phrase(isOneOf(OWN_LABELS, id) ? `BLESSURES.Effects.target.${id}` : `BLESSURES.Action.${id}`);
}

function groupLabel(target: EffectTarget): string {
  if (target.startsWith("ratings.")) return "BLESSURES.Effects.group.ratings";
  if (target.startsWith("movement.")) return "BLESSURES.Movement.title";
  if (isOneOf(TRAIT_TARGETS, target)) return "BLESSURES.Trait.title";
  const isOfBody = target === "threshold" || target === "bonuses.protection" || target === "bonuses.healing";
  return isOfBody ? "BLESSURES.Effects.group.body" : "BLESSURES.Effects.group.actions";
}

/** For a select. What an effect already changes stays among the choices. */
export function targetGroups(rules: Ruleset, chosen: EffectTarget[]) {
  const { foes, armour } = rules.additions;
  const offered = EFFECT_TARGETS.filter(
    (id) => (foes || !isOneOf(TRAIT_TARGETS, id)) && (armour || id !== "bonuses.protection"),
  );
  const ratings = shownRatings(rules).map((id): EffectTarget => `ratings.${id}`);
  const all = new Set([...offered.filter((id) => !isOneOf(TRAIT_TARGETS, id)), ...ratings, ...offered, ...chosen]);
  return [...Map.groupBy(all, groupLabel)].map(([label, targets]) => ({
    label,
    targets: targets.map((id) => ({ id, label: targetLabel(id) })),
  }));
}

const figure = ({ target, value }: Amount): Wording =>
  target === "bonuses.healing" ? phrase("BLESSURES.Effects.percent", { value: signed(value) }) : signed(value);

export const amountPhrase = (amount: Amount): Phrase =>
  isSwitch(amount.target)
    ? targetLabel(amount.target)
    : phrase("BLESSURES.Effects.amount", { target: targetLabel(amount.target), value: figure(amount) });

/** "Haste +4", for each effect on a number. */
export const effectTerms = (patient: Patient, target: EffectTarget): Phrase[] =>
  amountsOn(patient, target).map(({ name, value }) => termPhrase(effectName(name), figure({ target, value })));

/** `bodyOf` gives the body plan of whoever a term is of. */
export function shiftsPhrase(shifts: Modifier[], bodyOf: (uuid: string) => string): Phrase | null {
  const terms = shifts.map((term) => termPhrase(modifierName(term, bodyOf(term.of ?? "")), term.value));
  return terms.length > 0 ? phrase("BLESSURES.Effects.shifts", { terms }) : null;
}

/** What ends an effect that has no length. */
export type Tie = "always" | "worn" | "ailment";

export function spanPhrase({ lasts, length }: Span, tie: Tie, calendar: Calendar): Phrase {
  if (lasts === "time") return duration(length, calendar);
  if (lasts === "turns" || lasts === "rounds") return counted(`BLESSURES.Effects.lasts.${lasts}`, length);
  return phrase(`BLESSURES.Effects.lasts.${lasts === "fight" ? lasts : tie}`);
}

export function timeLeft(effect: Effect, tie: Tie, { now, fight, calendar }: Moment): Phrase {
  const { lasts, endsAt, over, wound } = effect;
  if (over) return phrase("BLESSURES.Effects.over");
  const left = (time: Phrase): Phrase => phrase("BLESSURES.Effects.left.time", { time });
  if (lasts === "time" && endsAt !== null) return left(duration(endsAt - now, calendar));
  if (lasts === "always" && effect.name === UNNAMED) return phrase("BLESSURES.Secrets.lasts");
  const condition = conditionNamed(effect.name);
  if (condition === "helped" || (lasts === "always" && isOneOf(["prone", "held", "asleep"] as const, condition)))
    return phrase(`BLESSURES.Condition.ends.${condition}`);
  if (endsAt === null || fight?.id !== effect.fight) return spanPhrase(effect, wound ? "ailment" : tie, calendar);
  const turns = endsAt - fight.started;
  return turns > 0
    ? left(spanPhrase({ lasts, length: turns }, tie, calendar))
    : phrase("BLESSURES.Effects.left.thisTurn");
}

export const FIGURES = ["attacks", "defences", "spells", "shots", "nextRoll"] as const;

export const figuresOf = (condition: Condition, { conditions }: Ruleset): ConditionFigures =>
  condition === "asleep" || condition === "distant" ? {} : conditions[condition];

/** What a condition forbids, then what it adds. */
export function conditionFacts(condition: Condition, rules: Ruleset): Phrase[] {
  const figures = figuresOf(condition, rules);
  const forbids = isOneOf(["held", "asleep", "surprised", "distant"] as const, condition);
  return [
    ...(forbids ? [phrase(`BLESSURES.Condition.forbids.${condition}`)] : []),
    ...FIGURES.flatMap((key) =>
      figures[key] ? phrase(`BLESSURES.Condition.figure.${key}`, { value: signed(figures[key]) }) : [],
    ),
  ];
}
