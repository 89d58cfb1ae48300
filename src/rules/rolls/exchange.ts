import { hasLocation, LOCATION_DIE, locationAt } from "../anatomy";
import { blowOf, type Harm, type Order } from "../changes/orders";
import type { BodyPart } from "../ids";
import type { Ruleset } from "../ruleset";
import { severityOf } from "../severity";
import type { Die } from "../state/moment";
import { DICE, throwDice } from "./dice";
import { judge, opposedThreshold, type Verdict } from "./verdict";

export interface Opponent {
  uuid: string;
  /** Null for a character, who rolls a defence instead, and for whoever cannot defend. */
  threshold: number | null;
  /** What they strike back with; null for someone who is down. */
  harm: Harm | null;
}

/** Who stands to be hurt by a roll, and by what. */
export interface Stakes {
  roller: string;
  /** Used when no opponent sets one. */
  threshold: number;
  opponents: Opponent[];
  /** What a success deals to the opponents; null when the roll is no attack. */
  deals: Harm | null;
  atStake: boolean;
  /** What a failure deals to the roller when there is no opponent. */
  risks: Harm;
}

export interface AddressedOrder {
  actor: string;
  order: Order;
}

export interface Exchange {
  /** One for each opponent with a threshold, or a single one with a blank `against`. `helpless`: the victim could not defend. */
  verdicts: (Verdict & { against: string; threshold: number; helpless: boolean })[];
  orders: AddressedOrder[];
  /** Characters who must now defend. */
  challenges: { target: string; threshold: number }[];
}

export function rollLocation(
  harm: Pick<Harm, "aim" | "origin">,
  rules: Ruleset,
  die: Die,
): { location: BodyPart | "general"; face: number | null } {
  if (!hasLocation(harm.origin, rules)) return { location: "general", face: null };
  if (harm.aim) return { location: harm.aim, face: null };
  const face = die(LOCATION_DIE);
  return { location: locationAt(face, rules), face };
}

/** The orders that wound someone by a margin. Every die is thrown now, so that the card fixes the whole outcome. */
export function strike(actor: string, harm: Harm, margin: number, rules: Ruleset, die: Die): AddressedOrder[] {
  const orders: Order[] = [
    blowOf(harm, { severity: severityOf(margin, rules), margin, ...rollLocation(harm, rules, die) }),
  ];
  if (harm.poison) orders.push({ type: "poison", ...harm.poison, dice: throwDice(DICE[rules.roll.dice], die) });
  return orders.map((order) => ({ actor, order }));
}

export function resolveExchange(dice: number, modifier: number, stakes: Stakes, rules: Ruleset, die: Die): Exchange {
  const { opponents, deals } = stakes;
  const defenders = deals ? opponents.filter(({ threshold }) => threshold === null) : [];
  const faced =
    opponents.length > 0
      ? opponents.filter((opponent) => !defenders.includes(opponent))
      : [{ uuid: "", threshold: null, harm: stakes.risks }];
  const results = faced.map((opponent) => {
    const threshold = opponent.threshold ?? stakes.threshold;
    const verdict = judge(dice, modifier, threshold, rules);
    return { opponent, verdict: { ...verdict, against: opponent.uuid, threshold, helpless: false } };
  });

  const orders = results.flatMap(({ opponent, verdict }) =>
    deals && opponent.uuid && verdict.success ? strike(opponent.uuid, deals, verdict.margin, rules, die) : [],
  );
  // One roll risks one wound: from the opponent who beat it by the most.
  const [worst] = results
    .filter(({ opponent, verdict }) => opponent.harm && !verdict.success)
    .sort((a, b) => b.verdict.margin - a.verdict.margin);
  if (stakes.atStake && worst?.opponent.harm)
    orders.push(...strike(stakes.roller, worst.opponent.harm, worst.verdict.margin, rules, die));

  return {
    verdicts: results.map(({ verdict }) => verdict),
    orders,
    challenges: defenders.map(({ uuid }) => ({ target: uuid, threshold: opposedThreshold(dice, modifier, rules) })),
  };
}
