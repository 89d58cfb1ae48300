/**
 * Body plans. A wound or a mark keeps the part that it was given, and is fitted to its bearer's plan when it is read:
 * changing plans writes nothing, so it loses nothing, and changing back puts everything where it was.
 */
import { BODY_PARTS, type Location, type Role, USUAL_ROLES } from "./ids";
import type { BodyPlan, Part, Ruleset } from "./ruleset";

export const HUMANOID = "humanoid";

/** Whoever has a body plan, by its id. */
export interface Embodied {
  body: string;
}

/** Where a wound or a mark was given. The role is blank when it is the usual one for that part. */
export interface Place {
  location: Location;
  role?: Role | "";
}

const usualRoles = new Map<Location, Role>(Object.entries(USUAL_ROLES));
const plans = new WeakMap<Ruleset, [humanoid: BodyPlan, ...others: BodyPlan[]]>();

function humanoidOf({ locations }: Ruleset): BodyPlan {
  const parts = BODY_PARTS.map((id): Part => {
    const { from = null, to = null } = locations.table.find(({ location }) => location === id) ?? {};
    return { id, name: "", role: USUAL_ROLES[id], from, to };
  });
  return { id: HUMANOID, name: "", parts };
}

export function plansOf(rules: Ruleset): [humanoid: BodyPlan, ...others: BodyPlan[]] {
  let all = plans.get(rules);
  if (!all) plans.set(rules, (all = [humanoidOf(rules), ...rules.bodies]));
  return all;
}

/** Whoever names a plan that the rules lack is a humanoid. */
export function planOf({ body }: Embodied, rules: Ruleset): BodyPlan {
  const all = plansOf(rules);
  return all.find(({ id }) => id === body) ?? all[0];
}

/** A plain loop, since every roll asks this many times and `flatMap` is ten times slower. */
export function partsWith(roles: readonly Role[], bearer: Embodied, rules: Ruleset): Location[] {
  const found: Location[] = [];
  for (const { id, role } of planOf(bearer, rules).parts) if (roles.includes(role)) found.push(id);
  return found;
}

export const locationsOf = (bearer: Embodied, rules: Ruleset): Location[] => [
  ...planOf(bearer, rules).parts.map(({ id }) => id),
  "general",
];

/** The parts of every plan, each once. */
export function everyPart(rules: Ruleset): Part[] {
  const parts = plansOf(rules).flatMap((plan) => plan.parts);
  return parts.filter(({ id }, index) => parts.findIndex((part) => part.id === id) === index);
}

/** The role of the part that a wound or a mark was given on. Null for the whole body. */
export const roleOf = ({ location, role }: Place): Role | null => role || (usualRoles.get(location) ?? null);

/** The role of a part on this body, or else in the plans that have it. Null for the whole body. */
export function roleAt(location: Location, bearer: Embodied, rules: Ruleset): Role | null {
  if (location === "general") return null;
  const named = ({ id }: Part): boolean => id === location;
  const own = planOf(bearer, rules).parts.find(named);
  return own?.role ?? usualRoles.get(location) ?? everyPart(rules).find(named)?.role ?? null;
}

/** What a wound or a mark stores of a part, so that its role outlives the plan. An unknown part is the whole body. */
export function placeAt(location: Location, bearer: Embodied, rules: Ruleset): Required<Place> {
  const role = roleAt(location, bearer, rules);
  if (!role) return { location: "general", role: "" };
  return { location, role: role === usualRoles.get(location) ? "" : role };
}

/** The part of this body that stands for a place: itself, else one of the same role, else the whole body. */
export function locationOn(place: Place, bearer: Embodied, rules: Ruleset): Location {
  const { location } = place;
  const role = roleOf(place) ?? roleAt(location, bearer, rules);
  if (!role || location === "general") return "general";
  if (planOf(bearer, rules).parts.some((part) => part.id === location && part.role === role)) return location;
  const alike = partsWith([role], bearer, rules);
  // Keeping its rank among its like keeps a left leg on the left, and two wounded legs apart.
  const ranks = plansOf(rules).map(({ parts }) =>
    parts.filter((part) => part.role === role).findIndex(({ id }) => id === location),
  );
  return alike[(ranks.find((rank) => rank >= 0) ?? 0) % alike.length] ?? "general";
}

/** Where a blow meant for a part lands on this body. */
export const landsOn = (location: Location, bearer: Embodied, rules: Ruleset): Location =>
  locationOn(placeAt(location, bearer, rules), bearer, rules);
