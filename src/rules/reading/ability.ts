import { isStrike } from "../ids";
import type { Ruleset } from "../ruleset";
import { hasCondition } from "../state/conditions";
import type { Refusal } from "../state/event";
import { isAway, type Patient } from "../state/patient";
import { hasManaBurn, inComa, isOut, isStunned } from "./condition";
import { armsOf, isOneArmed, isUseless } from "./hindrance";
import { armsUsed, type Effort } from "./malus";
import { isTracked } from "./modes";

/** Why this patient can do nothing at all. */
export function whyHelpless(patient: Patient, rules: Ruleset): Refusal | null {
  if (patient.fate.dead) return "dead";
  if (!isOut(patient, rules)) return hasCondition(patient, "asleep") ? "asleep" : null;
  if (!isTracked(patient)) return "defeated";
  return inComa(patient) ? "coma" : "out";
}

/** Someone who is away can still roll, but is not there to tend anyone. */
export function whyCannotTend(healer: Patient, rules: Ruleset, effort?: Effort): Refusal | null {
  if (isAway(healer)) return "away";
  return effort ? whyUnable(effort, healer, rules) : whyHelpless(healer, rules);
}

export function whyUnable(effort: Effort, patient: Patient, rules: Ruleset): Refusal | null {
  // A body fights poison whether or not it is awake.
  if (effort.action === "resist") return patient.fate.dead ? "dead" : null;
  const helpless = whyHelpless(patient, rules);
  if (helpless) return helpless;

  const casting = effort.action === "cast";
  const dazed = rules.track.stunForbids && isTracked(patient) && isStunned(patient);
  if (dazed && (casting || isStrike(effort.action))) return "stunned";
  if ((casting || isStrike(effort.action)) && hasCondition(patient, "surprised")) return "surprised";
  if ((effort.action === "move" || effort.action === "dodge") && hasCondition(patient, "held")) return "held";
  if (casting && hasManaBurn(patient)) return "manaBurn";
  const needed = armsUsed(effort, patient, rules);
  const arms = armsOf(patient, rules);
  // A beast bites, and casts, with what it has.
  if (arms.length === 0) return null;
  const useless = arms.filter((arm) => isUseless(arm, patient, rules));
  if (useless.length === arms.length && (needed.length > 0 || (casting && effort.gestures))) return "noArm";
  if (needed.length > 0 && effort.twoHanded && isOneArmed(patient, rules)) return "needsBothArms";
  return useless.some((arm) => needed.includes(arm)) ? "armUseless" : null;
}
