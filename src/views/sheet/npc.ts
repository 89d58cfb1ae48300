import { hitPointsLeft, isOut, modeOf, npcState, type Patient, type Ruleset } from "../../rules";

const STATES = [
  { id: "unhurt", label: "BLESSURES.Sheet.unhurt", tone: "good" },
  { id: "hurt", label: "BLESSURES.Sheet.hurt", tone: "plain" },
  { id: "wounded", label: "BLESSURES.Status.wounded", tone: "warning" },
  { id: "defeated", label: "BLESSURES.Status.defeated", tone: "danger" },
];

/** The state of an NPC who has no track. Hit points are left out altogether for those who may not see them. */
export function npcView(patient: Patient, rules: Ruleset, seesHitPoints: boolean) {
  const state = isOut(patient, rules) ? "defeated" : npcState(patient, rules);
  const left = hitPointsLeft(patient);
  return {
    // "Hurt" takes the place of "unhurt" on the ladder.
    states: STATES.filter(({ id }) => id !== (state === "unhurt" ? "hurt" : "unhurt")).map((step) => ({
      ...step,
      current: step.id === state,
    })),
    hitPoints:
      modeOf(patient).hasHitPoints && seesHitPoints
        ? { left, share: Math.round((100 * left) / patient.hitPoints) }
        : null,
  };
}
