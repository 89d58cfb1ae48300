import { oddsOf, SEVERITIES, type Ruleset, type Severity } from "../../rules";
import { phrase, type Phrase } from "../phrase";

export const percent = (chance: number): Phrase =>
  phrase("BLESSURES.RollDialog.percent", { value: Math.round(chance * 1000) / 10 });

/** Where ties succeed, nobody fails by 0. */
const canBeRolled = (severity: Severity, { bands, roll }: Ruleset): boolean =>
  bands.some((band) => band.severity === severity && !(roll.tiesSucceed && band.to === 0));

/** The chance of each outcome. With no wound at stake, a failure is only a failure. */
export function oddsView(modifier: number, threshold: number, atStake: boolean, rules: Ruleset) {
  const odds = oddsOf(modifier, threshold, rules);
  const failures = atStake
    ? SEVERITIES.filter((severity) => canBeRolled(severity, rules)).map((severity) => ({
        severity,
        label: `BLESSURES.Severity.${severity}`,
        chance: odds[severity],
      }))
    : [{ tone: "plain", label: "BLESSURES.RollDialog.failure", chance: 1 - odds.success }];
  return [{ tone: "good", label: "BLESSURES.RollDialog.success", chance: odds.success }, ...failures].map((line) => ({
    ...line,
    percent: percent(line.chance),
  }));
}
