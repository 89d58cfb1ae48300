import { ROWS } from "../ids";
import type { Ruleset } from "../ruleset";
import { rank } from "../severity";
import { openWounds, type Patient } from "../state/patient";
import { isOut } from "./condition";
import { hitPointsLeft, isTracked, modeOf, npcState } from "./modes";

export interface Gauge {
  value: number;
  max: number;
}

const FULL = 100;

/** How near the track is to taking its bearer out, from 0 to 1: its fullest row, or else its worst wound. */
function strain(patient: Patient, rules: Ruleset): number {
  const wounds = openWounds(patient);
  const rows = ROWS.map((row) => {
    const held = wounds.filter((wound) => rules.track.rows[wound.severity] === row).length;
    return held / (rules.track.slots[row] ?? Infinity);
  });
  return Math.max(...rows, ...wounds.map((wound) => (rank(wound.severity) + 1) / (rank("critical") + 2)));
}

/** The token bar: full when unhurt, and empty only when out. */
export function gaugeOf(patient: Patient, rules: Ruleset): Gauge {
  const out = isOut(patient, rules);
  if (modeOf(patient).hasHitPoints) return { value: out ? 0 : hitPointsLeft(patient), max: patient.hitPoints };
  if (out) return { value: 0, max: FULL };
  if (!isTracked(patient)) return { value: npcState(patient, rules) === "wounded" ? FULL / 2 : FULL, max: FULL };
  return { value: Math.max(1, Math.round(FULL * (1 - strain(patient, rules)))), max: FULL };
}
