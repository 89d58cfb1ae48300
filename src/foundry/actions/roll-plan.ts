/** Hands actors and items to the rules as plain data, to plan a roll. */
import { handFor, isDefence, planAttempt, targetsFor, type Attempt, type Fighter, type Plan } from "../../rules";
import type { Person } from "../documents/person";
import { equippedOn, isSystemItem } from "../documents/item";
import { activeRules, currentThreshold } from "../settings";
import { targetedPersons } from "../world";
import { pendingAttack, type OpenAttack } from "./requests";

export interface RollRequest extends Omit<Attempt, "item" | "targets" | "answers"> {
  /** A weapon, a skill or a spell. */
  item?: Item.Implementation;
  targets?: Person[];
  answers?: OpenAttack;
  /** What the player says that they do. It only goes on the card. */
  words?: string;
}

export type RollPlan = Plan;

export function fighterOf(actor: Person): Fighter {
  return {
    uuid: actor.uuid,
    name: actor.publicName,
    patient: actor.system.patient,
    threshold: actor.isOfType("npc") ? actor.system.threshold : null,
    // These two read every item, so they wait until a rule asks for them.
    get equipped() {
      return equippedOn(actor);
    },
    get load() {
      return actor.system.load;
    },
  };
}

function attemptOf({ item, targets, ...terms }: RollRequest): Attempt {
  return { ...terms, item: (isSystemItem(item) && item.system.asset) || undefined, targets: targets?.map(fighterOf) };
}

export function planRoll(actor: Person, request: RollRequest, fighter = fighterOf(actor)): RollPlan {
  return planAttempt(fighter, attemptOf(request), activeRules(), currentThreshold());
}

/** Those among some people whom a roll can be about. */
export function facedAmong(people: Person[], actor: Person, request: RollRequest): Person[] {
  const faced = targetsFor(fighterOf(actor), attemptOf(request), people.map(fighterOf), activeRules());
  const uuids = new Set(faced.map(({ uuid }) => uuid));
  return people.filter(({ uuid }) => uuids.has(uuid));
}

/** A parry passes over an area spell, if there is an attack that it can meet. */
const attackFor = (actor: Person, { action }: RollRequest): OpenAttack | undefined =>
  pendingAttack(actor, ({ threat }) => action !== "parry" || !threat.area) ?? pendingAttack(actor);

/**
 * What one click means: the better hand, against the user's targets. A defence that names no threshold and no
 * target of its own answers the attack that is waiting for it, if there is one.
 */
export function quickRequest(actor: Person, request: RollRequest, fighter = fighterOf(actor)): RollRequest {
  const [attempt, rules] = [attemptOf(request), activeRules()];
  const mayAnswer = isDefence(request.action) && request.threshold === undefined && !request.targets;
  const answers = request.answers ?? (mayAnswer ? attackFor(actor, request) : undefined);
  const targets = answers || request.targets ? [] : facedAmong(targetedPersons(), actor, request);
  return { hand: handFor(fighter, attempt, rules), targets, targetsAreMarked: !request.targets, ...request, answers };
}
