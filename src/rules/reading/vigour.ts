/** The Vigour roll against a poison or a disease. */
import { sum } from "../rolls/modifier";
import { extremeThrow, judge, type Verdict } from "../rolls/verdict";
import type { Ruleset } from "../ruleset";
import type { Patient } from "../state/patient";
import type { Ailment } from "../state/wound";
import { actionBonus, ratingOf } from "./effects";
import { vigourTerms } from "./traits";

type Affliction = Pick<Ailment, "threshold" | "origin">;

export function judgeVigour(
  dice: number,
  patient: Patient,
  { threshold, origin }: Affliction,
  rules: Ruleset,
): Verdict {
  const vigour = ratingOf(patient, rules.roll.ratings.resist) + actionBonus(patient, "resist");
  return judge(dice, vigour + sum(vigourTerms(patient, origin, rules)), threshold, rules);
}

export function vigourCanFail(patient: Patient, ailment: Affliction, rules: Ruleset): boolean {
  return !judgeVigour(extremeThrow("worst", rules), patient, ailment, rules).success;
}
