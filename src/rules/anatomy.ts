import { type Embodied, HUMANOID, locationOn, partsWith, type Place, planOf, roleAt, roleOf } from "./bodies";
import { isOneOf, type Limb, LIMBS, type Location, type Origin, type Role } from "./ids";
import type { Ruleset } from "./ruleset";

export const LOCATION_DIE = 20;
export const TORSO: readonly Role[] = ["heart", "chest", "abdomen"];

export function limbOf(place: Place): Limb | null {
  const role = roleOf(place);
  return isOneOf(LIMBS, role) ? role : null;
}

export const isTorso = (place: Place): boolean => isOneOf(TORSO, roleOf(place));

/** Where a wound hinders on this body: a heart counts as the chest, and everything is general with locations off. */
export function regionOf(place: Place, bearer: Embodied, rules: Ruleset): Location {
  if (!rules.locations.enabled) return "general";
  const location = locationOn(place, bearer, rules);
  if (location === "general" || roleOf(place) !== "heart") return location;
  return partsWith(["chest"], bearer, rules)[0] ?? location;
}

/** Ailments and exhaustion are no blows: they take the whole body, and armour does not stop them. */
export const comesFromWithin = (origin: Origin): boolean =>
  origin === "disease" || origin === "poison" || origin === "exhaustion";

export function hasLocation(origin: Origin, rules: Ruleset): boolean {
  return rules.locations.enabled && !comesFromWithin(origin);
}

export function locationAt(face: number, rules: Ruleset, bearer: Embodied): Location {
  if (!rules.locations.enabled) return "general";
  const { parts } = planOf(bearer, rules);
  return parts.find(({ from, to }) => from !== null && to !== null && from <= face && face <= to)?.id ?? "general";
}

export const FACES: readonly number[] = Array.from({ length: LOCATION_DIE }, (_, index) => index + 1);

/** The faces of the location die that fall on parts with these roles. With no role, every face. */
export function facesReached(roles: readonly Role[], rules: Ruleset, bearer: Embodied): readonly number[] {
  if (roles.length === 0) return FACES;
  const parts = partsWith(roles, bearer, rules);
  return FACES.filter((face) => parts.includes(locationAt(face, rules, bearer)));
}

/** The parts that an attack on these targets can be aimed at. With no target, a humanoid's. */
export function aimsAt(targets: Embodied[], rules: Ruleset): Location[] {
  if (!rules.locations.enabled) return [];
  const bodies = targets.length > 0 ? targets : [{ body: HUMANOID }];
  return [...new Set(bodies.flatMap((target) => planOf(target, rules).parts.map(({ id }) => id)))];
}

/** It goes by the role that the part has on the first target who has it. */
export function aimMalus(location: Location, targets: Embodied[], rules: Ruleset): number {
  const bearer = targets.find((target) => aimsAt([target], rules).includes(location));
  const role = roleAt(location, bearer ?? { body: HUMANOID }, rules);
  return role === "head" || role === "heart" ? rules.locations.aimVital : rules.locations.aim;
}
