import { attackTerms, defenceTerms, ownShifts, thresholdsOf } from "../../rules/fight";
import { type Fighter, hitPointsLeft, isOut, modeOf, npcState } from "../../rules/reading";
import type { Modifier } from "../../rules/rolls";
import type { Ruleset } from "../../rules/ruleset";
import type { Patient } from "../../rules/state";
import { BOUNDS } from "../numbers";
import { numberEntry, type Typed } from "./entry";
import { isMalus, termsOf } from "./roll";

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
    // "Hurt" is no state that a GM sets, so it has a rung only while the NPC is on it.
    states: STATES.filter(({ id }) => id !== "hurt" || id === state).map((step) => ({
      ...step,
      current: step.id === state,
    })),
    hitPoints:
      modeOf(patient).hasHitPoints && seesHitPoints
        ? { left, share: Math.round((100 * left) / patient.hitPoints) }
        : null,
  };
}

/** All that players meet of an NPC, each with what has moved it. Where foes do not differ, one figure usually does. */
export function thresholdViews(npc: Fighter, rules: Ruleset) {
  const { attack, defence } = thresholdsOf(npc, rules);
  const view = (id: string, label: string, value: number, terms: Modifier[]) => ({
    id,
    label,
    value,
    lowered: terms.some(isMalus),
    why: termsOf([...ownShifts(npc), ...terms], npc.patient.body),
  });
  const [attacking, defending] = [attackTerms(npc, rules), defenceTerms(npc, rules)];
  if (!rules.additions.foes && attacking.length + defending.length === 0)
    return [view("both", "BLESSURES.Npc.FIELDS.threshold.label", defence, [])];
  return [
    view("defence", "BLESSURES.NpcSheet.toHit", defence, defending),
    view("attack", "BLESSURES.NpcSheet.toDefend", attack, attacking),
  ];
}

/** The change that typed hit points ask for: "−5" and "+3" are a loss and a gain, and "12" is what is to be left. */
export function hitPointsEntry(text: string, patient: Patient, lang: string): Typed<number> {
  if (/^\s*[-+−–]/.test(text)) return numberEntry(text.replace(/\s/g, ""), BOUNDS.hitPoints, lang);
  const entry = numberEntry(text, { min: 0, max: patient.hitPoints, integer: true }, lang);
  return entry.problem ? entry : { value: entry.value - hitPointsLeft(patient) };
}
