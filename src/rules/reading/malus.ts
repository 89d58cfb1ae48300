import { armOf, ARMS, LEGS } from "../anatomy";
import type { Action, Hand, Location } from "../ids";
import { sum, type Modifier } from "../rolls/modifier";
import type { Ruleset } from "../ruleset";
import type { Patient } from "../state/patient";
import { isConvalescent } from "./condition";
import { hindranceAt, hindrancesAt, isUseless } from "./hindrance";
import { markMalus } from "./marks";
import { isTracked } from "./modes";

/** An action, and the way it is done. */
export interface Effort {
  action: Action;
  hand?: Hand;
  twoHanded?: boolean;
  gestures?: boolean;
  ranged?: boolean;
}

const MIND: Location[] = ["head", "general"];
const TORSO: Location[] = ["chest", "abdomen"];
const TRUNK = [...TORSO, ...MIND];
const ON_FOOT = [...LEGS, ...TRUNK];

/** The regions that bear on each action, apart from the arms. */
const REGIONS: Record<Action, Location[]> = {
  attack: TRUNK,
  parry: TRUNK,
  handle: TRUNK,
  dodge: ON_FOOT,
  kick: ON_FOOT,
  throw: ON_FOOT,
  move: ON_FOOT,
  physical: TRUNK,
  mental: MIND,
  perception: MIND,
  cast: MIND,
  resist: [],
};

const usesArm = (action: Action): boolean => action === "attack" || action === "parry" || action === "handle";

export function armsUsed({ action, hand = "main", twoHanded }: Effort, patient: Patient): readonly Location[] {
  if (!usesArm(action)) return [];
  return twoHanded ? ARMS : [armOf(hand, patient.handedness)];
}

function gestureMalus(patient: Patient, rules: Ruleset): Modifier[] {
  const [right, left] = ARMS.map((arm) => hindranceAt(arm, patient, rules));
  const betterArm = right && left ? [right.value >= left.value ? right : left] : [];
  if (hindrancesAt(TORSO, patient, rules).length === 0) return betterArm;
  return [...betterArm, { kind: "gestures", value: rules.locations.reducedGestures }];
}

/** Every malus on an effort, each naming its cause. */
export function itemisedMalus(effort: Effort, patient: Patient, rules: Ruleset): Modifier[] {
  const arms = armsUsed(effort, patient);
  const lines = hindrancesAt([...arms, ...REGIONS[effort.action]], patient, rules);
  if (arms.length === 1 && effort.hand === "off" && patient.handedness !== "ambidextrous") {
    lines.push({ kind: "offHand", value: rules.locations.offHand });
  }
  if (effort.action === "cast" && effort.gestures) lines.push(...gestureMalus(patient, rules));
  if (effort.action !== "resist" && isTracked(patient) && isConvalescent(patient))
    lines.push({ kind: "convalescence", value: rules.convalescenceMalus });
  lines.push(...markMalus(effort, patient));
  return lines.filter((line) => line.value !== 0);
}

export function totalMalus(effort: Effort, patient: Patient, rules: Ruleset): number {
  return sum(itemisedMalus(effort, patient, rules));
}

/** The main hand, unless it is useless. */
export function usualHand(patient: Patient, rules: Ruleset): Hand {
  return isUseless(armOf("main", patient.handedness), patient, rules) ? "off" : "main";
}

export function betterHand(effort: Effort, patient: Patient, rules: Ruleset): Hand {
  if (usualHand(patient, rules) === "off") return "off";
  if (!usesArm(effort.action) || isUseless(armOf("off", patient.handedness), patient, rules)) return "main";
  const withHand = (hand: Hand): number => totalMalus({ ...effort, hand }, patient, rules);
  return withHand("off") > withHand("main") ? "off" : "main";
}
