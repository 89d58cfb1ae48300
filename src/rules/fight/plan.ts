/** Everything about a roll short of throwing the dice. Sheets, dialogs and the roll itself all read one plan. */
import { landsOn } from "../bodies";
import { type Action, type BodyPart, type Hand, isDefence, type Manoeuvre, type Rating } from "../ids";
import { whyHelpless, whyUnable } from "../reading/ability";
import { type Check, modifiersOf } from "../reading/check";
import type { Asset, Fighter } from "../reading/fighter";
import { mayBeHindered } from "../reading/hindrance";
import { betterHand, usualHand } from "../reading/malus";
import { strainOn } from "../reading/movement";
import { vigourTerms } from "../reading/traits";
import type { Opponent, Stakes, Victim } from "../rolls/exchange";
import { type Modifier, sum } from "../rolls/modifier";
import type { Ruleset } from "../ruleset";
import { BARE_HANDS, type Harm, type NamedAilment } from "../state/blow";
import type { CarriedEffect } from "../state/effect";
import type { Refusal } from "../state/event";
import type { AddressedOrder } from "../state/orders";
import { hasHandsFull, isRecharging, type Means, meansOf, usualModifiers } from "./equipment";
import { gainsOf, isStriking, obstacleOf, whyNoManoeuvre } from "./manoeuvres";
import type { Risk } from "./odds";
import { cannotMeet, oppositionTo, ownShifts, shotTerms, usuallyAtStake, whyOutOfRange } from "./opposition";
import { type Gap, gapBetween, type Ground } from "./reach";
import { imposingTerms, weaponShift } from "./thresholds";

/** What a fighter sets out to do. Whatever is left out takes its usual value. */
export interface Attempt {
  action: Action;
  item?: Asset;
  /** Instead of the action's usual rating; null for none. */
  rating?: Rating | null;
  bonus?: number;
  /** Instead of the threshold that the targets, the attack or the GM would set. */
  threshold?: number;
  targets?: Fighter[];
  /** They are whoever the user has targeted on the map, perhaps for an earlier roll. */
  targetsAreMarked?: boolean;
  ground?: Ground;
  manoeuvre?: Manoeuvre;
  hand?: Hand;
  aim?: BodyPart | null;
  atStake?: boolean;
  /** The `modifierKey` of each malus to leave out. */
  ignored?: string[];
  /** The attack that a defence answers. */
  answers?: { threshold: number; threat: Harm };
  /** What a failure gives instead of a blow. */
  exposure?: NamedAilment;
  /** The GM has it rolled, whatever the fighter's state. */
  override?: boolean;
}

export interface Helpless extends Victim {
  modifier: number;
}

export interface Plan {
  check: Check;
  /** The name of the weapon or the shield in use. */
  wielded?: string;
  modifiers: Modifier[];
  /** The hardest threshold that the roll faces. For an NPC's attack with no roll, the NPC's own. */
  threshold: number;
  stakes: Stakes;
  /** The roller and the targets, whose armour any blow meets. */
  people: Fighter[];
  /** A failure is the worst against whoever sets the hardest threshold. */
  risk: Risk;
  exposure: NamedAilment | null;
  /** What an NPC's attack asks of the characters that it targets. Null for anything else. */
  imposes: number | null;
  /** What has moved the threshold, or what is imposed. */
  shifts: Modifier[];
  /** What a success does that is no blow, and what making the attempt costs whatever comes of it. */
  gains: AddressedOrder[];
  price: AddressedOrder[];
  /** What a success gives to the targets. */
  gives: CarriedEffect[];
  /** The targets who cannot defend, each with the modifier that their dodge would have had. */
  helpless: Helpless[];
  /** An attack in which no target sets a threshold: each rolls a defence, or is hit without one. */
  defended: boolean;
  /** A failure can hurt nobody, since every opponent is down. */
  harmless: boolean;
  /** A shot or a spell that nobody can answer. */
  sheltered: boolean;
  /** An NPC attacks, and nobody has said whom. It risks nothing. */
  aimless: boolean;
  /** False for an NPC's attack on characters, and for a blow that the roller can only take. */
  rolls: boolean;
  /** The uuid of the ammunition of which it uses one. Blank if there is none. */
  spends: string;
  refusal: Refusal | null;
}

