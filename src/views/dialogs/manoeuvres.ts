import { NEEDS } from "../../rules/changes";
import { everyVerdict, type Plan } from "../../rules/fight";
import { isOneOf, type Manoeuvre } from "../../rules/ids";
import { sum } from "../../rules/rolls";
import type { Ruleset } from "../../rules/ruleset";
import { marginOf } from "../../rules/severity";
import { phrase, signed, type Wording } from "../phrase";

/** The exact chance that a manoeuvre works. An NPC's depends on a defence, so it shows its threshold instead. */
function oddsOfWorking(manoeuvre: Manoeuvre, plan: Plan, rules: Ruleset): Wording | null {
  if (plan.defended)
    return plan.imposes === null ? null : phrase("BLESSURES.NpcSheet.imposes", { threshold: plan.imposes });
  const needed = isOneOf(["trip", "hold", "disarm"] as const, manoeuvre) ? marginOf(NEEDS[manoeuvre], rules) : 0;
  const verdicts = everyVerdict(sum(plan.modifiers), plan.threshold, rules, plan.stakes.clash);
  const share = verdicts.filter(({ success, margin }) => success && margin >= needed).length / verdicts.length;
  return phrase("BLESSURES.RollDialog.percent", { value: Math.round(100 * share) });
}

/** `name` is that of whoever is helped or let go. */
export function manoeuvreView(manoeuvre: Manoeuvre, plan: Plan | null, name: string | undefined, rules: Ruleset) {
  const label = phrase(`BLESSURES.Manoeuvre.${manoeuvre}`);
  const { guarding, helped } = rules.conditions;
  const value = signed((manoeuvre === "guard" ? guarding.defences : helped.nextRoll) ?? 0);
  return {
    label: name ? phrase("BLESSURES.Manoeuvre.on", { manoeuvre: label, name }) : label,
    hint: phrase(`BLESSURES.Manoeuvre.hint.${manoeuvre}`, { value }),
    odds: plan && oddsOfWorking(manoeuvre, plan, rules),
    risks: Boolean(plan?.stakes.atStake && !plan.defended),
  };
}
