import type { Hand, Handedness, Limb, Location, Origin } from "./ids";
import type { Ruleset } from "./ruleset";

export const ARMS = ["rightArm", "leftArm"] as const;
export const LEGS = ["rightLeg", "leftLeg"] as const;
export const LOCATION_DIE = 20;

export function limbOf(location: Location): Limb | null {
  if (location === "rightArm" || location === "leftArm") return "arm";
  return location === "rightLeg" || location === "leftLeg" ? "leg" : null;
}

export const isTorso = (location: Location): boolean =>
  location === "heart" || location === "chest" || location === "abdomen";

/** Where a wound hinders: the heart counts as the chest, and everything is general with locations off. */
export function regionOf(location: Location, rules: Ruleset): Location {
  if (!rules.locations.enabled) return "general";
  return location === "heart" ? "chest" : location;
}

/** Ailments and exhaustion take the whole body. */
export function hasLocation(origin: Origin, rules: Ruleset): boolean {
  return rules.locations.enabled && origin !== "disease" && origin !== "poison" && origin !== "exhaustion";
}

export function armOf(hand: Hand, handedness: Handedness): Location {
  return (hand === "main") === (handedness === "left") ? "leftArm" : "rightArm";
}

export function locationAt(face: number, rules: Ruleset): Location {
  if (!rules.locations.enabled) return "general";
  return rules.locations.table.find(({ from, to }) => from <= face && face <= to)?.location ?? "general";
}

export function aimMalus(location: Location, rules: Ruleset): number {
  return location === "head" || location === "heart" ? rules.locations.aimVital : rules.locations.aim;
}
