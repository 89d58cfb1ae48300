import { oddsOf, oddsOfWounds, type Risk } from "../../rules/fight";
import { SEVERITIES, type Severity } from "../../rules/ids";
import type { Clash } from "../../rules/rolls";
import type { Ruleset } from "../../rules/ruleset";
import { type Phrase, phrase } from "../phrase";

export const percent = (chance: number): Phrase =>
  phrase("BLESSURES.RollDialog.percent", { value: Math.round(chance * 1000) / 10 });

/** Where ties succeed, nobody fails by 0. */
const canBeRolled = (severity: Severity, { bands, roll }: Ruleset): boolean =>
  bands.some((band) => band.severity === severity && !(roll.tiesSucceed && band.to === 0));

/** The chance of each outcome. With no wound at stake, a failure is only a failure. */
export function oddsView(modifier: number, threshold: number, risk: Risk | null, rules: Ruleset, clash?: Clash) {
  const odds = risk
    ? oddsOfWounds(modifier, threshold, risk, rules)
    : { ...oddsOf(modifier, threshold, rules, clash), turned: 0 };
  const turned = odds.turned > 0 ? [{ tone: "plain", label: "BLESSURES.Armour.turned", chance: odds.turned }] : [];
  const failures = risk
    ? SEVERITIES.filter((severity) => odds[severity] > 0 || canBeRolled(severity, rules)).map((severity) => ({
        severity,
        label: `BLESSURES.Severity.${severity}`,
        chance: odds[severity],
      }))
    : [{ tone: "plain", label: "BLESSURES.RollDialog.failure", chance: 1 - odds.success }];
  const lines = [{ tone: "good", label: "BLESSURES.RollDialog.success", chance: odds.success }, ...turned, ...failures];
  return lines.map((line) => ({ ...line, percent: percent(line.chance) }));
}
