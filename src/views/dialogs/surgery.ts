import { craftOdds, type CraftPlan } from "../../rules/fight";
import type { Severity } from "../../rules/ids";
import { whyNoOperation, woundsByUrgency } from "../../rules/reading";
import { judge, sum } from "../../rules/rolls";
import type { Ruleset } from "../../rules/ruleset";
import { isHidden, type Moment, type Patient } from "../../rules/state";
import { refusalPhrase } from "../naming";
import { type Phrase, phrase, signed } from "../phrase";
import { termsOf } from "../sheet/roll";
import { woundTitle } from "../sheet/wound";
import { percent } from "./odds";

/** When rolling under, the terms and the threshold come down to one target. */
function testOf({ modifiers, threshold }: CraftPlan, body: string, rules: Ruleset): Phrase {
  const terms = termsOf(modifiers, body);
  if (!rules.roll.under) return phrase("BLESSURES.Surgeon.test", { terms, threshold });
  const { goal } = judge(0, sum(modifiers), threshold, rules);
  const shift = goal - sum(modifiers);
  const key = shift ? "BLESSURES.Surgeon.testShifted" : "BLESSURES.Surgeon.testUnder";
  return phrase(key, { terms, goal, shift: signed(shift) });
}

/** The odds of a healer's roll, and the terms that make them. Only an operation can be a setback. */
export function craftView(plan: CraftPlan, body: string, rules: Ruleset, risksSetback = false) {
  const { success, failure, setback } = craftOdds(plan, rules);
  const lines = [
    { tone: "good", label: "BLESSURES.RollDialog.success", chance: success },
    { tone: "plain", label: "BLESSURES.RollDialog.failure", chance: risksSetback ? failure : failure + setback },
    ...(risksSetback ? [{ tone: "danger", label: "BLESSURES.Surgeon.setback", chance: setback }] : []),
  ];
  return {
    lines: lines.map((line) => ({ ...line, percent: percent(line.chance) })),
    test: testOf(plan, body, rules),
  };
}

interface Surgeon {
  self: boolean;
  body: string;
  planFor: (severity: Severity) => CraftPlan;
}

/** Each open wound, with the odds of operating on it or the reason that nobody can. */
export function operationViews(patient: Patient, name: string, surgeon: Surgeon, moment: Moment) {
  return woundsByUrgency(patient).map(([id, wound]) => {
    const refusal = whyNoOperation(wound, surgeon.self, patient, moment);
    return {
      id,
      severity: wound.severity,
      title: woundTitle(wound, patient.body),
      hidden: isHidden(wound),
      refusal: refusal && refusalPhrase(refusal, name),
      odds: !refusal && craftView(surgeon.planFor(wound.severity), surgeon.body, moment.rules, true),
    };
  });
}
