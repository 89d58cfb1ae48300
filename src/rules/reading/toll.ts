import type { Ruleset } from "../ruleset";
import type { Toll } from "../state/event";
import type { Patient } from "../state/patient";
import type { Wound } from "../state/wound";
import { isOut } from "./condition";
import { type Losses, lossesOf } from "./movement";
import { slotsHeld } from "./track";

const TOLD = ["walk", "run", "sprint", "fly", "load"] as const;

/** Where a wound has just left its bearer. `before` is what was lost until then, if the wound can change that. */
export function tollOf({ severity }: Wound, patient: Patient, rules: Ruleset, before: Losses | null): Toll {
  const row = rules.track.rows[severity];
  const slots = rules.track.slots[row];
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
