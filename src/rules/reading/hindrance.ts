import { limbOf, regionOf } from "../anatomy";
import type { Location } from "../ids";
import type { Modifier } from "../rolls/modifier";
import type { Ruleset } from "../ruleset";
import { marksOf, openWounds, type Patient } from "../state/patient";
import type { Wound } from "../state/wound";
import { isTracked } from "./modes";

/** What this wound costs right now: nothing, once a temporary malus has run out. */
export function woundMalus(wound: Wound, rules: Ruleset): number {
  const spent = wound.severity === "light" && rules.track.lightMalusTurns !== null && wound.hindersUntil === null;
  return spent ? 0 : rules.malus[wound.severity];
}

function stumpsAt(region: Location, patient: Patient, rules: Ruleset) {
  return marksOf(patient).filter(
    (mark) => mark.kind === "severed" && limbOf(region) && regionOf(mark.location, rules) === region,
  );
}

export function isUseless(region: Location, patient: Patient, rules: Ruleset): boolean {
  if (!isTracked(patient) || !limbOf(region)) return false;
  return (
    stumpsAt(region, patient, rules).some((stump) => !stump.prosthesis) ||
    openWounds(patient).some((wound) => wound.worst === "critical" && regionOf(wound.location, rules) === region)
  );
}

/** The one thing that hinders a region, since only the worst counts. */
export function hindranceAt(region: Location, patient: Patient, rules: Ruleset): Modifier | null {
  if (!isTracked(patient)) return null;
  if (isUseless(region, patient, rules))
    return { kind: "useless", value: rules.locations.uselessLimb, location: region };
  const causes: Modifier[] = [
    ...openWounds(patient)
      .filter((wound) => regionOf(wound.location, rules) === region)
      .map((wound): Modifier => {
        const { severity, location, origin, name } = wound;
        return { kind: "wound", value: woundMalus(wound, rules), severity, location, origin, name };
      }),
    ...stumpsAt(region, patient, rules).map((stump): Modifier => ({
      kind: "prosthesis",
      value: rules.locations.prosthesis,
      location: region,
      name: stump.prosthesis,
    })),
  ];
  return causes.reduce<Modifier | null>((worst, cause) => (cause.value < (worst?.value ?? 0) ? cause : worst), null);
}

export function hindrancesAt(regions: readonly Location[], patient: Patient, rules: Ruleset): Modifier[] {
  return regions.flatMap((region) => hindranceAt(region, patient, rules) ?? []);
}
