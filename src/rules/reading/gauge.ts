import { ROWS } from "../ids";
import type { Ruleset } from "../ruleset";
import { rank } from "../severity";
import type { Toll } from "../state/event";
import { openWounds, type Patient } from "../state/patient";
import type { Wound } from "../state/wound";
import { isOut } from "./condition";
import { hitPointsLeft, isTracked, modeOf, npcState, slotsHeld } from "./modes";
import { type Losses, lossesOf } from "./movement";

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

const TOLD = ["walk", "run", "sprint", "fly", "load"] as const;

/** Where a wound has just left its bearer. `before` is what was lost until then, if the wound can change that. */
export function tollOf({ severity }: Wound, patient: Patient, rules: Ruleset, before: Losses | null): Toll {
  const row = rules.track.rows[severity];
  const slots = isTracked(patient) ? rules.track.slots[row] : null;
  const held = slotsHeld(row, patient, rules).length;
  const after = before && lossesOf(patient, rules);
  const changed = TOLD.filter((measure) => after?.[measure] !== before?.[measure]);
  return {
    row,
    held,
    slots,
    onTheBrink: held + 1 === slots && !isOut(patient, rules),
    losses: Object.fromEntries(changed.map((measure) => [measure, after?.[measure]])),
  };
}
