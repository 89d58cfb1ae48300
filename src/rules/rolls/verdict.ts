import { actionBonus, ratingOf } from "../reading/effects";
import type { Ruleset } from "../ruleset";
import type { Patient } from "../state/patient";
import { DICE } from "./dice";

export interface Verdict {
  success: boolean;
  margin: number;
  /** The two numbers that are compared: total and threshold, or dice and target. */
  total: number;
  goal: number;
}

export function judge(dice: number, modifier: number, threshold: number, { roll }: Ruleset): Verdict {
  const total = roll.under ? dice : dice + modifier;
  const goal = roll.under ? modifier - Math.trunc((threshold - roll.threshold) / roll.thresholdStep) : threshold;
  const lead = roll.under ? goal - total : total - goal;
  return { success: lead > 0 || (lead === 0 && roll.tiesSucceed), margin: Math.abs(lead), total, goal };
}

/** The threshold that an attacker's roll sets for a defender who rolls too. */
export function opposedThreshold(dice: number, modifier: number, { roll }: Ruleset): number {
  return roll.under ? roll.threshold + (modifier - dice) * roll.thresholdStep : dice + modifier;
}

export function judgeVigour(dice: number, patient: Patient, threshold: number, rules: Ruleset): Verdict {
  return judge(dice, ratingOf(patient, rules.roll.ratings.resist) + actionBonus(patient, "resist"), threshold, rules);
}

function worstThrow({ roll }: Ruleset): number {
  const { count, faces, lowest } = DICE[roll.dice];
  return count * (roll.under ? lowest + faces - 1 : lowest);
}

export function vigourCanFail(patient: Patient, threshold: number, rules: Ruleset): boolean {
  return !judgeVigour(worstThrow(rules), patient, threshold, rules).success;
}

/** The defence of someone who cannot defend: the worst throw, and a failure by 0 even where that would be enough. */
export function judgeHelpless(modifier: number, threshold: number, rules: Ruleset): Verdict {
  const verdict = judge(worstThrow(rules), modifier, threshold, rules);
  return verdict.success ? { success: false, margin: 0, total: verdict.goal, goal: verdict.goal } : verdict;
}

/** A total that was rolled elsewhere. `goal` is its threshold, or its target where dice go under. */
export function judgeTotal(total: number, goal: number, rules: Ruleset): Verdict {
  return rules.roll.under ? judge(total, goal, rules.roll.threshold, rules) : judge(total, 0, goal, rules);
}
