import type { Location, Origin, Severity } from "../ids";
import type { Ruleset } from "../ruleset";
import { fitted, openEntries, type Patient } from "../state/patient";
import { whyUnable } from "./ability";
import { inComa, isOut } from "./condition";
import { canStand, type Load, type Losses, lossesOf, strainOf, underStrain } from "./movement";

interface Assessment {
  wounds: { id: string; severity: Severity; location: Location; origin: Origin }[];
  out: boolean;
  coma: boolean;
  canStand: boolean;
  canCast: boolean;
  loss: Losses;
}

export function assess(patient: Patient, rules: Ruleset, load?: Load): Assessment {
  const loss = lossesOf(patient, rules);
  return {
    wounds: openEntries(fitted(patient, rules)).map(([id, { severity, location, origin }]) => ({
      id,
      severity,
      location,
      origin,
    })),
    out: isOut(patient, rules),
    coma: inComa(patient),
    canStand: canStand(loss, rules),
    canCast: whyUnable({ action: "cast" }, patient, rules) === null,
    loss: underStrain(loss, strainOf({ patient, load }, rules)),
  };
}
