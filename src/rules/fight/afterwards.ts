/** A success that was rolled against nobody can be dealt to someone afterwards. */
import { throughArmour } from "../armour/blow";
import type { Fighter } from "../reading/fighter";
import { type Exchange, strike } from "../rolls/exchange";
import { type Modifier, sum } from "../rolls/modifier";
import { opposedThreshold } from "../rolls/verdict";
import type { Ruleset } from "../ruleset";
import type { Harm } from "../state/blow";
import type { Die } from "../state/moment";
import { cannotDefend } from "./opposition";
import { helplessVictim } from "./plan";
import { hitHelpless, type Resolution, withWeaponNamed } from "./resolve";
import { imposingTerms } from "./thresholds";

/** What its card remembers of the roll. */
export interface Success {
  verdict: Exchange["verdicts"][number];
  /** The total of the dice alone. */
  dice: number;
  modifiers: Modifier[];
  harm: Harm;
}

/** An NPC takes the margin as it was rolled. A character defends, as if they had been the target from the start. */
export function dealSuccess(success: Success, roller: Fighter, target: Fighter, rules: Ruleset, die: Die): Resolution {
  const { verdict, dice, modifiers, harm } = success;
  const { uuid, patient } = target;
  const landing = ({ verdicts, orders }: Omit<Exchange, "challenges">): Resolution => ({
    verdicts,
    orders: throughArmour(orders, [target], rules).map((one) => withWeaponNamed(one, [target], rules)),
    challenges: [],
    threat: null,
  });
  const threshold =
    roller.threshold === null
      ? opposedThreshold(dice, sum(modifiers), rules)
      : roller.threshold + sum(imposingTerms(modifiers, rules));
  if (cannotDefend(patient, rules))
    return landing(hitHelpless(helplessVictim(target, rules), threshold, harm, rules, die));
  if (target.threshold === null)
    return { verdicts: [], orders: [], challenges: [{ target: uuid, threshold }], threat: harm };
  return landing({
    verdicts: [{ ...verdict, against: uuid }],
    orders: strike({ uuid, body: patient.body }, harm, verdict, rules, die),
  });
}
