import { ARMS, LEGS } from "../anatomy";
import { sum } from "../rolls/modifier";
import type { Ruleset } from "../ruleset";
import type { Patient } from "../state/patient";
import { hindrancesAt } from "./hindrance";

const GAITS = ["walk", "run", "sprint"] as const;
export type Gait = (typeof GAITS)[number];

/** Percent lost, from 0 to 100. */
export type Losses = Record<Gait | "jump" | "load", number>;

export function lossesOf(patient: Patient, rules: Ruleset): Losses {
  const legs = Math.abs(sum(hindrancesAt(LEGS, patient, rules)));
  const arms = Math.abs(sum(hindrancesAt(ARMS, patient, rules)));
  const { walk, run, sprint, jump, legLoad, armLoad } = rules.loss;
  return {
    walk: Math.min(100, walk * legs),
    run: Math.min(100, run * legs),
    sprint: Math.min(100, sprint * legs),
    jump: Math.min(100, jump * legs),
    load: Math.min(100, legLoad * legs + armLoad * arms),
  };
}

export const canStand = (losses: Losses, rules: Ruleset): boolean => losses.walk < rules.loss.fall;
export const afterLoss = (base: number, loss: number): number => (base * (100 - loss)) / 100;

/** The slowest gait that covers a distance, or null if none does. */
export function gaitFor(distance: number, speeds: Record<Gait, number>, losses: Losses): Gait | null {
  return GAITS.find((gait) => distance <= afterLoss(speeds[gait], losses[gait])) ?? null;
}

/** What is carried, against what the patient can carry with their wounds. `carry` is that limit when unhurt. */
export function burdenOf(loads: number[], carry: number, patient: Patient, rules: Ruleset) {
  const weight = loads.reduce((total, load) => total + load, 0);
  const limit = afterLoss(carry, lossesOf(patient, rules).load);
  return { weight, limit, over: weight > limit };
}
