import { TORSO } from "../anatomy";
import { partsWith } from "../bodies";
import type { Action, Hand, Location, Role } from "../ids";
import { type Modifier, sum } from "../rolls/modifier";
import type { Ruleset } from "../ruleset";
import type { Patient } from "../state/patient";
import { isConvalescent } from "./condition";
import { armOf, armsOf, hindrancesAt, isHandUseless, limbHindrances, mayBeHindered } from "./hindrance";
import { markMalus } from "./marks";
import { isTracked } from "./modes";

/** An action, and the way it is done. */
export interface Effort {
  action: Action;
  hand?: Hand;
  twoHanded?: boolean;
  gestures?: boolean;
  ranged?: boolean;
  /** A shield is made for the off hand, which then costs nothing. */
  shield?: boolean;
}

const MIND: Role[] = ["head"];
const TRUNK: Role[] = [...TORSO, ...MIND];

const isMental = (action: Action): boolean => action === "mental" || action === "perception" || action === "cast";
const usesArm = (action: Action): boolean => action === "attack" || action === "parry" || action === "handle";
const usesLegs = (action: Action): boolean => ["dodge", "kick", "throw", "move"].includes(action);

export function armsUsed({ action, hand = "main", twoHanded }: Effort, patient: Patient, rules: Ruleset): Location[] {
  if (!usesArm(action)) return [];
  if (twoHanded) return partsWith(["arm"], patient, rules).filter((arm) => armsOf(patient, rules).includes(arm));
  const arm = armOf(hand, patient, rules);
  return arm ? [arm] : [];
}

/** Whether this effort is made with one hand, out of two. */
export const choosesHand = (effort: Effort, patient: Patient, rules: Ruleset): boolean =>
  armsUsed(effort, patient, rules).length === 1 && armsOf(patient, rules).length === 2;

/** What bears on an action apart from the limbs. General wounds bear wherever any role does. */
function trunkMalus(action: Action, patient: Patient, rules: Ruleset): Modifier[] {
  if (action === "resist") return [];
  const regions: Location[] = [];
  for (const role of isMental(action) ? MIND : TRUNK) regions.push(...partsWith([role], patient, rules));
  return hindrancesAt([...regions, "general"], patient, rules);
}

/** The total is rounded to the worse whole, and each leg's line takes what that leg adds to it. */
function legMalus(patient: Patient, rules: Ruleset): Modifier[] {
  const { causes, pairs } = limbHindrances("leg", patient, rules);
  const totalOf = (count: number): number => Math.floor(sum(causes.slice(0, count)) / pairs);
  return causes.map((cause, index) => ({ ...cause, value: totalOf(index + 1) - totalOf(index) }));
}

function gestureMalus(patient: Patient, rules: Ruleset): Modifier[] {
  const { causes } = limbHindrances("arm", patient, rules);
  const allHindered = causes.length === partsWith(["arm"], patient, rules).length;
  const betterArm = allHindered ? causes.toSorted((a, b) => b.value - a.value).slice(0, 1) : [];
  if (hindrancesAt(partsWith(TORSO, patient, rules), patient, rules).length === 0) return betterArm;
  return [...betterArm, { kind: "gestures", value: rules.locations.reducedGestures }];
}

const bodyMalus = (effort: Effort, patient: Patient, rules: Ruleset): Modifier[] => [
  ...hindrancesAt(armsUsed(effort, patient, rules), patient, rules),
  ...(usesLegs(effort.action) ? legMalus(patient, rules) : []),
  ...trunkMalus(effort.action, patient, rules),
];

/** What an NPC with no track shrugs off of a malus, as one more term. */
function toughness(malus: number, { npc }: Ruleset): Modifier {
  const felt = Math.max(npc.worstMalus, Math.floor((malus * npc.malusPercent) / 100));
  return { kind: "toughness", value: felt - malus };
}

/** Every malus on an effort, each naming its cause. */
export function itemisedMalus(effort: Effort, patient: Patient, rules: Ruleset): Modifier[] {
  const lines = mayBeHindered(patient, rules) ? bodyMalus(effort, patient, rules) : [];
  if (
    effort.hand === "off" &&
    !effort.shield &&
    patient.handedness !== "ambidextrous" &&
    choosesHand(effort, patient, rules)
  ) {
    lines.push({ kind: "offHand", value: rules.locations.offHand });
  }
  if (effort.action === "cast" && effort.gestures) lines.push(...gestureMalus(patient, rules));
  if (effort.action !== "resist" && isTracked(patient) && isConvalescent(patient))
    lines.push({ kind: "convalescence", value: rules.convalescenceMalus });
  if (!isTracked(patient) && rules.npc.woundsWeaken) lines.push(toughness(sum(lines), rules));
  lines.push(...markMalus(effort, patient));
  return lines.filter((line) => line.value !== 0);
}

export function totalMalus(effort: Effort, patient: Patient, rules: Ruleset): number {
  return sum(itemisedMalus(effort, patient, rules));
}

/** The main hand, unless it is useless. */
export function usualHand(patient: Patient, rules: Ruleset): Hand {
  return isHandUseless("main", patient, rules) ? "off" : "main";
}

export function betterHand(effort: Effort, patient: Patient, rules: Ruleset): Hand {
  if (usualHand(patient, rules) === "off") return "off";
  if (!usesArm(effort.action) || !mayBeHindered(patient, rules) || isHandUseless("off", patient, rules)) return "main";
  const withHand = (hand: Hand): number => totalMalus({ ...effort, hand }, patient, rules);
  return withHand("off") > withHand("main") ? "off" : "main";
}