const gapsOf = (fighter: Fighter, { targets = [], ground }: Attempt, rules: Ruleset): Gap[] =>
  targets.map((target) => gapBetween(fighter, target, ground, rules));

function meansFor(fighter: Fighter, attempt: Attempt, rules: Ruleset): Means {
  const { action, item, manoeuvre, answers } = attempt;
  return meansOf(fighter, action, item, rules, {
    gaps: gapsOf(fighter, attempt, rules),
    manoeuvre: isStriking(manoeuvre) ? manoeuvre : undefined,
    shieldOnly: Boolean(answers?.threat.shot) && rules.reach.shieldsOnly,
  });
}

/** The hand with the smaller malus, which a single click uses. */
export function handFor(fighter: Fighter, attempt: Attempt, rules: Ruleset): Hand {
  if (!mayBeHindered(fighter.patient, rules)) return "main";
  const { twoHanded } = meansFor(fighter, attempt, rules);
  return betterHand({ action: attempt.action, twoHanded }, fighter.patient, rules);
}

/** For an attempt whose hand nobody chooses. */
export const planWithBetterHand = (fighter: Fighter, attempt: Attempt, rules: Ruleset): Plan =>
  planAttempt(fighter, { ...attempt, hand: handFor(fighter, attempt, rules) }, rules);

function whyUnequipped(fighter: Fighter, check: Check, means: Means, rules: Ruleset): Refusal | null {
  const { action, strain, meetsShot } = check;
  if (means.ammunition?.left === 0) return "noAmmunition";
  if (means.armament && isRecharging(fighter, means.armament)) return "recharging";
  if (means.shield && hasHandsFull(fighter, rules)) return "handsFull";
  if (action === "parry" && meetsShot && rules.reach.shieldsOnly && !means.shield) return "noShield";
  return action === "move" && strain === "pinned" ? "pinned" : null;
}

function checkOf(fighter: Fighter, attempt: Attempt, means: Means, rules: Ruleset): Check {
  const { patient } = fighter;
  const { action, bonus, ignored, exposure, targets = [], hand = usualHand(patient, rules) } = attempt;
  const { items, twoHanded, gestures, shield, deals, ranged } = means;
  const vigour = exposure ? vigourTerms(patient, exposure.ailment.origin, rules) : [];
  return {
    action,
    items,
    twoHanded,
    gestures,
    shield,
    ranged,
    bonus,
    ignored,
    hand: shield ? "off" : hand,
    rating: attempt.rating === undefined ? means.rating : attempt.rating,
    aim: deals && rules.locations.enabled ? aimOf(attempt, rules) : null,
    targets: targets.map(({ patient: { body } }) => ({ body })),
    extraTargets: deals && !ranged ? Math.max(0, targets.length - 1) : 0,
    strain: strainOn(action, fighter, rules),
    meetsShot: attempt.answers?.threat.shot,
    extras: [
      ...weaponShift(fighter, means),
      ...shotTerms(fighter, attempt, means, gapsOf(fighter, attempt, rules), rules),
      // A trait's name would tell what kind of ailment a secret one is.
      ...(exposure?.ailment.secret ? [{ kind: "bonus", value: sum(vigour) } as const] : vigour),
    ],
  };
}

function priceOf({ uuid: actor }: Fighter, { armament }: Means): AddressedOrder[] {
  const { id: item = "", name = "", recharge: rounds } = armament ?? {};
  return rounds ? [{ actor, order: { type: "recharge", item, name, rounds } }] : [];
}

