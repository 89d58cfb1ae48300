/** What a fighter's items bring to a roll. */
import { piecesOn } from "../armour/protection";
import { type Action, isDefence, isStrike, type StrikingManoeuvre } from "../ids";
import { whyHelpless, whyUnable } from "../reading/ability";
import { type Check, modifiersOf } from "../reading/check";
import type { Armament, Armour, Asset, Fighter, Spell, Weapon } from "../reading/fighter";
import { isOneArmed } from "../reading/hindrance";
import { betterHand, type Effort, totalMalus } from "../reading/malus";
import type { Modifier } from "../rolls/modifier";
import type { Ruleset } from "../ruleset";
import { byFigures } from "../same";
import { BARE_HANDS, type Harm } from "../state/blow";
import { rechargeId } from "../state/conditions";
import { type Gap, reaches } from "./reach";

export interface Means extends Pick<Check, "rating" | "items" | "twoHanded" | "gestures" | "shield"> {
  /** What a success deals; null when the action is no attack. */
  deals: Harm | null;
  /** A shot or a spell. */
  ranged: boolean;
  /** The name of the weapon or the shield in use. */
  wielded?: string;
  /** The weapon or the spell that is used, unless it only parries. */
  armament?: Weapon | Spell;
  ammunition?: Weapon["ammunition"];
}

/** What narrows the choice of a weapon. */
export interface Occasion {
  /** To each target. */
  gaps?: Gap[];
  manoeuvre?: StrikingManoeuvre;
  shieldOnly?: boolean;
}

export const isRecharging = ({ patient }: Fighter, { id, recharge }: Armament): boolean =>
  Boolean(recharge) && rechargeId(id ?? "") in patient.effects;

const isSpent = (fighter: Fighter, weapon: Weapon): boolean =>
  weapon.ammunition?.left === 0 || isRecharging(fighter, weapon);

function heldWeapons({ equipped, patient }: Fighter, rules: Ruleset): Weapon[] {
  const oneArmed = isOneArmed(patient, rules);
  return equipped.filter((item) => item.kind === "weapon").filter(({ twoHanded }) => !(twoHanded && oneArmed));
}

/** Of those that reach and are ready: the one that the fighter has chosen, else the best, and a blade before a bow. */
export function attackingWeapon(
  fighter: Fighter,
  rules: Ruleset,
  { gaps = [], manoeuvre }: Occasion = {},
): Weapon | undefined {
  const ranks = (weapon: Weapon): number[] =>
    [
      !gaps.every((gap) => reaches(weapon, gap)),
      isSpent(fighter, weapon),
      !fighter.prefers || weapon.id !== fighter.prefers,
      weapon.harm.manoeuvre !== undefined && weapon.harm.manoeuvre !== manoeuvre,
      weapon.ranged,
      fighter.threshold === null ? 0 : -(weapon.thresholdShift ?? 0),
      -weapon.attack,
    ].map(Number);
  const weapons = heldWeapons(fighter, rules).filter(({ ranged }) => !manoeuvre || !ranged);
  if (weapons.length < 2) return weapons[0];
  return weapons.sort((a, b) => byFigures(ranks(a), ranks(b)))[0];
}

const parryingWeapon = (fighter: Fighter, rules: Ruleset): Weapon | undefined =>
  heldWeapons(fighter, rules)
    .filter(({ ranged }) => !ranged)
    .sort((a, b) => b.parry - a.parry)[0];

/** Someone whose weapon takes both hands has none left for a shield. */
export const hasHandsFull = (fighter: Fighter, rules: Ruleset): boolean =>
  attackingWeapon(fighter, rules)?.twoHanded ?? false;

export const shieldOf = (fighter: Fighter): Armour | undefined =>
  piecesOn(fighter).find(({ slot }) => slot === "shield");

/** A blow that is struck back needs no time to recharge, and is meant to wound. */
const isPlain = ({ recharge, harm }: Weapon | Spell): boolean =>
  !recharge && harm !== null && !harm.manoeuvre && !harm.area;

/** What someone strikes back with in melee. Null for someone who is down. */
export function riposteOf(fighter: Fighter, rules: Ruleset): Harm | null {
  if (whyHelpless(fighter.patient, rules)) return null;
  const equipped = fighter.equipped.filter((item) => item.kind === "weapon" && !item.ranged && isPlain(item));
  const { uuid, name, patient, threshold, prefers } = fighter;
  const weapon = attackingWeapon({ uuid, name, patient, threshold, prefers, equipped }, rules);
  return dealtBy(fighter, weapon?.harm ?? BARE_HANDS);
}

/** What someone strikes back with across a gap. Null if nothing of theirs carries that far. */
export function replyAcross(fighter: Fighter, gap: Gap, rules: Ruleset): Harm | null {
  if (gap.inContact || whyHelpless(fighter.patient, rules)) return riposteOf(fighter, rules);
  const shot = [
    ...heldWeapons(fighter, rules).filter((weapon) => !isSpent(fighter, weapon)),
    ...(fighter.spells ?? []),
  ].find((one) => isPlain(one) && reaches({ ranged: true, ...one }, gap));
  return shot?.harm ? dealtBy(fighter, shot.harm) : null;
}

