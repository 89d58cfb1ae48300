import { roleOf } from "../bodies";
import type { Severity } from "../ids";
import { sum } from "../rolls/modifier";
import { extremeThrow, judge, type Verdict } from "../rolls/verdict";
import type { Ruleset } from "../ruleset";
import { stepDown, stepUp } from "../severity";
import type { Lack } from "../state/event";
import type { Moment } from "../state/moment";
import { isAway, isCaredFor, type Patient, type Regimen } from "../state/patient";
import { type Ailment, isAilment, isCommon, type Wound } from "../state/wound";
import { actionBonus, healedAt, healingPace, ratingOf } from "./effects";
import { isTracked, npcState } from "./modes";
import { traitsOf, vigourTerms } from "./traits";

type Prognosis =
  { kind: "fades" } | { kind: "heals"; at: number; to: Severity | null } | { kind: "stalled"; lacks: Lack };

const restsWell = (regimen: Regimen): boolean => regimen.mode !== "active" && regimen.comfort;

/** Whether care, if there is any, knows what to do about this ailment. */
function isCurable(wound: Wound, regimen: Regimen): boolean {
  const { ailment } = wound;
  return wound.remedied || ailment.method || isCommon(ailment) || regimen.knows.includes(ailment.key);
}

export function healsSlowly(wound: Wound): boolean {
  const { damageType } = wound;
  const role = roleOf(wound);
  if (role === "abdomen") return damageType === "slashing" || damageType === "piercing";
  return (role === "chest" || role === "heart") && damageType === "piercing";
}

function fleshDays(wound: Wound, patient: Patient, rules: Ruleset): number | Lack {
  const [{ healing }, { regimen }] = [rules, patient];
  // Only an NPC with hit points keeps a minor wound long enough to heal it.
  const step = healing.steps[wound.severity === "minor" ? "light" : wound.severity];
  const days = isCaredFor(patient, rules) && regimen.comfort ? (step.daysWithCare ?? step.days) : step.days;
  if (days !== null) return days * (healsSlowly(wound) ? healing.slowFactor : 1);
  if (step.daysWithCare === null) return "magic";
  return isCaredFor(patient, rules) ? "rest" : "care";
}

function ailmentDays(wound: Wound, patient: Patient, rules: Ruleset): number | Lack {
  const { passDays } = wound.ailment;
  let treated: number | Lack = "remedy";
  if (isCurable(wound, patient.regimen))
    treated = isCaredFor(patient, rules) ? fleshDays(wound, patient, rules) : "care";
  if (passDays === 0) return treated;
  return typeof treated === "number" ? Math.min(treated, passDays) : passDays;
}

function usualDays(wound: Wound, patient: Patient, rules: Ruleset): number | Lack {
  const { regimen, fate } = patient;
  if (fate.dead) return "life";
  if (isAway(patient)) return "presence";
  if (wound.dyingAsked) return "ruling";
  if (regimen.mode === "active" && !isTracked(patient) && npcState(patient, rules) === "defeated") return "revival";
  if (wound.needsRitual) return "ritual";
  if (wound.origin === "physical") return fleshDays(wound, patient, rules);
  if (wound.origin === "exhaustion") return restsWell(regimen) ? rules.exhaustion.daysPerStep : "rest";
  return isAilment(wound) ? ailmentDays(wound, patient, rules) : "magic";
}

/** The days that one whole step takes under the patient's regimen and effects. */
export function stepDays(wound: Wound, patient: Patient, rules: Ruleset): number | Lack {
  const days = usualDays(wound, patient, rules);
  if (typeof days !== "number") return days;
  const pace = healingPace(patient);
  return pace > 0 ? days / pace : "pace";
}

/** What the clock will next do for an open wound. */
export function prognosisOf(wound: Wound, patient: Patient, { rules, calendar }: Moment): Prognosis {
  if (wound.fadesAt !== null) return { kind: "fades" };
  const days = stepDays(wound, patient, rules);
  if (typeof days !== "number") return { kind: "stalled", lacks: days };
  const at = healedAt(patient, wound.since, (1 - wound.progress) * days * calendar.day);
  return { kind: "heals", at, to: stepDown(wound.severity, rules) };
}

/** When an ailment next calls for Vigour; null while it is treated, at its ceiling, or too weak to win. */
export function worseningAt(wound: Wound, patient: Patient, rules: Ruleset): number | null {
  if (wound.worsensAt === null || wound.remedied) return null;
  if (isCaredFor(patient, rules) && isCurable(wound, patient.regimen)) return null;
  const canWorsen = stepUp(wound.severity, wound.ailment.ceiling, rules) !== null;
  return canWorsen && vigourCanFail(patient, wound.ailment, rules) ? wound.worsensAt : null;
}

/** A physical light wound that closes without ever having had care may fester instead. */
export function risksInfection(wound: Wound, patient: Patient, rules: Ruleset): boolean {
  const untended = !wound.tended && !isCaredFor(patient, rules);
  const closesNext = wound.severity !== "minor" && stepDown(wound.severity, rules) === null;
  if (!rules.infection.enabled || !isTracked(patient) || wound.origin !== "physical") return false;
  const { bloodless, immune } = traitsOf(patient, rules);
  return untended && closesNext && !bloodless && !immune.includes("disease");
}

/** When a convalescence ends; null if none is owed, or the patient is not resting. */
export function convalescenceEnd(wound: Wound, { regimen }: Patient): number | null {
  return wound.restOwed > 0 && regimen.mode !== "active" ? wound.restSince + wound.restOwed : null;
}

export type Affliction = Pick<Ailment, "threshold" | "origin">;

/** The Vigour roll against a poison or a disease. */
export function judgeVigour(dice: number, patient: Patient, ailment: Affliction, rules: Ruleset): Verdict {
  const vigour = ratingOf(patient, rules.roll.ratings.resist) + actionBonus(patient, "resist");
  return judge(dice, vigour + sum(vigourTerms(patient, ailment.origin, rules)), ailment.threshold, rules);
}

function vigourCanFail(patient: Patient, ailment: Affliction, rules: Ruleset): boolean {
  return !judgeVigour(extremeThrow("worst", rules), patient, ailment, rules).success;
}
