/** Foundry applies effects and keeps only the result. This works out each one's share of it, so that it can be named. */
import type { Rating } from "../../../rules/ids";
import { USUAL_RATING } from "../../../rules/ratings";
import { EFFECT_TARGETS, type EffectTarget, type Influence, isEffectTarget } from "../../../rules/state";
import { CHANGE_TYPES, changesOf, type EffectChange } from "../../base/compat";
import { givenId, outsideId, publicNameOf } from "./identity";

export interface Share extends Influence {
  /** The rules already read it from the record that its effect mirrors. */
  recorded: boolean;
}

const BONUSES = EFFECT_TARGETS.flatMap((target) => target.split("bonuses.")[1] ?? []);
export const NO_BONUSES: Readonly<Record<string, number>> = Object.fromEntries(BONUSES.map((id) => [id, 0]));

const OPERATIONS: Record<string, (current: number, value: number) => number> = {
  multiply: (current, value) => current * value,
  add: (current, value) => current + value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, value) => value,
};

/** The number of ours that a change works on, if its value is a number too. */
export function targetOf({ key, value }: EffectChange): EffectTarget | undefined {
  const path = /^system\.(.+)/.exec(key)?.[1] ?? "";
  return value.trim() && Number.isFinite(Number(value)) && isEffectTarget(path) ? path : undefined;
}

const priorityOf = ({ priority, type }: EffectChange): number => priority ?? 10 * CHANGE_TYPES.indexOf(type);

export function sharesOf(actor: Actor.Implementation): Share[] {
  const changes = actor.appliedEffects.flatMap((effect) => changesOf(effect).map((change) => ({ effect, change })));
  const reached = new Map<string, number>();
  return changes
    .sort((a, b) => priorityOf(a.change) - priorityOf(b.change))
    .flatMap(({ effect, change }) => {
      const [target, operation] = [targetOf(change), OPERATIONS[change.type]];
      if (!target || !operation) return [];
      const stored =
        foundry.utils.getProperty(actor._source, change.key) ?? (target.startsWith("ratings.") ? USUAL_RATING : 0);
      const before = reached.get(target) ?? Number(stored);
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
  for (const rating of Object.keys(ratings))
    for (const { target, value } of shares)
      if (target === `ratings.${rating}`) ratings[rating] = Number(ratings[rating]) - value;
  return ratings;
}
