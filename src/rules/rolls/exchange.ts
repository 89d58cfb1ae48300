import { facesReached, hasLocation, locationAt } from "../anatomy";
import { type Embodied, landsOn, placeAt, planOf } from "../bodies";
import type { Ruleset } from "../ruleset";
import { severityOf } from "../severity";
import { type Blow, blowOf, type Harm } from "../state/blow";
import type { Die } from "../state/moment";
import type { AddressedOrder, Order } from "../state/orders";
import { DICE, throwDice } from "./dice";
import { type Clash, faceOf, judgeClash, opposedThreshold, type Verdict } from "./verdict";

export interface Victim extends Embodied {
  uuid: string;
}

export interface Opponent extends Victim {
  /** Null for a character, who rolls a defence instead, and for whoever cannot defend. */
  threshold: number | null;
  /** What they strike back with; null for someone who is down. */
  harm: Harm | null;
}

/** Who stands to be hurt by a roll, and by what. */
export interface Stakes {
  roller: string;
  /** The roller's body plan. */
  body: string;
  /** Used when no opponent sets one. */
  threshold: number;
  opponents: Opponent[];
  /** What a success deals to the opponents; null when the roll is no attack. */
  deals: Harm | null;
  atStake: boolean;
  /** What a failure deals to the roller when there is no opponent. */
  risks: Harm;
  /** Left out for a roll that is neither an attack nor a defence. */
  clash?: Clash;
}

export interface Exchange {
  /** One for each opponent with a threshold, or a single one with a blank `against`. `helpless`: the victim could not defend. */
  verdicts: (Verdict & { against: string; threshold: number; helpless: boolean })[];
  orders: AddressedOrder[];
  /** Characters who must now defend. */
  challenges: { target: string; threshold: number }[];
}

export function rollLocation(
  harm: Pick<Harm, "aim" | "origin" | "reaches">,
  rules: Ruleset,
  die: Die,
  victim: Embodied,
): Pick<Blow, "location" | "role" | "face"> {
  const located = hasLocation(harm.origin, rules) && planOf(victim, rules).parts.length > 0;
  if (located && harm.aim) return { ...placeAt(landsOn(harm.aim, victim, rules), victim, rules), face: null };
  const faces = located ? facesReached(harm.reaches ?? [], rules, victim) : [];
  const face = faces.length > 0 ? faces[die(faces.length) - 1] : undefined;
  if (face === undefined) return { location: "general", role: "", face: null };
  return { ...placeAt(locationAt(face, rules, victim), victim, rules), face };
}

/** The orders that wound someone by a margin. Every die is thrown now, so that the card fixes the whole outcome. */
export function strike(
  victim: Victim,
  harm: Harm,
  { margin, face }: Pick<Verdict, "margin" | "face">,
  rules: Ruleset,
  die: Die,
): AddressedOrder[] {
  const { manoeuvre: id, by = "" } = harm;
  if (id && id !== "subdue")
    return [{ actor: victim.uuid, order: { type: "manoeuvre", id, margin, by, item: "", name: "" } }];
  const blow = blowOf(harm, { severity: severityOf(margin, rules), margin, ...rollLocation(harm, rules, die, victim) });
  const orders: Order[] = [face ? { ...blow, sure: true } : blow];
  if (harm.poison) orders.push({ type: "poison", ...harm.poison, dice: throwDice(DICE[rules.roll.dice], die) });
  if (harm.effects?.length) orders.push({ type: "effect", effects: harm.effects });
  return orders.map((order) => ({ actor: victim.uuid, order }));
}

export function resolveExchange(dice: number, modifier: number, stakes: Stakes, rules: Ruleset, die: Die): Exchange {
  const { opponents, deals } = stakes;
  // The worst face misses a character as it misses anyone, and leaves them nothing to defend against.
  const misses = faceOf(dice, rules) === "worst";
  const defenders = deals && !misses ? opponents.filter(({ threshold }) => threshold === null) : [];
  const faced =
    opponents.length > 0
      ? opponents.filter((opponent) => !defenders.includes(opponent))
      : [{ uuid: "", body: "", threshold: null, harm: stakes.risks }];
  const results = faced.map((opponent) => {
    const threshold = opponent.threshold ?? stakes.threshold;
    const verdict = judgeClash(dice, modifier, threshold, rules, stakes.clash);
    return { opponent, verdict: { ...verdict, against: opponent.uuid, threshold, helpless: false } };
  });

  const orders: AddressedOrder[] = [];
  for (const { opponent, verdict } of results)
    if (deals && opponent.uuid && verdict.success) orders.push(...strike(opponent, deals, verdict, rules, die));
  // One roll risks one wound: from the opponent who beat it by the most.
  const [worst] = results
    .filter(({ opponent, verdict }) => opponent.harm && !verdict.success)
    .filter(({ opponent }) => !deals || !opponent.uuid || opponent.threshold !== null)
    .sort((a, b) => b.verdict.margin - a.verdict.margin);
  if (stakes.atStake && worst?.opponent.harm)
    orders.push(...strike({ uuid: stakes.roller, body: stakes.body }, worst.opponent.harm, worst.verdict, rules, die));

  return {
    verdicts: results.map(({ verdict }) => verdict),
    orders,
    challenges: defenders.map(({ uuid }) => ({ target: uuid, threshold: opposedThreshold(dice, modifier, rules) })),
  };
}
