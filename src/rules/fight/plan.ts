/** Everything about a roll short of throwing the dice. Sheets, dialogs and the roll itself all read one plan. */
import { landsOn } from "../bodies";
import { BARE_HANDS, type Harm, type NamedAilment } from "../changes/orders";
import { strainOn } from "../goods/load";
import type { Action, BodyPart, Hand, Rating } from "../ids";
import { whyHelpless, whyUnable } from "../reading/ability";
import { amountsOn, type NamedAmount } from "../reading/effects";
import { betterHand, usualHand } from "../reading/malus";
import { isTracked } from "../reading/modes";
import { type Check, isDefence, modifiersOf, usuallyAtStake } from "../rolls/check";
import type { Opponent, Stakes, Victim } from "../rolls/exchange";
import { type Modifier, sum } from "../rolls/modifier";
import type { Risk } from "../rolls/odds";
import type { Ruleset } from "../ruleset";
import type { CarriedEffect } from "../state/effect";
import type { Refusal } from "../state/event";
import type { Patient } from "../state/patient";
import { hasHandsFull, meansOf, riposteOf } from "./equipment";
import type { Asset, Fighter } from "./fighter";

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
  /** The effects that have moved the threshold, or what is imposed. */
  shifts: NamedAmount[];
  /** What a success gives to the targets. */
  gives: CarriedEffect[];
  /** The targets who cannot defend, each with the modifier that their dodge would have had. */
  helpless: Helpless[];
  /** An attack in which no target sets a threshold: each rolls a defence, or is hit without one. */
  defended: boolean;
  /** A failure can hurt nobody, since every opponent is down. */
  harmless: boolean;
  /** An NPC attacks, and nobody has said whom. It risks nothing. */
  aimless: boolean;
  /** False for an NPC's attack on characters, and for a blow that the roller can only take. */
  rolls: boolean;
  /** The uuid of the ammunition of which it uses one. Blank if there is none. */
  spends: string;
  refusal: Refusal | null;
}

/** A defeated NPC is not counted here: it has no track, and a blow at it is still rolled against its threshold. */
export const cannotDefend = (patient: Patient, rules: Ruleset): boolean =>
  isTracked(patient) && whyHelpless(patient, rules) !== null;

/** The hand with the smaller malus, which a single click uses. */
export function handFor(fighter: Fighter, { action, item }: Attempt, rules: Ruleset): Hand {
  return betterHand({ action, twoHanded: meansOf(fighter, action, item, rules).twoHanded }, fighter.patient, rules);
}

/** Those of a user's targets that an action is about. A defence is only ever against an NPC who can still strike. */
export function targetsFor(fighter: Fighter, { action, item }: Attempt, marked: Fighter[], rules: Ruleset): Fighter[] {
  const others = marked.filter(({ uuid }) => uuid !== fighter.uuid);
  if (item?.kind === "spell" && !item.harm) return marked;
  if (!isDefence(action)) return meansOf(fighter, action, item, rules).deals ? others : [];
  return others.filter(({ threshold, patient }) => threshold !== null && !whyHelpless(patient, rules));
}

/** Someone who is down parries with nothing, so the blow meets their dodge. */
function helplessModifiers(fighter: Fighter, rules: Ruleset): Modifier[] {
  return modifiersOf({ ...meansOf(fighter, "dodge", undefined, rules), action: "dodge" }, fighter.patient, rules);
}

export function helplessVictim(fighter: Fighter, rules: Ruleset): Helpless {
  return { uuid: fighter.uuid, body: fighter.patient.body, modifier: sum(helplessModifiers(fighter, rules)) };
}

const isOwnEffect = ({ kind, rating }: Modifier): boolean => kind === "effect" && !rating;

/** Players roll everything: to them an NPC's attack is only a threshold, which these of its terms move. */
export const imposedShift = (modifiers: Modifier[]): number =>
  sum(modifiers.filter((term) => isOwnEffect(term) || ["aim", "bonus", "targets"].includes(term.kind)));

/** Nobody pays for aiming at a part that no target has. */
function aimOf({ aim, targets = [] }: Attempt, rules: Ruleset): BodyPart | null {
  if (!aim || targets.length === 0) return aim ?? null;
  const parts = targets.map(({ patient }) => landsOn(aim, patient, rules)).filter((part) => part !== "general");
  return parts.includes(aim) ? aim : (parts[0] ?? null);
}

const isHarmful = ({ amounts, statuses }: CarriedEffect): boolean =>
  statuses.length > 0 || amounts.some(({ value }) => value < 0);

/** Nobody resists a utility spell that does them no harm. One with no effects may, if it was aimed at them by name. */
function isResisted({ item, targetsAreMarked }: Attempt): boolean {
  if (item?.kind !== "spell" || item.harm) return true;
  return item.gives?.length ? item.gives.some(isHarmful) : !targetsAreMarked;
}

