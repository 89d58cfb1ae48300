/** A blow meets armour when its card is made, and keeps that armour: a correction meets the same again. */
import { comesFromWithin, hasLocation } from "../anatomy";
import { type Embodied, landsOn, placeAt, roleOf } from "../bodies";
import { isOneOf, PROTECTION_TYPES, ROLES } from "../ids";
import { traitsMet, traitsOf, unusualTraits } from "../reading/traits";
import { sum } from "../rolls/modifier";
import type { Ruleset } from "../ruleset";
import { hasKeys } from "../same";
import { atLeast, marginOf, severityOf } from "../severity";
import { type Blow, isTurned, type Layer, meetsImmunity, tempering } from "../state/blow";
import type { AddressedOrder } from "../state/orders";
import { canSever } from "../state/wound";
import { absorbedBy, layersOf, stopsAt, type Wearer } from "./protection";

export type Correction = Partial<Pick<Blow, "severity" | "location" | "damageType" | "severed" | "ignoreArmour">>;

/** Gives a blow the severity that its margin has once the traits and the armour that it carries have had their say. */
export function workedOut(given: Blow, rules: Ruleset): Blow {
  // A forecast comes here for every blow, and one plain copy costs far less than a rest and three spreads.
  const blow = { ...given };
  if (blow.met) delete blow.met;
  if (blow.raised !== undefined) delete blow.raised;
  const { margin, damageType, armour, penetration, ignoreArmour } = blow;
  if (margin === null) return blow;
  const type = isOneOf(PROTECTION_TYPES, damageType) ? damageType : "other";
  const met = blow.traits ? traitsMet(blow.traits, blow, rules) : [];
  const isStopped = !ignoreArmour && !comesFromWithin(blow.origin) && !meetsImmunity({ met });
  const stops = isStopped ? stopsAt(armour, roleOf(blow), type) : [];
  const absorbed = absorbedBy(stops, penetration, rules);
  const left = margin + tempering({ met }) - absorbed;
  const raised = blow.sure ? Math.max(0, marginOf("light", rules) - left) : 0;
  const severity = severityOf(left + raised, rules);
  if (met.length > 0) blow.met = met;
  if (raised > 0) blow.raised = raised;
  blow.stops = stops;
  blow.absorbed = absorbed;
  blow.severity = blow.gentle && atLeast(severity, "grave") ? "grave" : severity;
  return blow;
}

/** What a blow keeps of its victim. */
export function defencesOn(victim: Wearer, rules: Ruleset): Pick<Blow, "armour" | "traits"> {
  const { attacks: _attacks, ...traits } = unusualTraits(traitsOf(victim.patient, rules));
  return { armour: layersOf(victim, rules), ...(hasKeys(traits) && { traits }) };
}

export function meetArmour(blow: Blow, victim: Wearer, rules: Ruleset): Blow {
  const { armour, traits } = defencesOn(victim, rules);
  const met = { ...blow, armour: blow.margin === null ? [] : armour };
  if (traits) met.traits = traits;
  return workedOut(met, rules);
}

/** A severity that is set by hand ignores armour and traits, and outlasts later corrections until armour is made to count again. */
export function corrected(blow: Blow, correction: Correction, victim: Embodied, rules: Ruleset): Blow {
  const { severity, location = blow.location, damageType = blow.damageType, severed = blow.severed } = correction;
  const { ignoreArmour = blow.ignoreArmour } = correction;
  const moved = location !== blow.location &&
    hasLocation(blow.origin, rules) && {
      ...placeAt(landsOn(location, victim, rules), victim, rules),
      face: null,
    };
  const { met: _met, raised: _raised, byHand, ...plain } = { ...blow, ...moved, damageType };
  const staysAsItIs = ignoreArmour && blow.ignoreArmour && (byHand || !blow.traits);
  let next: Blow = { ...blow, ...moved, damageType };
  if (severity)
    next = { ...plain, severity, ignoreArmour: true, stops: [], absorbed: 0, ...(blow.traits && { byHand: true }) };
  else if ((blow.armour.length > 0 || blow.traits) && !staysAsItIs) next = workedOut({ ...plain, ignoreArmour }, rules);
  return { ...next, severed: severed && !isTurned(next) && canSever(next) };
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

/** Whether some layers protect at least as well as others, at every part and against everything. */
export function protectsAsWell(layers: readonly Layer[], others: readonly Layer[]): boolean {
  return ROLES.every((role) =>
    PROTECTION_TYPES.every((type) => sum(stopsAt(layers, role, type)) >= sum(stopsAt(others, role, type))),
  );
}
