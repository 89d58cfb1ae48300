import type { Ruleset } from "../ruleset";
import { atLeast } from "../severity";
import { openWounds, sufferedWounds, type Patient } from "../state/patient";
import type { Wound } from "../state/wound";

export type NpcState = "unhurt" | "wounded" | "defeated";

/** Counted from the wounds instead of stored, so that two blows landing at once both count. */
export function hitPointsLeft(patient: Patient): number {
  return Math.max(
    0,
    openWounds(patient).reduce((left, wound) => left - wound.damage, patient.hitPoints),
  );
}

const woundsThatCount = (patient: Patient): Wound[] =>
  openWounds(patient).filter((wound) => wound.severity !== "minor");

/** Whether an NPC who does not use the track has taken enough to fall. */
export function isBeaten(patient: Patient, { npc }: Ruleset): boolean {
  if (patient.mode === "hitPoints") return hitPointsLeft(patient) === 0;
  const wounds = woundsThatCount(patient);
  return wounds.length >= npc.woundsToDefeat || wounds.some((wound) => atLeast(wound.severity, npc.defeatedFrom));
}

export function npcState(patient: Patient, rules: Ruleset): NpcState {
  if (patient.mode === "hitPoints") {
    if (isBeaten(patient, rules)) return "defeated";
    return hitPointsLeft(patient) * 100 <= patient.hitPoints * rules.npc.woundedAtPercent ? "wounded" : "unhurt";
  }
  // As on the track, a wound must have felled them: harsher rules alone defeat nobody.
  if (isBeaten(patient, rules) && sufferedWounds(patient).some((wound) => wound.felled)) return "defeated";
  return woundsThatCount(patient).length > 0 ? "wounded" : "unhurt";
}
