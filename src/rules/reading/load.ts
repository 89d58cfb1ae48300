/** A load that slows. */
import type { Action } from "../ids";
import type { Modifier } from "../rolls/modifier";
import type { Ruleset } from "../ruleset";
import { hasCondition } from "../state/conditions";
import type { Patient } from "../state/patient";
import { afterLoss, exceeds, type Losses, lossesOf } from "./movement";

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
