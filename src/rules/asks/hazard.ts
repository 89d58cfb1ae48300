import type { Action, Rating } from "../ids";
import { LIMITS } from "../limits";
import type { Ruleset } from "../ruleset";
import { BARE_HANDS, type Harm } from "../state/blow";

/** What is rolled. */
export interface Test {
  /** The roller chooses among these. */
  actions: Action[];
  /** Null for each action's usual rating. */
  rating: Rating | null;
  /** The name of a skill, or blank. Whoever has it rolls it, and anyone else rolls the action and the rating. */
  skill: string;
}

export interface Hazard {
  /** Its `poison` follows the blow, as a weapon's does. */
  harm: Harm;
  /** False for one that deals no blow, such as foul water: a failure gives the ailment at once. */
  wounds: boolean;
}

/** A hazard with all that it takes to ask for it. */
export interface Peril {
  test: Test;
  threshold: number;
  hazard: Hazard;
}

export const testOf = (...actions: Action[]): Test => ({ actions, rating: null, skill: "" });

/** Part of a metre does not count. */
export const fallThreshold = (metres: number, rules: Ruleset): number =>
  Math.min(LIMITS.modifier, rules.checks.fallThreshold + Math.floor(metres));

export const fallOf = (metres: number, source: string, rules: Ruleset): Peril => ({
  test: testOf("move"),
  threshold: fallThreshold(metres, rules),
  hazard: { harm: { ...BARE_HANDS, source, ignoreArmour: true }, wounds: true },
});
