import { partsWith } from "../bodies";
import type { Hand, Location } from "../ids";
import type { Ruleset } from "../ruleset";
import type { Patient } from "../state/patient";
import { isUseless } from "./hindrance";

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
