import type { Ruleset } from "../ruleset";
import { marginOf } from "../severity";
import { DICE } from "./dice";

export interface Verdict {
  success: boolean;
  margin: number;
  /** The two numbers that are compared: total and threshold, or dice and target. */
  total: number;
  goal: number;
  /** The dice showed one of the two faces that decide by themselves. `luck` is the term that makes the sum agree. */
  face?: "worst" | "best";
  luck?: number;
}

/** An attack or a defence, and whether its failure and its success wound. */
export interface Clash {
  risks: boolean;
  deals: boolean;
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

export function extremeThrow(face: "worst" | "best", { roll }: Ruleset): number {
  const { count, faces, lowest } = DICE[roll.dice];
  return count * (roll.under === (face === "worst") ? lowest + faces - 1 : lowest);
}

export function faceOf(dice: number, rules: Ruleset): Verdict["face"] {
  if (!rules.roll.extremeFaces) return undefined;
  return dice === extremeThrow("worst", rules) ? "worst" : dice === extremeThrow("best", rules) ? "best" : undefined;
}

/** In a clash nobody is safe: the worst face fails and the best succeeds, by a light wound at least where one is at stake. */
export function judgeClash(dice: number, modifier: number, threshold: number, rules: Ruleset, clash?: Clash): Verdict {
  const plain = judge(dice, modifier, threshold, rules);
  const face = clash && faceOf(dice, rules);
  if (!face) return plain;
  const succeeds = face === "best";
  const barely = succeeds === rules.roll.tiesSucceed ? 0 : 1;
  const least = Math.max(barely, (succeeds ? clash.deals : clash.risks) ? marginOf("light", rules) : 0);
  const lead = plain.success ? plain.margin : -plain.margin;
  const luck = (succeeds ? Math.max(lead, least) : Math.min(lead, -least)) - lead;
  return { ...judge(dice, modifier + luck, threshold, rules), face, ...(luck !== 0 && { luck }) };
}

/** The defence of someone who cannot defend: the worst throw, and a failure by 0 even where that would be enough. */
export function judgeHelpless(modifier: number, threshold: number, rules: Ruleset): Verdict {
  const verdict = judgeClash(extremeThrow("worst", rules), modifier, threshold, rules, { risks: true, deals: false });
  return verdict.success ? { success: false, margin: 0, total: verdict.goal, goal: verdict.goal } : verdict;
}

/** What a character's modifier is worth as a threshold, for an NPC who rolls against them. */
export const standingThreshold = (modifier: number, rules: Ruleset): number =>
  opposedThreshold(Math.floor((extremeThrow("worst", rules) + extremeThrow("best", rules)) / 2), modifier, rules);

/** A total that was rolled elsewhere. `goal` is its threshold, or its target where dice go under. */
export function judgeTotal(total: number, goal: number, rules: Ruleset): Verdict {
  return rules.roll.under ? judge(total, goal, rules.roll.threshold, rules) : judge(total, 0, goal, rules);
}