/** `ordinary` is the threshold when nothing else sets one. */
export function planAttempt(fighter: Fighter, attempt: Attempt, rules: Ruleset, ordinary = rules.roll.threshold): Plan {
  const { patient, uuid } = fighter;
  const { action, answers, targets = [] } = attempt;
  const means = meansFor(fighter, attempt, rules);
  const { deals } = means;
  const check = checkOf(fighter, attempt, means, rules);
  const takesBlow = answers !== undefined && !attempt.override && cannotMeet(fighter, answers.threat, rules);
  const modifiers = takesBlow ? helplessModifiers(fighter, rules) : modifiersOf(check, patient, rules);

  const { opponents, helpless, shifts, pressing } = oppositionTo(fighter, attempt, means, rules);
  const dangerous = opponents.filter(({ harm }) => harm);
  const isSafe = opponents.length > 0 && dangerous.length === 0;
  const harmless = isSafe && targets.every((target) => whyHelpless(target.patient, rules));
  const aimless = deals !== null && fighter.threshold !== null && targets.length === 0;
  const isAnswered = dangerous.length > 0 || pressing !== null;
  const atStake = !isSafe && !aimless && (attempt.atStake ?? usuallyAtStake(action, means, isAnswered, rules));
  const against = answers ?? obstacleOf(fighter, attempt, rules);
  const clash = deals || isDefence(action) ? { risks: atStake, deals: deals !== null } : undefined;
  const stakes: Stakes = {
    roller: uuid,
    body: patient.body,
    threshold: attempt.threshold ?? against?.threshold ?? ordinary,
    opponents,
    deals: deals && { ...deals, aim: check.aim ?? null },
    atStake,
    clash,
    risks: against?.threat ?? pressing ?? BARE_HANDS,
  };

  const own = deals && fighter.threshold !== null ? (attempt.threshold ?? fighter.threshold) : null;
  const defended = deals !== null && opponents.length > 0 && hardest(opponents) === undefined;
  const imposing = defended && own !== null;
  const imposed = own === null ? [] : imposingTerms(modifiers, rules);
  const named = [...(attempt.threshold === undefined ? ownShifts(fighter) : []), ...imposed];
  const refusal =
    whyUnable(check, patient, rules) ??
    whyNoManoeuvre(fighter, attempt, rules) ??
    whyUnequipped(fighter, check, means, rules) ??
    whyOutOfRange(means, gapsOf(fighter, attempt, rules), rules);
  return {
    shifts:
      imposing || aimless
        ? named.filter(({ kind }) => kind !== "bonus" && kind !== "aim").map((term) => ({ ...term, of: uuid }))
        : shifts,
    gives: (attempt.item?.kind === "spell" && attempt.item.gives) || [],
    gains: gainsOf(attempt.manoeuvre, uuid, targets),
    price: priceOf(fighter, means),
    check,
    wielded: means.wielded,
    modifiers,
    stakes,
    people: [fighter, ...targets],
    risk: {
      victim: fighter,
      clash,
      harm: dangerous.find(({ threshold }) => threshold === hardest(dangerous))?.harm ?? stakes.risks,
    },
    defended,
    harmless,
    sheltered: isSafe && !harmless,
    aimless,
    threshold: hardest(dangerous) ?? hardest(opponents) ?? (defended ? own : null) ?? stakes.threshold,
    exposure: attempt.exposure ?? null,
    imposes: own === null ? null : own + sum(imposed),
    helpless: helpless.map((target) => helplessVictim(target, rules)),
    rolls: !takesBlow && !imposing,
    spends: means.ammunition?.stack ?? "",
    refusal: takesBlow ? null : refusal,
  };
}

/** Those of a user's targets that an action is about. A defence is only ever against an NPC who can still strike. */
export function targetsFor(fighter: Fighter, { action, item }: Attempt, marked: Fighter[], rules: Ruleset): Fighter[] {
  const others = marked.filter(({ uuid }) => uuid !== fighter.uuid);
  if (item?.kind === "spell" && !item.harm) return marked;
  if (!isDefence(action)) return meansOf(fighter, action, item, rules).deals ? others : [];
  return others.filter(({ threshold, patient }) => threshold !== null && !whyHelpless(patient, rules));
}

/** Someone who is down parries with nothing, so the blow meets their dodge. */
const helplessModifiers = (fighter: Fighter, rules: Ruleset): Modifier[] => usualModifiers(fighter, "dodge", rules);

export function helplessVictim(fighter: Fighter, rules: Ruleset): Helpless {
  return { uuid: fighter.uuid, body: fighter.patient.body, modifier: sum(helplessModifiers(fighter, rules)) };
}

/** Nobody pays for aiming at a part that no target has. */
function aimOf({ aim, targets = [] }: Attempt, rules: Ruleset): BodyPart | null {
  if (!aim || targets.length === 0) return aim ?? null;
  const parts = targets.map(({ patient }) => landsOn(aim, patient, rules)).filter((part) => part !== "general");
  return parts.includes(aim) ? aim : (parts[0] ?? null);
}

function hardest(opponents: Opponent[]): number | undefined {
  const thresholds = opponents.map(({ threshold }) => threshold).filter((threshold) => threshold !== null);
  return thresholds.length > 0 ? Math.max(...thresholds) : undefined;
}
