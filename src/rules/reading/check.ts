import { aimMalus } from "../anatomy";
import type { Embodied } from "../bodies";
import type { BodyPart, Rating } from "../ids";
import { presentRating } from "../ratings";
import { type Modifier, modifierKey } from "../rolls/modifier";
import type { Ruleset } from "../ruleset";
import type { Patient } from "../state/patient";
import { beautyOf } from "./condition";
import { baseRating, effectModifiers } from "./effects";
import { type Effort, itemisedMalus } from "./malus";
import { loadModifiers, type Strain } from "./movement";

/** All that goes into the modifier of a roll. */
export interface Check extends Effort {
  /** Instead of the action's usual rating; null rolls bare dice. */
  rating?: Rating | null;
  items?: { name: string; bonus: number }[];
  bonus?: number;
  aim?: BodyPart | null;
  /** The bodies that are aimed at. */
  targets?: Embodied[];
  /** How many a melee blow is meant for, after the first. */
  extraTargets?: number;
  /** Keys of the maluses to leave out. */
  ignored?: string[];
  strain?: Strain;
  /** It is a defence against a shot. */
  meetsShot?: boolean;
  /** Terms that come from the ground, a trait or an NPC's weapon. */
  extras?: Modifier[];
}

export function modifiersOf(check: Check, patient: Patient, rules: Ruleset): Modifier[] {
  const rating =
    check.rating === null ? null : (presentRating(check.rating ?? "", rules) ?? rules.roll.ratings[check.action]);
  const { items = [], bonus = 0, aim, targets = [], ignored = [] } = check;
  const extras: Modifier[] = [
    ...items.map(({ name, bonus: value }): Modifier => ({ kind: "item", value, name })),
    ...effectModifiers(patient, check.action, rating, check.meetsShot),
    ...(check.extras ?? []),
    { kind: "bonus", value: bonus },
    ...(aim ? [{ kind: "aim", value: aimMalus(aim, targets, rules), location: aim } as const] : []),
    { kind: "targets", value: (check.extraTargets ?? 0) * rules.crowd.extraTarget },
    ...[...itemisedMalus(check, patient, rules), ...loadModifiers(check.strain ?? null, rules)].filter(
      (malus) => !ignored.includes(modifierKey(malus)),
    ),
  ];
  const felt = extras.filter(({ value }) => value !== 0);
  if (!rating) return felt;
  const value = rating === rules.reads.marks ? beautyOf(patient, rules) : baseRating(patient, rating);
  return [{ kind: "rating", rating, value }, ...felt];
}
