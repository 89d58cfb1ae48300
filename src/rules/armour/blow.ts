/** A blow meets armour when its card is made, and keeps that armour: a correction meets the same again. */
import { comesFromWithin, hasLocation } from "../anatomy";
import { type Embodied, landsOn, placeAt, roleOf } from "../bodies";
import { canSever } from "../changes/consequences";
import type { Blow } from "../changes/orders";
import { isOneOf, PROTECTION_TYPES, ROLES } from "../ids";
import type { AddressedOrder } from "../rolls/exchange";
import type { Ruleset } from "../ruleset";
import { severityOf } from "../severity";
import { absorbedBy, type Layer, layersOf, stopsAt, totalOf, type Wearer } from "./protection";

export type Correction = Partial<Pick<Blow, "severity" | "location" | "damageType" | "severed" | "ignoreArmour">>;

/** Null for a wound that was not rolled. */
export const marginLeft = ({ margin, absorbed }: Blow): number | null => (margin === null ? null : margin - absorbed);

export const isTurned = (blow: Blow): boolean => (marginLeft(blow) ?? 0) < 0;

/** Gives a blow the severity that its margin has once the armour that it carries has taken its share. */
export function workedOut(blow: Blow, rules: Ruleset): Blow {
  const { margin, damageType, armour, penetration, ignoreArmour } = blow;
  if (margin === null) return blow;
  const type = isOneOf(PROTECTION_TYPES, damageType) ? damageType : "other";
  const stops = ignoreArmour || comesFromWithin(blow.origin) ? [] : stopsAt(armour, roleOf(blow), type);
  const absorbed = absorbedBy(stops, penetration, rules);
  return { ...blow, stops, absorbed, severity: severityOf(margin - absorbed, rules) };
}

export function meetArmour(blow: Blow, victim: Wearer, rules: Ruleset): Blow {
  if (blow.margin === null) return blow;
  return workedOut({ ...blow, armour: layersOf(victim) }, rules);
}

/** Has each blow among these orders meet the armour of whoever it is addressed to. */
export function throughArmour(
  orders: AddressedOrder[],
  people: readonly (Wearer & { uuid: string })[],
  rules: Ruleset,
): AddressedOrder[] {
  return orders.map(({ actor, order }) => {
    const victim = people.find(({ uuid }) => uuid === actor);
    return { actor, order: victim && order.type === "wound" ? meetArmour(order, victim, rules) : order };
  });
}

/** A severity that is set by hand ignores armour, and outlasts later corrections until armour is made to count again. */
export function corrected(blow: Blow, correction: Correction, victim: Embodied, rules: Ruleset): Blow {
  const { severity, location = blow.location, damageType = blow.damageType, severed = blow.severed } = correction;
  const { ignoreArmour = blow.ignoreArmour } = correction;
  const moved = location !== blow.location &&
    hasLocation(blow.origin, rules) && {
      ...placeAt(landsOn(location, victim, rules), victim, rules),
      face: null,
    };
  let next: Blow = { ...blow, ...moved, damageType };
  if (severity) next = { ...next, severity, ignoreArmour: true, stops: [], absorbed: 0 };
  else if (blow.armour.length > 0 && !(ignoreArmour && blow.ignoreArmour))
    next = workedOut({ ...next, ignoreArmour }, rules);
  return { ...next, severed: severed && !isTurned(next) && canSever(next) };
}

/** Whether some layers protect at least as well as others, at every part and against everything. */
export function protectsAsWell(layers: readonly Layer[], others: readonly Layer[]): boolean {
  return ROLES.every((role) =>
    PROTECTION_TYPES.every((type) => totalOf(stopsAt(layers, role, type)) >= totalOf(stopsAt(others, role, type))),
  );
}
