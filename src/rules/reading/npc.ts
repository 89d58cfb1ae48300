import type { Ruleset } from "../ruleset";
import { atLeast } from "../severity";
import { openWounds, type Patient } from "../state/patient";

export type NpcState = "unhurt" | "wounded" | "defeated";

/** Counted from the wounds instead of stored, so that two blows landing at once both count. */
export function hitPointsLeft(patient: Patient): number {
  return Math.max(
    0,
    openWounds(patient).reduce((left, wound) => left - wound.damage, patient.hitPoints),
  );
}

/** The state of an NPC who does not use the track. */
export function npcState(patient: Patient, { npc }: Ruleset): NpcState {
  if (patient.mode === "hitPoints") {
    const left = hitPointsLeft(patient);
    if (left === 0) return "defeated";
    return left * 100 <= patient.hitPoints * npc.woundedAtPercent ? "wounded" : "unhurt";
  }
  const wounds = openWounds(patient).filter((wound) => wound.severity !== "minor");
  if (wounds.length >= npc.woundsToDefeat || wounds.some((wound) => atLeast(wound.severity, npc.defeatedFrom)))
    return "defeated";
  return wounds.length > 0 ? "wounded" : "unhurt";
}