function whyUnequipped({ action, strain }: Check, ammunition?: { left: number }): Refusal | null {
  if (ammunition?.left === 0) return "noAmmunition";
  return action === "move" && strain === "pinned" ? "pinned" : null;
}

function hardest(opponents: Opponent[]): number | undefined {
  const thresholds = opponents.map(({ threshold }) => threshold).filter((threshold) => threshold !== null);
  return thresholds.length > 0 ? Math.max(...thresholds) : undefined;
}

/** `ordinary` is the threshold when nothing else sets one. */
export function planAttempt(fighter: Fighter, attempt: Attempt, rules: Ruleset, ordinary = rules.roll.threshold): Plan {
  const { patient } = fighter;
  const { action, bonus, ignored, answers, targets = [], hand = usualHand(patient, rules) } = attempt;
  const means = meansOf(fighter, action, attempt.item, rules);
  const { deals, ranged, ammunition, wielded } = means;
  const aim = deals && rules.locations.enabled ? aimOf(attempt, rules) : null;
  const rating = attempt.rating === undefined ? means.rating : attempt.rating;
  const check: Check = {
    items: means.items,
    twoHanded: means.twoHanded,
    gestures: means.gestures,
    shield: means.shield,
    aim,
    targets: targets.map(({ patient: { body } }) => ({ body })),
    ranged,
    extraTargets: deals && !ranged ? Math.max(0, targets.length - 1) : 0,
    action,
    hand: means.shield ? "off" : hand,
    bonus,
    ignored,
    rating,
    strain: strainOn(action, fighter, rules),
  };
  const takesBlow = answers !== undefined && !attempt.override && cannotDefend(patient, rules);
  const modifiers = takesBlow ? helplessModifiers(fighter, rules) : modifiersOf(check, patient, rules);

  const helpless = deals ? targets.filter((target) => cannotDefend(target.patient, rules)) : [];
  const opponents = targets.map((target): Opponent => {
    if (!isResisted(attempt))
      return { uuid: target.uuid, body: target.patient.body, threshold: null, harm: BARE_HANDS };
    const setsThreshold = target.threshold !== null && !helpless.includes(target) && target.uuid !== fighter.uuid;
    const threshold = setsThreshold ? (attempt.threshold ?? target.threshold) : null;
    return { uuid: target.uuid, body: target.patient.body, threshold, harm: riposteOf(target, rules) };
  });
  const dangerous = opponents.filter(({ harm }) => harm);
  const harmless = opponents.length > 0 && dangerous.length === 0;
  const aimless = deals !== null && fighter.threshold !== null && targets.length === 0;
  const stakes: Stakes = {
    roller: fighter.uuid,
    body: patient.body,
    threshold: attempt.threshold ?? answers?.threshold ?? ordinary,
    opponents,
    deals: deals && { ...deals, aim },
    atStake: !harmless && !aimless && (attempt.atStake ?? usuallyAtStake(action, ranged, rules)),
    risks: answers?.threat ?? BARE_HANDS,
  };

  const own = deals && fighter.threshold !== null ? (attempt.threshold ?? fighter.threshold) : null;
  const defended = deals !== null && opponents.length > 0 && hardest(opponents) === undefined;
  const imposing = defended && own !== null;
  const setters = imposing ? [fighter] : targets.filter((_, index) => opponents[index]?.threshold !== null);
  return {
    shifts: [
      ...(attempt.threshold === undefined ? setters.flatMap((one) => amountsOn(one.patient, "threshold")) : []),
      ...(imposing ? modifiers.filter(isOwnEffect).map(({ name = "", value }) => ({ name, value })) : []),
    ],
    gives: (attempt.item?.kind === "spell" && attempt.item.gives) || [],
    check,
    wielded,
    modifiers,
    stakes,
    people: [fighter, ...targets],
    risk: {
      victim: fighter,
      harm: dangerous.find(({ threshold }) => threshold === hardest(dangerous))?.harm ?? stakes.risks,
    },
    defended,
    harmless,
    aimless,
    threshold: hardest(dangerous) ?? hardest(opponents) ?? (defended ? own : null) ?? stakes.threshold,
    exposure: attempt.exposure ?? null,
    imposes: own === null ? null : own + imposedShift(modifiers),
    helpless: helpless.map((target) => helplessVictim(target, rules)),
    rolls: !takesBlow && !imposing,
    spends: ammunition?.stack ?? "",
    refusal: takesBlow
      ? null
      : (whyUnable(check, patient, rules) ??
        whyUnequipped(check, ammunition) ??
        (means.shield && hasHandsFull(fighter, rules) ? "handsFull" : null)),
  };
}
