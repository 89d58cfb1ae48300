/** Foundry applies effects and keeps only the result. This works out each one's share of it, so that it can be named. */
import { type Rating, RATINGS } from "../../../rules/ids";
import { EFFECT_TARGETS, type EffectTarget, type Influence } from "../../../rules/state";
import { CHANGE_TYPES, changesOf, type EffectChange } from "../../base/compat";
import { givenId, outsideId, publicNameOf } from "./identity";

export interface Share extends Influence {
  /** The rules already read it from the record that its effect mirrors. */
  recorded: boolean;
}

const TARGETS = new Map(EFFECT_TARGETS.map((target) => [`system.${target}`, target]));
const BONUSES = EFFECT_TARGETS.flatMap((target) => target.split("bonuses.")[1] ?? []);

const OPERATIONS: Record<string, (current: number, value: number) => number> = {
  multiply: (current, value) => current * value,
  add: (current, value) => current + value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, value) => value,
};

export const noBonuses = (): Record<string, number> => Object.fromEntries(BONUSES.map((id) => [id, 0]));

/** The number of ours that a change works on, if its value is a number too. */
export const targetOf = ({ key, value }: EffectChange): EffectTarget | undefined =>
  value.trim() && Number.isFinite(Number(value)) ? TARGETS.get(key) : undefined;

const priorityOf = ({ priority, type }: EffectChange): number => priority ?? 10 * CHANGE_TYPES.indexOf(type);

export function sharesOf(actor: Actor.Implementation): Share[] {
  const changes = actor.appliedEffects.flatMap((effect) => changesOf(effect).map((change) => ({ effect, change })));
  const reached = new Map<string, number>();
  return changes
    .sort((a, b) => priorityOf(a.change) - priorityOf(b.change))
    .flatMap(({ effect, change }) => {
      const [target, operation] = [targetOf(change), OPERATIONS[change.type]];
      if (!target || !operation) return [];
      const before = reached.get(target) ?? Number(foundry.utils.getProperty(actor._source, change.key) ?? 0);
      const exact = operation(before, Number(change.value));
      const after = target.startsWith("movement.") ? exact : Math.round(exact);
      reached.set(target, after);
      const recorded = givenId(effect) !== undefined && change.type === "add";
      return after === before
        ? []
        : { id: outsideId(effect), name: publicNameOf(effect), target, value: after - before, recorded };
    });
}

export const influencesAmong = (shares: Share[]): Influence[] =>
  shares.flatMap(({ recorded, ...influence }) => (recorded ? [] : influence));

/** Whatever else has changed a rating, such as a module's own code, stays in it. */
export function ratingsWithout(shares: Share[], prepared: Record<Rating, number>): Record<Rating, number> {
  if (shares.length === 0) return prepared;
  const ratings = { ...prepared };
  for (const rating of RATINGS)
    for (const { target, value } of shares) if (target === `ratings.${rating}`) ratings[rating] -= value;
  return ratings;
}
