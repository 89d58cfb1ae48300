import type { Severity } from "../ids";
import { atLeast } from "../severity";
import type { Moment } from "../state/moment";
import type { Patient } from "../state/patient";
import { exhaustionOf } from "./condition";
import { isTracked } from "./modes";

export type SpellCost = "free" | "fatigueAfterFight" | "fatigue" | "manaBurn";

export const FATIGUE: Severity = "light";
export const MANA_BURN: Severity = "grave";

export const tires = (patient: Patient, { rules }: Moment): boolean => isTracked(patient) && rules.exhaustion.enabled;

export function nextSpellCost(patient: Patient, moment: Moment): SpellCost {
  if (!tires(patient, moment)) return "free";
  const { fatigueStreak, burnStreak, spellsPerFight } = moment.rules.exhaustion;
  const { streak, count } = patient.casting;
  const severity = exhaustionOf(patient)?.severity ?? "minor";
  if (streak + 1 >= burnStreak && !atLeast(severity, MANA_BURN)) return "manaBurn";
  if (atLeast(severity, FATIGUE)) return "free";
  if (streak + 1 >= fatigueStreak) return "fatigue";
  return moment.fight && count + 1 >= spellsPerFight ? "fatigueAfterFight" : "free";
}
