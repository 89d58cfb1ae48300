/** Hands actors and items to the rules as plain data, to plan a roll. */
import { type Attempt, handFor, needsTarget, type Plan, planAttempt, targetsFor } from "../../../rules/fight";
import { isDefence } from "../../../rules/ids";
import type { Fighter } from "../../../rules/reading";
import { type Person, targetedPersons } from "../../base/people";
import { activeRules, currentThreshold } from "../../base/settings";
import { fighterOf } from "../../data/documents/fighter";
import { isSystemItem } from "../../data/documents/item";
import { groundOf } from "./ground";
import { type OpenAttack, pendingAttack } from "./open-attacks";

export interface RollRequest extends Omit<Attempt, "item" | "targets" | "answers" | "ground"> {
  /** A weapon, a skill or a spell. */
  item?: Item.Implementation;
  targets?: Person[];
  answers?: OpenAttack;
  /** What the player says that they do. It only goes on the card. */
  words?: string;
}

function attemptOf({ item, targets, ...terms }: RollRequest): Attempt {
  return { ...terms, item: (isSystemItem(item) && item.system.asset) || undefined, targets: targets?.map(fighterOf) };
}

export const attemptBy = (actor: Person, request: RollRequest): Attempt => ({
  ...attemptOf(request),
  ground: groundOf(actor, request.targets ?? []),
});

export function planRoll(actor: Person, request: RollRequest): Plan {
  return planAttempt(fighterOf(actor), attemptBy(actor, request), activeRules(), currentThreshold());
}

/** What a button shows. It leaves out the targets, the map and the attacks that wait, which change all the time. */
export function planAlone(fighter: Fighter, request: RollRequest): Plan {
  const attempt = attemptOf(request);
  return planAttempt(fighter, { ...attempt, hand: handFor(fighter, attempt, activeRules()) }, activeRules());
}

/** Those among some people whom a roll can be about. */
export function facedAmong(people: Person[], actor: Person, request: RollRequest): Person[] {
  const faced = targetsFor(fighterOf(actor), attemptOf(request), people.map(fighterOf), activeRules());
  const uuids = new Set(faced.map(({ uuid }) => uuid));
  return people.filter(({ uuid }) => uuids.has(uuid));
}

/**
 * A defence answers the attack that waits for it, unless it is plainly about something else. A parry passes over an
 * area spell, if there is an attack that it can meet.
 */
function attackFor(actor: Person, { action, threshold, manoeuvre, targets = [] }: RollRequest): OpenAttack | undefined {
  if (!isDefence(action) || manoeuvre) return undefined;
  // A guess at a hidden threshold must not tell whether it was right.
  const fits = (attack: OpenAttack): boolean =>
    targets.every(({ uuid }) => attack.attackers.includes(uuid)) &&
    (threshold === undefined || (threshold === attack.threshold && attack.message.system.isReadable));
  const canMeet = (attack: OpenAttack): boolean => fits(attack) && (action !== "parry" || !attack.threat.area);
  return pendingAttack(actor, canMeet) ?? pendingAttack(actor, fits);
}

/** Fills in what a request leaves out: the better hand, the attack that waits for it, or else the user's targets. */
export function quickRequest(actor: Person, request: RollRequest): RollRequest {
  const answers = request.answers ?? attackFor(actor, request);
  const targets =
    answers || (request.manoeuvre && !needsTarget(request.manoeuvre))
      ? []
      : (request.targets ?? facedAmong(targetedPersons(), actor, request));
  const hand =
    request.hand ?? handFor(fighterOf(actor), attemptBy(actor, { ...request, targets, answers }), activeRules());
  return { targetsAreMarked: !request.targets, ...request, hand, targets, answers };
}
