/** One actor's answer to an asked check, and what a hazard does to whoever fails it. */
import { throughArmour } from "../armour/blow";
import { type Attempt, planWithBetterHand } from "../fight/plan";
import { type Action, isDefence } from "../ids";
import { whyHelpless } from "../reading/ability";
import type { Fighter } from "../reading/fighter";
import { type Exchange, strike } from "../rolls/exchange";
import { type Modifier, sum } from "../rolls/modifier";
import { type Clash, judgeClash, judgeHelpless, type Verdict } from "../rolls/verdict";
import type { Ruleset } from "../ruleset";
import type { Harm } from "../state/blow";
import type { Refusal } from "../state/event";
import type { Die } from "../state/moment";
import type { AddressedOrder, Order } from "../state/orders";
import { isAway, type Patient } from "../state/patient";
import type { Hazard } from "./hazard";

/** The dead and those who are away do not roll with the others, and spring no trap. */
export const takesPart = (patient: Patient): boolean => !patient.fate.dead && !isAway(patient);

/** What is asked of one actor. */
interface Demand {
  threshold: number;
  hazard: Hazard | null;
}

/** One way to answer. */
export type Way = Pick<Attempt, "action" | "rating" | "item" | "bonus" | "override">;

export interface AnswerPlan extends Demand {
  fighter: Fighter;
  action: Action;
  modifiers: Modifier[];
  clash?: Clash;
  /** False for someone who is down, and can only suffer a hazard. */
  rolls: boolean;
  refusal: Refusal | null;
}

function planAnswer(fighter: Fighter, way: Way, { threshold, hazard }: Demand, rules: Ruleset): AnswerPlan {
  const exposure = (hazard?.wounds === false && hazard.harm.poison) || undefined;
  const { modifiers, refusal } = planWithBetterHand(fighter, { ...way, exposure }, rules);
  const isDown =
    refusal === "held" || (refusal !== null && refusal !== "dead" && refusal === whyHelpless(fighter.patient, rules));
  const suffers = isDown && hazard !== null && !way.override;
  const { action } = way;
  const clash = isDefence(action) && hazard ? { risks: hazard.wounds, deals: false } : undefined;
  return { fighter, action, threshold, hazard, clash, modifiers, rolls: !suffers, refusal: suffers ? null : refusal };
}

/** The ways that are worth offering, the best first. Someone who is down parries with nothing, and has no choice to make. */
export function planAnswers(fighter: Fighter, ways: Way[], demand: Demand, rules: Ruleset): AnswerPlan[] {
  const rank = ({ refusal, rolls, action }: AnswerPlan): number =>
    refusal ? 3 : rolls ? 0 : action === "parry" ? 2 : 1;
  return ways
    .map((way) => planAnswer(fighter, way, demand, rules))
    .sort((a, b) => rank(a) - rank(b) || sum(b.modifiers) - sum(a.modifiers))
    .filter(({ rolls }, place) => rolls || place === 0);
}

/** With no blow to let it in, the failure itself gives the ailment. */
function contamination({ poison, effects = [] }: Harm): Order[] {
  const orders: Order[] = poison ? [{ type: "ailment", ...poison }] : [];
  return effects.length > 0 ? [...orders, { type: "effect", effects }] : orders;
}

function harmDone(victim: Fighter, { harm, wounds }: Hazard, verdict: Verdict, rules: Ruleset, die: Die) {
  const { uuid, patient } = victim;
  if (!wounds) return contamination(harm).map((order): AddressedOrder => ({ actor: uuid, order }));
  return throughArmour(strike({ uuid, body: patient.body }, harm, verdict, rules, die), [victim], rules);
}

/** `thrown` is the total of the dice, or null for a plan that rolls none. */
export function resolveAnswer(
  { fighter, modifiers, threshold, hazard, clash }: AnswerPlan,
  thrown: number | null,
  rules: Ruleset,
  die: Die,
): Pick<Exchange, "verdicts" | "orders"> {
  const helpless = thrown === null;
  const modifier = sum(modifiers);
  const verdict = helpless
    ? judgeHelpless(modifier, threshold, rules)
    : judgeClash(thrown, modifier, threshold, rules, clash);
  return {
    verdicts: [{ ...verdict, against: "", threshold, helpless }],
    orders: hazard && !verdict.success ? harmDone(fighter, hazard, verdict, rules, die) : [],
  };
}
