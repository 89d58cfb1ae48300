/** How wounds and a load slow someone. */
import { partsWith } from "../bodies";
import type { Action } from "../ids";
import { type Modifier, sum } from "../rolls/modifier";
import type { Ruleset } from "../ruleset";
import { hasCondition } from "../state/conditions";
import type { Patient } from "../state/patient";
import { hindrancesAt, limbHindrances } from "./hindrance";

const GAITS = ["walk", "run", "sprint"] as const;
export type Gait = (typeof GAITS)[number];

/** Percent lost, from 0 to 100. Only a body with wings has `fly`. */
export type Losses = Record<Gait | "jump" | "load", number> & { fly?: number };

const share = (perPoint: number, { causes, pairs }: ReturnType<typeof limbHindrances>): number =>
  (perPoint * Math.abs(sum(causes))) / pairs;

export function lossesOf(patient: Patient, rules: Ruleset): Losses {
  const legs = limbHindrances("leg", patient, rules);
  const arms = limbHindrances("arm", patient, rules);
  const wings = partsWith(["wing"], patient, rules);
  const { walk, run, sprint, jump, fly, legLoad, armLoad } = rules.loss;
  return {
    walk: Math.min(100, share(walk, legs)),
    run: Math.min(100, share(run, legs)),
    sprint: Math.min(100, share(sprint, legs)),
    jump: Math.min(100, share(jump, legs)),
    load: Math.min(100, share(legLoad, legs) + share(armLoad, arms)),
    ...(wings.length > 0 && { fly: Math.min(100, fly * Math.abs(sum(hindrancesAt(wings, patient, rules)))) }),
  };
}

export const canStand = (losses: Losses, rules: Ruleset): boolean => losses.walk < rules.loss.fall;
export const afterLoss = (base: number, loss: number): number => (Math.max(0, base) * (100 - loss)) / 100;

/** The slowest gait that covers a distance, or null if none does. */
export function gaitFor(distance: number, speeds: Record<Gait, number>, losses: Losses): Gait | null {
  return GAITS.find((gait) => distance <= afterLoss(speeds[gait], losses[gait])) ?? null;
}

/** Whether a winged body can fly that far. Null for one with no wings. */
export const fliesAsFar = (distance: number, speed: number, { fly }: Losses): boolean | null =>
  fly === undefined ? null : distance <= afterLoss(speed, fly);

/** To the gram, so that ten rolls of 0.1 kg are not over 1 kg. */
const exceeds = (weight: number, limit: number): boolean => Math.round(weight * 1000) > Math.round(limit * 1000);

/** What is carried, against what the patient can carry with their wounds. `carry` is that limit when unhurt. */
export function burdenOf(loads: number[], carry: number, patient: Patient, rules: Ruleset) {
  const weight = loads.reduce((total, load) => total + load, 0);
  const limit = afterLoss(carry, lossesOf(patient, rules).load);
  return { weight, limit, over: exceeds(weight, limit) };
}

/** In kilograms: what someone has on them, and what they can carry and shift when unhurt. */
export interface Load {
  weight: number;
  carry: number;
  shift: number;
}

/** What keeps someone from moving freely. `overloaded` is more than one can carry, and `pinned` more than one can shift. */
export type Strain = "overloaded" | "pinned" | "held" | null;

/** A fighter will do. Someone with no load carries nothing. */
interface Bearer {
  patient: Patient;
  load?: Load;
}

export function strainOf({ patient, load }: Bearer, rules: Ruleset): Strain {
  if (hasCondition(patient, "held")) return "held";
  if (!rules.load.slows || !load?.weight) return null;
  const lost = lossesOf(patient, rules).load;
  if (exceeds(load.weight, afterLoss(load.shift, lost))) return "pinned";
  return exceeds(load.weight, afterLoss(load.carry, lost)) ? "overloaded" : null;
}

/** The strain that an action feels. Only dodging and moving feel any. */
export const strainOn = (action: Action, bearer: Bearer, rules: Ruleset): Strain =>
  action === "dodge" || action === "move" ? strainOf(bearer, rules) : null;

export const loadModifiers = (strain: Strain, rules: Ruleset): Modifier[] =>
  strain && strain !== "held" ? [{ kind: "load", value: rules.load.malus }] : [];

/** What wounds have left of each gait, less what the load forbids. */
export function underStrain(losses: Losses, strain: Strain): Losses {
  if (strain !== "pinned" && strain !== "held") return strain ? { ...losses, sprint: 100 } : losses;
  return { ...losses, walk: 100, run: 100, sprint: 100, jump: 100, ...(losses.fly !== undefined && { fly: 100 }) };
}
