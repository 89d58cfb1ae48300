import { LOCATION_DIE, locationAt } from "../anatomy";
import { applyOrders } from "../changes/apply";
import { BARE_HANDS, blowOf } from "../changes/orders";
import { SEVERITIES, type Location, type Severity } from "../ids";
import { isOut } from "../reading/condition";
import type { Ruleset } from "../ruleset";
import { severityOf } from "../severity";
import type { Moment } from "../state/moment";
import type { Patient } from "../state/patient";
import { DICE, everyThrow } from "./dice";
import { judge, type Verdict } from "./verdict";
import { modeOf } from "../reading/modes";

/** Exact chances from 0 to 1, which add up to 1: success, and each severity of failure. */
export type Odds = Record<Severity | "success", number>;

function everyVerdict(modifier: number, threshold: number, rules: Ruleset): Verdict[] {
  return everyThrow(DICE[rules.roll.dice]).map((dice) => judge(dice, modifier, threshold, rules));
}

export function oddsOf(modifier: number, threshold: number, rules: Ruleset): Odds {
  const verdicts = everyVerdict(modifier, threshold, rules);
  const odds: Odds = { success: 0, minor: 0, light: 0, serious: 0, grave: 0, veryGrave: 0, critical: 0 };
  for (const { success, margin } of verdicts) odds[success ? "success" : severityOf(margin, rules)]++;
  for (const outcome of ["success", ...SEVERITIES] as const) odds[outcome] /= verdicts.length;
  return odds;
}

/** The chance that this roll takes the roller out, found by trying every wound that it could give. */
export function oddsOfFalling(
  modifier: number,
  threshold: number,
  patient: Patient,
  moment: Moment,
  aim: Location | null = null,
): number {
  const { rules } = moment;
  const verdicts = everyVerdict(modifier, threshold, rules);
  const places = aim ? [aim] : Array.from({ length: LOCATION_DIE }, (_, face) => locationAt(face + 1, rules, patient));
  const tried = new Map<string, boolean>();
  const fells = (margin: number, location: Location): boolean => {
    const blow = blowOf(BARE_HANDS, { severity: severityOf(margin, rules), margin, location });
    const key = `${modeOf(patient).hasHitPoints ? margin : blow.severity} ${location}`;
    const known =
      tried.get(key) ??
      isOut(applyOrders([blow], patient, { ...moment, die: () => 1, newId: () => "trial" }).patient, rules);
    tried.set(key, known);
    return known;
  };
  const falls = verdicts.flatMap(({ success, margin }) =>
    success ? [] : places.filter((place) => fells(margin, place)),
  );
  return falls.length / (verdicts.length * places.length);
}