/** A blow to subdue is struck with the flat or the pommel, which carries nothing. */
function madeFor(manoeuvre: StrikingManoeuvre | undefined, harm: Harm, { uuid: by }: Fighter): Harm {
  if (!manoeuvre) return harm;
  return {
    ...BARE_HANDS,
    source: harm.source,
    ...(harm.shot && { shot: true }),
    manoeuvre,
    ...(manoeuvre !== "subdue" && { by }),
  };
}

/** Unless a weapon or a shield was `clicked`, an attack or a parry takes the best at hand. */
export function meansOf(
  fighter: Fighter,
  action: Action,
  clicked: Asset | undefined,
  rules: Ruleset,
  occasion: Occasion = {},
): Means {
  // A manoeuvre is made in melee. Only a weapon that is made for one, such as a web, carries it further.
  const isFromAfar =
    clicked?.kind === "spell" || (clicked?.kind === "weapon" && clicked.ranged && !clicked.harm.manoeuvre);
  const chosen = occasion.manoeuvre && isFromAfar ? undefined : clicked;
  const skill = chosen?.kind === "skill" ? chosen : undefined;
  const spell = chosen?.kind === "spell" ? chosen : undefined;
  const known = skill ?? spell;
  const items = known ? [{ name: known.name, bonus: known.bonus }] : [];
  let weapon = chosen?.kind === "weapon" && (action === "attack" || action === "parry") ? chosen : undefined;
  let shield: Armour | undefined;
  if (action === "attack") weapon ??= attackingWeapon(fighter, rules, occasion);
  if (action === "parry" && !weapon) {
    weapon = parryingWeapon(fighter, rules);
    const raised = chosen?.kind === "armour" && chosen.slot === "shield" ? chosen : undefined;
    shield = raised ?? (occasion.shieldOnly ? shieldOf(fighter) : betterShield(fighter, weapon, rules));
    if (shield) weapon = undefined;
  }
  if (shield) items.push({ name: shield.name, bonus: shield.parry });
  if (weapon) items.push({ name: weapon.name, bonus: action === "parry" ? weapon.parry : weapon.attack });
  if (isDefence(action)) {
    const worn = piecesOn(fighter).filter(({ slot }) => action === "dodge" || slot !== "shield");
    items.push(...worn.map((piece) => ({ name: piece.name, bonus: piece[action] })));
  }
  const harm = weapon?.ranged ? { ...weapon.harm, shot: true } : (weapon?.harm ?? spell?.harm);
  const attacks = isStrike(action) || (action === "cast" && Boolean(harm));
  const manoeuvre = occasion.manoeuvre ?? (rules.additions.manoeuvres ? harm?.manoeuvre : undefined);
  const { manoeuvre: _usual, ...plain } = harm ?? BARE_HANDS;
  return {
    items,
    wielded: (shield ?? weapon)?.name,
    armament: action === "parry" ? undefined : (weapon ?? spell),
    rating: skill?.rating ?? undefined,
    twoHanded: weapon?.twoHanded,
    ammunition: action === "attack" ? weapon?.ammunition : undefined,
    shield: shield !== undefined,
    gestures: spell?.gestures,
    ranged: weapon?.ranged ?? spell !== undefined,
    deals: attacks ? dealtBy(fighter, madeFor(manoeuvre, plain, fighter)) : null,
  };
}

/** The terms of an action that is made with whatever is at hand. */
export const usualModifiers = (fighter: Fighter, action: Action, rules: Ruleset): Modifier[] =>
  modifiersOf({ ...meansOf(fighter, action, undefined, rules), action }, fighter.patient, rules);

/** The shield that is worn, if it parries better than the weapon does, wounds counted. */
function betterShield(fighter: Fighter, weapon: Weapon | undefined, rules: Ruleset): Armour | undefined {
  const { patient } = fighter;
  const shield = shieldOf(fighter);
  if (!shield || hasHandsFull(fighter, rules)) return undefined;
  const worth = (bonus: number, effort: Effort): number =>
    whyUnable(effort, patient, rules) ? -Infinity : bonus + totalMalus(effort, patient, rules);
  const armed: Effort = { action: "parry", twoHanded: weapon?.twoHanded };
  const withWeapon = worth(weapon?.parry ?? 0, { ...armed, hand: betterHand(armed, patient, rules) });
  return worth(shield.parry, { action: "parry", hand: "off", shield: true }) > withWeapon ? shield : undefined;
}

/** A wound remembers who dealt it, and with what. Someone nameless is not given away by their weapon either. */
function dealtBy({ name }: Fighter, harm: Harm): Harm {
  return { ...harm, source: name && harm.source ? `${name} · ${harm.source}` : name };
}
