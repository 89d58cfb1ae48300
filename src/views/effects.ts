/** Effects in words: what each changes, and for how long. */
import { isOneOf } from "../rules/ids";
import { amountsOn, type NamedAmount, UNNAMED } from "../rules/reading";
import {
  type Amount,
  type Calendar,
  type Effect,
  EFFECT_TARGETS,
  type EffectTarget,
  type Moment,
  type Patient,
  type Span,
} from "../rules/state";
import { duration } from "./naming";
import { counted, type Phrase, phrase, signed, type Wording } from "./phrase";

const OWN_LABELS = ["all", "protection", "healing"] as const;

function targetLabel(target: EffectTarget): string {
  const [group, id = ""] = target.split(".");
  if (group === "threshold") return "BLESSURES.Npc.FIELDS.threshold.label";
  if (group === "ratings") return `BLESSURES.Rating.${id}`;
  if (group === "movement") return `BLESSURES.Person.FIELDS.movement.${id}.label`;
  return isOneOf(OWN_LABELS, id) ? `BLESSURES.Effects.target.${id}` : `BLESSURES.Action.${id}`;
}

function groupLabel(target: EffectTarget): string {
  if (target.startsWith("ratings.")) return "BLESSURES.Effects.group.ratings";
  if (target.startsWith("movement.")) return "BLESSURES.Movement.title";
  const isOfBody = target === "threshold" || target === "bonuses.protection" || target === "bonuses.healing";
  return isOfBody ? "BLESSURES.Effects.group.body" : "BLESSURES.Effects.group.actions";
}

/** For a select. Labels are language keys. */
export const targetGroups = () =>
  [...Map.groupBy(EFFECT_TARGETS, groupLabel)].map(([label, targets]) => ({
    label,
    targets: targets.map((id) => ({ id, label: targetLabel(id) })),
  }));

const figure = ({ target, value }: Amount): Wording =>
  target === "bonuses.healing" ? phrase("BLESSURES.Effects.percent", { value: signed(value) }) : signed(value);

export const amountPhrase = (amount: Amount): Phrase =>
  phrase("BLESSURES.Effects.amount", { target: phrase(targetLabel(amount.target)), value: figure(amount) });

/** "Haste +4", for each effect on a number. */
export const effectTerms = (patient: Patient, target: EffectTarget): Phrase[] =>
  amountsOn(patient, target).map(({ name, value }) =>
    phrase("BLESSURES.Sheet.term", { name, value: figure({ target, value }) }),
  );

export function shiftsPhrase(shifts: NamedAmount[]): Phrase | null {
  const terms = shifts.map(({ name, value }) => phrase("BLESSURES.Sheet.term", { name, value: signed(value) }));
  return terms.length > 0 ? phrase("BLESSURES.Effects.shifts", { terms }) : null;
}

/** The box on an NPC's sheet holds its own threshold. This says what effects make of it. */
export function thresholdNote(threshold: number, patient: Patient): Phrase | null {
  const terms = effectTerms(patient, "threshold");
  return terms.length > 0 ? phrase("BLESSURES.Effects.threshold", { threshold, terms }) : null;
}

/** What ends an effect that has no length. */
export type Tie = "always" | "worn" | "ailment";

export function spanPhrase({ lasts, length }: Span, tie: Tie, calendar: Calendar): Phrase {
  if (lasts === "time") return duration(length, calendar);
  if (lasts === "turns") return counted("BLESSURES.Effects.lasts.turns", length);
  return phrase(`BLESSURES.Effects.lasts.${lasts === "fight" ? lasts : tie}`);
}

export function timeLeft(effect: Effect, tie: Tie, { now, fight, calendar }: Moment): Phrase {
  const { lasts, endsAt, over, wound } = effect;
  if (over) return phrase("BLESSURES.Effects.over");
  const left = (time: Phrase): Phrase => phrase("BLESSURES.Effects.left.time", { time });
  if (lasts === "time" && endsAt !== null) return left(duration(endsAt - now, calendar));
  if (lasts === "always" && effect.name === UNNAMED) return phrase("BLESSURES.Secrets.lasts");
  if (endsAt === null || fight?.id !== effect.fight) return spanPhrase(effect, wound ? "ailment" : tie, calendar);
  const turns = endsAt - fight.started;
  return turns > 0 ? left(counted("BLESSURES.Effects.lasts.turns", turns)) : phrase("BLESSURES.Effects.left.thisTurn");
}
