/** What one fight has cost one member of the party. What they came with is not laid at its door. */
import type { Severity } from "../ids";
import { isDying, isOut } from "../reading/condition";
import { stepDays } from "../reading/prognosis";
import type { Ruleset } from "../ruleset";
import { atLeast, stepDown } from "../severity";
import { hasMark, openEntries, type Patient } from "../state/patient";
import type { Wound } from "../state/wound";

export const MISHAPS = ["hurt", "out", "dying", "marked", "needsCure"] as const;
export type Mishap = (typeof MISHAPS)[number];

/** A mage who is only tired is not `hurt`, but does need days. */
export interface Aftermath extends Record<Mishap, boolean> {
  /** Of good rest with care, until the last of the new wounds that rest can heal has closed. */
  days: number;
}

/** Null for a wound that needs more than rest and care: magic, a ritual or a remedy. */
function daysToClose(wound: Wound, patient: Patient, rules: Ruleset): number | null {
  const cared: Patient = {
    ...patient,
    regimen: { mode: "care", comfort: true, carer: "", knows: [], carerIs: "able" },
  };
  let total = 0;
  for (let severity: Severity | null = wound.severity; severity; severity = stepDown(severity, rules)) {
    const days = stepDays({ ...wound, severity, dyingAsked: false }, cared, rules);
    if (typeof days !== "number") return null;
    total += days;
  }
  return total;
}

export function aftermathOf(before: Patient, after: Patient, fell: boolean, rules: Ruleset): Aftermath {
  const wounds = openEntries(after).flatMap(([id, wound]) => {
    const old = before.wounds[id];
    return old && atLeast(old.severity, wound.severity) ? [] : [wound];
  });
  const days = wounds.map((wound) => daysToClose(wound, after, rules));
  return {
    hurt: wounds.some(({ origin }) => origin !== "exhaustion"),
    out: (fell || isOut(after, rules)) && !isOut(before, rules),
    dying: isDying(after) && !isDying(before),
    marked: Object.keys(after.marks).some((id) => !hasMark(before, id)),
    needsCure: days.includes(null),
    days: Math.max(0, ...days.map((value) => value ?? 0)),
  };
}
