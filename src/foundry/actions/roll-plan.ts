/** Everything about a roll short of throwing the dice. The sheet, the dialog and the roll itself all read this. */
import {
  BARE_HANDS,
  betterHand,
  isDefence,
  isStrike,
  modifiersOf,
  usualHand,
  usuallyAtStake,
  whyUnable,
  type Action,
  type BodyPart,
  type Check,
  type Hand,
  type Harm,
  type Modifier,
  type Opponent,
  type Rating,
  type Refusal,
  type Stakes,
} from "../../rules";
import type { Person } from "../documents/actor";
import { activeRules, currentThreshold } from "../settings";
import { targetedPersons } from "../world";
import { meansOf, riposteOf, signedBy } from "./equipment";
import type { Overridable } from "./guards";

export interface RollRequest extends Overridable {
  action: Action;
  /** A weapon, a skill or a spell. */
  item?: Item.Implementation;
  /** Instead of the action's usual rating; null for none. */
  rating?: Rating | null;
  bonus?: number;
  /** Instead of the targets' own, or of the GM's current one. */
  threshold?: number;
  targets?: Person[];
  hand?: Hand;
  aim?: BodyPart | null;
  atStake?: boolean;
  /** The `modifierKey` of each malus to leave out. */
  ignored?: string[];
  /** For a defence: the key of the request that it answers, and what a failure deals. */
  answers?: { key: string; threat: Harm };
}

export interface RollPlan {
  check: Check;
  modifiers: Modifier[];
  /** The hardest threshold that the roll faces. */
  threshold: number;
  stakes: Stakes;
  /** A blow at characters only, who each roll their own defence. */
  defended: boolean;
  refusal: Refusal | null;
}

function isAttack({ action, item }: RollRequest): boolean {
  return isStrike(action) || (action === "cast" && item?.isOfType("spell") === true && item.system.kind === "attack");
}

function opponentOf(target: Person, threshold: number | undefined): Opponent {
  return {
    uuid: target.uuid,
    threshold: target.isOfType("npc") ? (threshold ?? target.system.threshold) : null,
    harm: riposteOf(target),
  };
}

export function planRoll(actor: Person, request: RollRequest): RollPlan {
  const rules = activeRules();
  const { patient } = actor.system;
  const { action, bonus, ignored, hand = usualHand(patient, rules) } = request;
  const { harm, ranged, ...means } = meansOf(actor, action, request.item);
  const aim = isAttack(request) && rules.locations.enabled ? (request.aim ?? null) : null;
  const check: Check = {
    ...means,
    action,
    hand,
    bonus,
    aim,
    ignored,
    rating: request.rating === undefined ? means.rating : request.rating,
  };
  const stakes: Stakes = {
    roller: actor.uuid,
    threshold: request.threshold ?? currentThreshold(),
    opponents: (request.targets ?? []).map((target) => opponentOf(target, request.threshold)),
    deals: isAttack(request) ? { ...signedBy(actor, harm), aim } : null,
    atStake: request.atStake ?? usuallyAtStake(action, ranged, rules),
    risks: request.answers?.threat ?? BARE_HANDS,
  };
  const thresholds = stakes.opponents.flatMap(({ threshold }) => threshold ?? []);
  const threshold = thresholds.length > 0 ? Math.max(...thresholds) : stakes.threshold;
  return {
    check,
    modifiers: modifiersOf(check, patient, rules),
    threshold,
    stakes,
    defended: stakes.deals !== null && stakes.opponents.length > 0 && thresholds.length === 0,
    refusal: whyUnable(check, patient, rules),
  };
}

/** What one click means: the better hand, and the user's targets if the action is a blow or a defence. */
export function quickRequest(actor: Person, request: RollRequest): RollRequest {
  const { action, item, answers } = request;
  const faces = !answers && (isAttack(request) || isDefence(action));
  const hand = betterHand(
    { action, twoHanded: meansOf(actor, action, item).twoHanded },
    actor.system.patient,
    activeRules(),
  );
  return { hand, targets: faces ? targetedPersons().filter((target) => target !== actor) : [], ...request };
}
