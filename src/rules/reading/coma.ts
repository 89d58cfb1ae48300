import { roleOf } from "../bodies";
import type { Ruleset } from "../ruleset";
import { openWounds, type Patient } from "../state/patient";
import { woundMalus } from "./hindrance";

/** The 2d5 must come at or under this to wake. Below 0, no roll can. */
export function wakingTarget(patient: Patient, rules: Ruleset): number {
  const { will, resistance } = patient.ratings;
  const head = openWounds(patient).filter((wound) => roleOf(wound) === "head");
  return Math.floor((will + resistance) / 2) + Math.min(0, ...head.map((wound) => woundMalus(wound, rules)));
}
