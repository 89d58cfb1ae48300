/** When a manoeuvre makes sense, and what it is up against. What it does is in `changes/manoeuvres.ts`. */
import { partsWith } from "../bodies";
import {
  type Action,
  type Condition,
  isOneOf,
  type Manoeuvre,
  STRIKING_MANOEUVRES,
  type StrikingManoeuvre,
} from "../ids";
import type { Fighter, Weapon } from "../reading/fighter";
import { sum } from "../rolls/modifier";
import { standingThreshold } from "../rolls/verdict";
import type { Ruleset } from "../ruleset";
import { BARE_HANDS } from "../state/blow";
import { hasCondition, holderOf } from "../state/conditions";
import type { Refusal } from "../state/event";
import type { AddressedOrder } from "../state/orders";
import { attackingWeapon, riposteOf, usualModifiers } from "./equipment";
import type { Attempt } from "./plan";
import { foesInContact } from "./reach";
import { thresholdsOf } from "./thresholds";

export const isStriking = (manoeuvre?: Manoeuvre): manoeuvre is StrikingManoeuvre =>
  isOneOf(STRIKING_MANOEUVRES, manoeuvre);

/** What each is rolled as. The others need no roll. */
export function actionOfManoeuvre(manoeuvre: Manoeuvre): Action | null {
  if (isStriking(manoeuvre)) return "attack";
  return manoeuvre === "flee" ? "dodge" : manoeuvre === "breakFree" ? "physical" : null;
}

/** The weapon in use, unless it is part of its bearer. */
export function droppableWeapon(victim: Fighter, rules: Ruleset): Weapon | undefined {
  const weapon = attackingWeapon(victim, rules);
  return weapon && !weapon.natural
    ? weapon
    : victim.equipped.find((item): item is Weapon => item.kind === "weapon" && !item.natural);
}

/** Why this cannot be done to that target. */
export function whyNotOn(manoeuvre: Manoeuvre, fighter: Fighter, target: Fighter, rules: Ruleset): Refusal | null {
  const { patient } = target;
  if (manoeuvre === "help") return target.uuid === fighter.uuid ? "helpsOneself" : null;
  if (manoeuvre === "letGo") return holderOf(patient) === fighter.uuid ? null : "holdsNobody";
  if (manoeuvre === "disarm") return droppableWeapon(target, rules) ? null : "nothingToDisarm";
  if (manoeuvre === "hold") return hasCondition(patient, "held") ? "alreadySo" : null;
  if (manoeuvre !== "trip") return null;
  if (partsWith(["leg"], patient, rules).length < 2) return "cannotBeTripped";
  return hasCondition(patient, "prone") ? "alreadySo" : null;
}

export const needsTarget = (manoeuvre: Manoeuvre): boolean =>
  isStriking(manoeuvre) || manoeuvre === "help" || manoeuvre === "letGo";

export function whyNoManoeuvre(
  fighter: Fighter,
  { manoeuvre, targets = [], ground }: Attempt,
  rules: Ruleset,
): Refusal | null {
  const { patient } = fighter;
  if (!manoeuvre) return null;
  if (!rules.additions.manoeuvres) return "switchedOff";
  if (needsTarget(manoeuvre))
    return targets.length === 0
      ? "noTarget"
      : (targets.map((one) => whyNotOn(manoeuvre, fighter, one, rules)).find(Boolean) ?? null);
  if (manoeuvre === "standUp")
    return !hasCondition(patient, "prone") ? "notProne" : hasCondition(patient, "held") ? "held" : null;
  if (manoeuvre === "breakFree") return hasCondition(patient, "held") ? null : "notHeld";
  if (manoeuvre === "guard") return hasCondition(patient, "guarding") ? "alreadySo" : null;
  if (!rules.additions.reach) return "switchedOff";
  return foesInContact(fighter, ground, rules).length > 0 ? null : "nobodyInContact";
}

/** An NPC has a threshold, and a character's modifier stands for one. */
function strengthOf(opponent: Fighter, action: "attack" | "physical", rules: Ruleset): number {
  if (opponent.threshold !== null) return thresholdsOf(opponent, rules).attack;
  return standingThreshold(sum(usualModifiers(opponent, action, rules)), rules);
}

/** What a flight or a struggle is rolled against. Null for anything else, and for a hold that nobody keeps. */
export function obstacleOf(fighter: Fighter, { manoeuvre, ground }: Attempt, rules: Ruleset) {
  const holders = manoeuvre === "breakFree" && ground?.holder ? [ground.holder] : [];
  const opponents = manoeuvre === "flee" ? foesInContact(fighter, ground, rules) : holders;
  const [strongest] = opponents
    .map((one) => ({
      threshold: strengthOf(one, manoeuvre === "flee" ? "attack" : "physical", rules),
      threat: riposteOf(one, rules) ?? BARE_HANDS,
    }))
    .sort((a, b) => b.threshold - a.threshold);
  return strongest ?? null;
}

/** What a manoeuvre that is no blow does, once any roll that it takes has succeeded. */
export function gainsOf(
  manoeuvre: Manoeuvre | undefined,
  uuid: string,
  targets: readonly { uuid: string }[],
): AddressedOrder[] {
  const set = (actor: string, id: Condition, active: boolean): AddressedOrder => ({
    actor,
    order: { type: "condition", id, active },
  });
  if (manoeuvre === "help") return targets.map((ally) => set(ally.uuid, "helped", true));
  if (manoeuvre === "letGo") return targets.map((captive) => set(captive.uuid, "held", false));
  if (manoeuvre === "guard" || manoeuvre === "flee")
    return [set(uuid, manoeuvre === "flee" ? "distant" : "guarding", true)];
  if (manoeuvre === "standUp" || manoeuvre === "breakFree")
    return [set(uuid, manoeuvre === "standUp" ? "prone" : "held", false)];
  return [];
}
