/** What sets a creature apart: its own traits, and those that effects give it. */
import { comesFromWithin } from "../anatomy";
import { HARM_KINDS, type HarmKind, type Origin, SUSCEPTIBILITIES, type Susceptibility } from "../ids";
import { LIMITS } from "../limits";
import type { Modifier } from "../rolls/modifier";
import type { Ruleset } from "../ruleset";
import { hasKeys } from "../same";
import type { TraitMet } from "../state/blow";
import { openEntries, type Patient, type Traits } from "../state/patient";
import type { Wound } from "../state/wound";
import { totalOn } from "./effects";

const NO_TRAITS: Traits = { immune: [], resists: [], weakTo: [], bloodless: false, regeneration: 0, attacks: 1 };

/** Whether or not the world plays with traits. */
export const regenerationOf = (patient: Patient): number =>
  Math.max(0, (patient.traits.regeneration ?? 0) + totalOn(patient, "bonuses.regeneration"));

export function traitsOf(patient: Patient, { additions }: Ruleset): Traits {
  const isAffected = patient.influences.length > 0 || hasKeys(patient.effects);
  if (!additions.foes || (!isAffected && !hasKeys(patient.traits))) return NO_TRAITS;
  const own = { ...NO_TRAITS, ...patient.traits };
  if (!isAffected) return own;
  const kinds = (trait: Susceptibility): HarmKind[] =>
    HARM_KINDS.filter((kind) => own[trait].includes(kind) || totalOn(patient, `bonuses.${trait}_${kind}`) > 0);
  return {
    immune: kinds("immune"),
    resists: kinds("resists"),
    weakTo: kinds("weakTo"),
    bloodless: own.bloodless || totalOn(patient, "bonuses.bloodless") > 0,
    regeneration: regenerationOf(patient),
    attacks: Math.max(1, Math.min(LIMITS.attacks, own.attacks + totalOn(patient, "bonuses.attacks"))),
  };
}

/** Leaves out what is as it is for everyone, which keeps cards and receipts small. */
export function unusualTraits(traits: Traits): Partial<Traits> {
  if (traits === NO_TRAITS) return {};
  return Object.fromEntries(
    Object.entries(traits).filter(([key, value]) => String(value) !== String(Reflect.get(NO_TRAITS, key))),
  );
}

type Harmful = Pick<Wound, "origin"> & Partial<Pick<Wound, "damageType">>;

/** The first of these kinds that a blow, a wound or an ailment is of. */
function kindAmong(kinds: readonly HarmKind[] = [], { origin, damageType }: Harmful): HarmKind | undefined {
  if (comesFromWithin(origin)) return kinds.find((kind) => kind === origin);
  return kinds.find((kind) => kind === damageType || (kind === "mundane" && origin === "physical"));
}

/** Each counts once. Like protection, it is in points of the d20, and is scaled down where dice go under. */
export function traitsMet(traits: Partial<Traits> | undefined, harm: Harmful, { npc, roll }: Ruleset): TraitMet[] {
  const points = Math.floor(npc.traitMargin / (roll.under ? roll.thresholdStep : 1));
  const met = SUSCEPTIBILITIES.flatMap((trait) => {
    const kind = kindAmong(traits?.[trait], harm);
    return kind ? { trait, kind, value: { immune: 0, resists: -points, weakTo: points }[trait] } : [];
  });
  return met[0]?.trait === "immune" ? met.slice(0, 1) : met;
}

/** What traits add to a Vigour roll against an ailment. */
export const vigourTerms = (patient: Patient, origin: Origin, rules: Ruleset): Modifier[] =>
  traitsMet(traitsOf(patient, rules), { origin }, rules).flatMap(({ trait, value }) =>
    value === 0 ? [] : { kind: "trait", id: trait, value: -value },
  );

/** Its wounds that regeneration can close. One that fades as the turn starts needs none. */
export function regrowing(patient: Patient, rules: Ruleset): [id: string, wound: Wound][] {
  const { regeneration, weakTo } = traitsOf(patient, rules);
  if (regeneration === 0) return [];
  return openEntries(patient).filter(([, wound]) => wound.fadesAt === null && !kindAmong(weakTo, wound));
}
