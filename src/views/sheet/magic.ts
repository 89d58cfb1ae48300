import { hasManaBurn, nextSpellCost, type SpellCost, tires } from "../../rules/reading";
import type { Moment, Patient } from "../../rules/state";
import { counted, phrase } from "../phrase";
import type { Tone } from "./outlook";

const TONES: Record<SpellCost | "banned", Tone> = {
  free: "good",
  fatigueAfterFight: "warning",
  fatigue: "warning",
  manaBurn: "danger",
  banned: "danger",
};
const MOST_BEADS = 10;

/** The streak of spells, and what the next one will cost. Null for someone whom magic does not tire. */
export function castingView(patient: Patient, moment: Moment) {
  if (!tires(patient, moment)) return null;
  const { streak, count } = patient.casting;
  const cost = hasManaBurn(patient) ? "banned" : nextSpellCost(patient, moment);
  const length = Math.min(MOST_BEADS, moment.rules.exhaustion.burnStreak);
  return {
    beads: Array.from({ length }, (_, index) => ({ lit: index < streak })),
    streak: streak > 0 ? counted("BLESSURES.Magic.streak", streak) : phrase("BLESSURES.Magic.noStreak"),
    inFight: moment.fight && count > 0 ? counted("BLESSURES.Magic.inFight", count) : null,
    cost: phrase(`BLESSURES.Magic.cost.${cost}`),
    tone: TONES[cost],
  };
}
