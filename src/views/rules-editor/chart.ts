import { oddsOf } from "../../rules/fight";
import { SEVERITIES } from "../../rules/ids";
import type { Ruleset } from "../../rules/ruleset";
import { atLeast } from "../../rules/severity";
import { phrase, severityName, signed } from "../phrase";

const BONUSES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
/** An unhurt character with an ordinary rating and no weapon. */
const ORDINARY = 5;

const percent = (chance: number): number => Math.round(chance * 100);

function graveOrWorse(rules: Ruleset): number {
  const odds = oddsOf(ORDINARY, rules.roll.threshold, rules);
  return percent(SEVERITIES.reduce((sum, severity) => sum + (atLeast(severity, "grave") ? odds[severity] : 0), 0));
}

/** What a defence against the ordinary threshold risks, by bonus, and how that compares with the rules in force. */
export function chartView(rules: Ruleset, inForce: Ruleset) {
  const { threshold, under } = rules.roll;
  const outcomes = [
    { id: "success" as const, label: phrase("BLESSURES.RulesEditor.Chart.unhurt") },
    ...rules.bands.map(({ severity }) => ({ id: severity, severity, label: severityName(severity) })),
  ];
  const [chance, before] = [graveOrWorse(rules), graveOrWorse(inForce)];
  const verdict = chance === before ? "verdict" : "verdictChanged";
  return {
    caption: phrase("BLESSURES.RulesEditor.Chart.caption", { threshold }),
    axis: phrase(under ? "BLESSURES.RulesEditor.Chart.target" : "BLESSURES.RulesEditor.Chart.bonus"),
    outcomes,
    rows: BONUSES.map((bonus) => {
      const odds = oddsOf(bonus, threshold, rules);
      return {
        bonus: under ? String(bonus) : signed(bonus),
        isOrdinary: bonus === ORDINARY,
        shares: outcomes.map((outcome) => ({
          ...outcome,
          chance: odds[outcome.id],
          percent: percent(odds[outcome.id]),
        })),
      };
    }),
    verdict: phrase(`BLESSURES.RulesEditor.Chart.${verdict}`, { rating: ORDINARY, chance, before }),
  };
}
