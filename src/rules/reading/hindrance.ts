import { regionOf } from "../anatomy";
import { locationOn, partsWith, type Place, roleAt } from "../bodies";
import { type Hand, isOneOf, type Limb, LIMBS, type Location } from "../ids";
import type { Modifier } from "../rolls/modifier";
import type { Ruleset } from "../ruleset";
import { hasKeys } from "../same";
import { marksOf, openEntries, openWounds, type Patient } from "../state/patient";
import { aboutWound, type Wound } from "../state/wound";
import { feelsWounds } from "./modes";

/** What this wound costs right now: nothing, once a temporary malus has run out. */
export function woundMalus(wound: Wound, rules: Ruleset): number {
  const spent = wound.severity === "light" && rules.track.lightMalusTurns !== null && wound.hindersUntil === null;
  return spent ? 0 : rules.malus[wound.severity];
}

const isLimb = (region: Location, patient: Patient, rules: Ruleset): boolean =>
  isOneOf(LIMBS, roleAt(region, patient, rules));

/** No action depends on a tail. */
export const canHinder = (place: Place, patient: Patient, rules: Ruleset): boolean =>
  roleAt(regionOf(place, patient, rules), patient, rules) !== "tail";

function stumpsAt(region: Location, patient: Patient, rules: Ruleset) {
  return marksOf(patient).filter(
    (mark) => mark.kind === "severed" && isLimb(region, patient, rules) && regionOf(mark, patient, rules) === region,
  );
}

const mayHaveLostALimb = (patient: Patient, rules: Ruleset): boolean =>
  feelsWounds(patient, rules) &&
  (hasKeys(patient.marks) || openWounds(patient).some(({ worst }) => worst === "critical"));

/** False for most people most of the time, which spares a roll from looking at each part of the body. */
export const mayBeHindered = (patient: Patient, rules: Ruleset): boolean =>
  feelsWounds(patient, rules) && (hasKeys(patient.marks) || openWounds(patient).length > 0);

export function isUseless(region: Location, patient: Patient, rules: Ruleset): boolean {
  if (!mayHaveLostALimb(patient, rules) || !isLimb(region, patient, rules)) return false;
  return (
    stumpsAt(region, patient, rules).some((stump) => !stump.prosthesis) ||
    openWounds(patient).some((wound) => wound.worst === "critical" && regionOf(wound, patient, rules) === region)
  );
}

/** The one thing that hinders a region, since only the worst counts. */
export function hindranceAt(region: Location, patient: Patient, rules: Ruleset): Modifier | null {
  if (!feelsWounds(patient, rules)) return null;
  if (isUseless(region, patient, rules))
    return { kind: "useless", value: rules.locations.uselessLimb, location: region };
  const causes: Modifier[] = [];
  for (const [id, wound] of openEntries(patient)) {
    if (regionOf(wound, patient, rules) !== region) continue;
    const about = aboutWound(id, wound, locationOn(wound, patient, rules));
    causes.push({ kind: "wound", value: woundMalus(wound, rules), ...about });
  }
  for (const { prosthesis: name } of stumpsAt(region, patient, rules))
    causes.push({ kind: "prosthesis", value: rules.locations.prosthesis, location: region, name });
  return causes.reduce<Modifier | null>((worst, cause) => (cause.value < (worst?.value ?? 0) ? cause : worst), null);
}

export function hindrancesAt(regions: readonly Location[], patient: Patient, rules: Ruleset): Modifier[] {
  if (!mayBeHindered(patient, rules)) return [];
  const hurt = [...openWounds(patient), ...marksOf(patient)].map((place) => regionOf(place, patient, rules));
  return regions
    .filter((region) => hurt.includes(region))
    .map((region) => hindranceAt(region, patient, rules))
    .filter((cause) => cause !== null);
}

/** What hinders the limbs of one kind, and how many pairs of them share that: four legs bear it better than two. */
export function limbHindrances(limb: Limb, patient: Patient, rules: Ruleset): { causes: Modifier[]; pairs: number } {
  const limbs = partsWith([limb], patient, rules);
  return { causes: hindrancesAt(limbs, patient, rules), pairs: Math.max(1, limbs.length / 2) };
}

/** The arms that a body works with, the main one first: two at most. A spare arm stands in for a useless one. */
export function armsOf(patient: Patient, rules: Ruleset): Location[] {
  const all = partsWith(["arm"], patient, rules);
  const pair = patient.handedness === "left" ? all.slice(0, 2).reverse() : all.slice(0, 2);
  if (all.length <= 2) return pair;
  const spares = all.slice(2).filter((arm) => !isUseless(arm, patient, rules));
  return pair.map((arm) => (spares.length > 0 && isUseless(arm, patient, rules) ? (spares.shift() ?? arm) : arm));
}

/** A body with one arm uses it for either hand. Undefined for a body with none. */
export function armOf(hand: Hand, patient: Patient, rules: Ruleset): Location | undefined {
  const [main, off = main] = armsOf(patient, rules);
  return hand === "main" ? main : off;
}

export function isHandUseless(hand: Hand, patient: Patient, rules: Ruleset): boolean {
  const arm = armOf(hand, patient, rules);
  return arm !== undefined && isUseless(arm, patient, rules);
}

/** Has arms, but not two that work. */
export function isOneArmed(patient: Patient, rules: Ruleset): boolean {
  const arms = armsOf(patient, rules);
  return arms.length === 1 || arms.some((arm) => isUseless(arm, patient, rules));
}
