import { facesReached } from "../anatomy";
import { defencesOn, workedOut } from "../armour/blow";
import type { Wearer } from "../armour/protection";
import { applyOrders } from "../changes/order-table";
import { SEVERITIES, type Severity } from "../ids";
import { isOut } from "../reading/condition";
import { modeOf } from "../reading/modes";
import { DICE, everyThrow } from "../rolls/dice";
import { rollLocation } from "../rolls/exchange";
import { type Clash, judgeClash, type Verdict } from "../rolls/verdict";
import type { Ruleset } from "../ruleset";
import { severityOf } from "../severity";
import { type Blow, blowOf, type Harm, isTurned, marginLeft } from "../state/blow";
import type { Moment } from "../state/moment";

/** Exact chances from 0 to 1, which add up to 1: success, and each severity of failure. */
type Odds = Record<Severity | "success", number>;

export function everyVerdict(modifier: number, threshold: number, rules: Ruleset, clash?: Clash): Verdict[] {
  return everyThrow(DICE[rules.roll.dice]).map((dice) => judgeClash(dice, modifier, threshold, rules, clash));
}

export function oddsOf(modifier: number, threshold: number, rules: Ruleset, clash?: Clash): Odds {
  const verdicts = everyVerdict(modifier, threshold, rules, clash);
  const odds: Odds = { success: 0, minor: 0, light: 0, serious: 0, grave: 0, veryGrave: 0, critical: 0 };
  for (const { success, margin } of verdicts) odds[success ? "success" : severityOf(margin, rules)]++;
  for (const outcome of ["success", ...SEVERITIES] as const) odds[outcome] /= verdicts.length;
  return odds;
}

/** Who a failure would wound, and with what. */
export interface Risk {
  victim: Wearer;
  harm: Harm;
  /** Left out for a roll that is neither an attack nor a defence. */
  clash?: Clash;
}

/** Every failure at every place where it can land, through the armour there. Each has one chance `outOf` so many. */
function everyBlow(modifier: number, threshold: number, { victim, harm, clash }: Risk, rules: Ruleset) {
  const verdicts = everyVerdict(modifier, threshold, rules, clash);
  const defences = defencesOn(victim, rules);
  const faces = facesReached(harm.reaches ?? [], rules, victim.patient);
  const places = Array.from({ length: faces.length || 1 }, (_, face) =>
    rollLocation(harm, rules, () => face + 1, victim.patient),
  );
  const blows = verdicts
    .filter(({ success }) => !success)
    .flatMap(({ margin, face }) =>
      places.map((place) =>
        workedOut(
          { ...blowOf(harm, { severity: "minor", margin, ...place }), ...defences, sure: Boolean(face) },
          rules,
        ),
      ),
    );
  return { blows, outOf: verdicts.length * places.length };
}

/** As `oddsOf`, with armour counted location by location. */
export function oddsOfWounds(
  modifier: number,
  threshold: number,
  risk: Risk,
  rules: Ruleset,
): Odds & { turned: number } {
  const { blows, outOf } = everyBlow(modifier, threshold, risk, rules);
  const outcomes = blows.map((blow) => (isTurned(blow) ? "turned" : blow.severity));
  const odds = { ...oddsOf(modifier, threshold, rules, risk.clash), turned: 0 };
  for (const outcome of ["turned", ...SEVERITIES] as const)
    odds[outcome] = outcomes.filter((found) => found === outcome).length / outOf;
  return odds;
}

/** The chance that this roll takes the roller out, found by trying every wound that it could give. */
export function oddsOfFalling(modifier: number, threshold: number, risk: Risk, moment: Moment): number {
  const { rules } = moment;
  const { patient } = risk.victim;
  const { blows, outOf } = everyBlow(modifier, threshold, risk, rules);
  const tried = new Map<string, boolean>();
  const fells = (blow: Blow): boolean => {
    const key = `${modeOf(patient).hasHitPoints ? marginLeft(blow) : blow.severity} ${blow.location}`;
    const known =
      tried.get(key) ??
      isOut(applyOrders([blow], patient, { ...moment, die: () => 1, newId: () => "trial" }).patient, rules);
    tried.set(key, known);
    return known;
  };
  return blows.filter((blow) => !isTurned(blow) && fells(blow)).length / outOf;
}
