/** What a roll is up against: who sets its threshold, who can strike back, and what the ground adds. */
import { type Action, isDefence } from "../ids";
import { whyHelpless, whyUnable } from "../reading/ability";
import { amountsOn } from "../reading/effects";
import type { Fighter } from "../reading/fighter";
import { usualHand } from "../reading/malus";
import { isTracked } from "../reading/modes";
import type { Opponent } from "../rolls/exchange";
import { type Modifier, sum } from "../rolls/modifier";
import type { Ruleset } from "../ruleset";
import { BARE_HANDS, type Harm } from "../state/blow";
import { hasCondition } from "../state/conditions";
import type { CarriedEffect } from "../state/effect";
import type { Refusal } from "../state/event";
import type { Patient } from "../state/patient";
import { hasHandsFull, type Means, replyAcross, riposteOf, shieldOf } from "./equipment";
import type { Attempt } from "./plan";
import { foesInContact, type Gap, gapBetween, isLongShot, reaches } from "./reach";
import { attackTerms, defenceTerms } from "./thresholds";

/** A defeated NPC is not counted here: it has no track, and a blow at it is still rolled against its threshold. */
export function cannotDefend(patient: Patient, rules: Ruleset): boolean {
  const why = whyHelpless(patient, rules);
  return why !== null && (isTracked(patient) || why === "asleep");
}

/** Someone who is held cannot dodge, and some blows cannot be parried. */
export function cannotMeet(fighter: Fighter, { area, shot }: Harm, rules: Ruleset): boolean {
  const { patient } = fighter;
  if (cannotDefend(patient, rules)) return true;
  if (!hasCondition(patient, "held")) return false;
  const hasShield = shieldOf(fighter) !== undefined && !hasHandsFull(fighter, rules);
  if (area || (shot && rules.reach.shieldsOnly && !hasShield)) return true;
  return whyUnable({ action: "parry", hand: usualHand(patient, rules) }, patient, rules) !== null;
}

const isHarmful = ({ amounts, statuses }: CarriedEffect): boolean =>
  statuses.some((status) => !["guarding", "helped", "covered"].includes(status)) ||
  amounts.some(({ value }) => value < 0);

/** Nobody resists a utility spell that does them no harm. One with no effects may, if it was aimed at them by name. */
function isResisted({ item, targetsAreMarked }: Attempt): boolean {
  if (item?.kind !== "spell" || item.harm) return true;
  return item.gives?.length ? item.gives.some(isHarmful) : !targetsAreMarked;
}

interface Opposition {
  opponents: Opponent[];
  /** The targets who cannot defend. */
  helpless: Fighter[];
  /** What has moved the opponents' thresholds. */
  shifts: Modifier[];
  /** What a foe in contact strikes with, if a shot or a spell leaves its maker open. */
  pressing: Harm | null;
}

export function oppositionTo(fighter: Fighter, attempt: Attempt, { deals, ranged }: Means, rules: Ruleset): Opposition {
  const { targets = [], ground, action } = attempt;
  const helpless = deals ? targets.filter((target) => cannotDefend(target.patient, rules)) : [];
  const isFromAfar = deals !== null && ranged && rules.reach.risksShots;
  const [presser] = isFromAfar ? foesInContact(fighter, ground, rules) : [];
  const pressing = presser ? riposteOf(presser, rules) : null;
  const shifts: Modifier[] = [];
  const opponents = targets.map((target): Opponent => {
    const { uuid, patient } = target;
    if (!isResisted(attempt)) return { uuid, body: patient.body, threshold: null, harm: BARE_HANDS };
    const reply = isFromAfar && (replyAcross(target, gapBetween(fighter, target, ground, rules), rules) ?? pressing);
    const harm = reply || (isFromAfar && !attempt.atStake ? null : riposteOf(target, rules));
    const opponent = { uuid, body: patient.body, harm };
    if (target.threshold === null || helpless.includes(target) || uuid === fighter.uuid)
      return { ...opponent, threshold: null };
    if (attempt.threshold !== undefined) return { ...opponent, threshold: attempt.threshold };
    const terms = deals ? defenceTerms(target, rules, deals) : isDefence(action) ? attackTerms(target, rules) : [];
    shifts.push(...[...ownShifts(target), ...terms].map((term) => ({ ...term, of: uuid })));
    return { ...opponent, threshold: target.threshold + sum(terms) };
  });
  return { opponents, helpless, shifts, pressing };
}

/** The effects that are already counted in an NPC's threshold. */
export const ownShifts = ({ patient }: Fighter): Modifier[] =>
  amountsOn(patient, "threshold").map((amount) => ({ kind: "effect", ...amount }));

/** What distance and foes in contact do to a shot. Only a map can tell. */
export function shotTerms(
  fighter: Fighter,
  { ground }: Attempt,
  { deals, armament }: Means,
  gaps: Gap[],
  rules: Ruleset,
): Modifier[] {
  if (!deals?.shot || !ground) return [];
  const isPressed = foesInContact(fighter, ground, rules).some(
    ({ uuid }) => typeof ground.gaps[uuid]?.metres === "number",
  );
  return [
    { kind: "longShot", value: gaps.some((gap) => isLongShot(armament?.range, gap)) ? rules.reach.longShot : 0 },
    { kind: "pressed", value: isPressed ? rules.reach.pressed : 0 },
  ];
}

/** With no map the distant are out of reach under any rules, since someone has said that they are. */
export function whyOutOfRange({ deals, ranged, armament }: Means, gaps: Gap[], rules: Ruleset): Refusal | null {
  const counted = deals || armament ? gaps.filter(({ metres }) => metres === null || rules.reach.refuses) : [];
  if (counted.every((gap) => reaches({ ranged, range: armament?.range }, gap))) return null;
  return ranged ? "outOfRange" : "outOfReach";
}

/** Whether a failure wounds the roller, unless they say otherwise. By the book, every attack does. */
export function usuallyAtStake(action: Action, { deals, ranged }: Means, isAnswered: boolean, rules: Ruleset): boolean {
  if (!deals) return isDefence(action);
  return rules.roll.failedAttackWounds && (!ranged || !rules.additions.reach || (rules.reach.risksShots && isAnswered));
}
