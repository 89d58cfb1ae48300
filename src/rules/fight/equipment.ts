/** What a fighter's items bring to a roll. */
import { piecesOn } from "../armour/protection";
import { BARE_HANDS, type Harm } from "../changes/orders";
import type { Action } from "../ids";
import { whyHelpless, whyUnable } from "../reading/ability";
import { isOneArmed } from "../reading/hindrance";
import { betterHand, type Effort, totalMalus } from "../reading/malus";
import { type Check, isDefence, isStrike } from "../rolls/check";
import type { Ruleset } from "../ruleset";
import type { Armour, Asset, Fighter, Weapon } from "./fighter";

interface Means extends Pick<Check, "rating" | "items" | "twoHanded" | "gestures" | "shield"> {
  /** What a success deals; null when the action is no attack. */
  deals: Harm | null;
  ranged: boolean;
  /** The name of the weapon or the shield in use. */
  wielded?: string;
  ammunition?: Weapon["ammunition"];
}

const isEmpty = ({ ammunition }: Weapon): number => Number(ammunition?.left === 0);

/** The best weapon that the fighter can hold. Only a melee weapon parries, and one is preferred for an attack. */
function readyWeapon({ equipped, patient }: Fighter, use: "attack" | "parry", rules: Ruleset): Weapon | undefined {
  const oneArmed = isOneArmed(patient, rules);
  return equipped
    .filter((item) => item.kind === "weapon")
    .filter(({ ranged, twoHanded }) => (use === "attack" || !ranged) && !(twoHanded && oneArmed))
    .sort((a, b) => Number(a.ranged) - Number(b.ranged) || isEmpty(a) - isEmpty(b) || b[use] - a[use])[0];
}

/** Someone whose weapon takes both hands has none left for a shield. */
export const hasHandsFull = (fighter: Fighter, rules: Ruleset): boolean =>
  readyWeapon(fighter, "attack", rules)?.twoHanded ?? false;

/** The shield that is worn, if it parries better than the weapon does, wounds counted. */
function betterShield(fighter: Fighter, weapon: Weapon | undefined, rules: Ruleset): Armour | undefined {
  const { patient } = fighter;
  const shield = piecesOn(fighter).find(({ slot }) => slot === "shield");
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

/** What someone strikes back with in melee. Null for someone who is down. */
export function riposteOf(fighter: Fighter, rules: Ruleset): Harm | null {
  if (whyHelpless(fighter.patient, rules)) return null;
  const weapon = readyWeapon(fighter, "attack", rules);
  return dealtBy(fighter, weapon && !weapon.ranged ? weapon.harm : BARE_HANDS);
}

/** `chosen` is the item that was clicked. Without a weapon or a shield there, an attack or a parry takes the best at hand. */
export function meansOf(fighter: Fighter, action: Action, chosen: Asset | undefined, rules: Ruleset): Means {
  const skill = chosen?.kind === "skill" ? chosen : undefined;
  const spell = chosen?.kind === "spell" ? chosen : undefined;
  const known = skill ?? spell;
  const items = known ? [{ name: known.name, bonus: known.bonus }] : [];

  let weapon: Weapon | undefined;
  let shield: Armour | undefined;
  if (action === "attack" || action === "parry") {
    weapon = chosen?.kind === "weapon" ? chosen : readyWeapon(fighter, action, rules);
    if (action === "parry" && chosen?.kind !== "weapon")
      shield = chosen?.kind === "armour" && chosen.slot === "shield" ? chosen : betterShield(fighter, weapon, rules);
    if (shield) {
      weapon = undefined;
      items.push({ name: shield.name, bonus: shield.parry });
    }
    if (weapon) items.push({ name: weapon.name, bonus: weapon[action] });
  }
  if (isDefence(action)) {
    const worn = piecesOn(fighter).filter(({ slot }) => action === "dodge" || slot !== "shield");
    items.push(...worn.map((piece) => ({ name: piece.name, bonus: piece[action] })));
  }

  const harm = weapon?.harm ?? spell?.harm;
  const attacks = isStrike(action) || (action === "cast" && Boolean(harm));
  return {
    items,
    wielded: (shield ?? weapon)?.name,
    rating: skill?.rating ?? undefined,
    twoHanded: weapon?.twoHanded,
    ammunition: action === "attack" ? weapon?.ammunition : undefined,
    shield: shield !== undefined,
    gestures: spell?.gestures,
    ranged: weapon?.ranged ?? spell !== undefined,
    deals: attacks ? dealtBy(fighter, harm ?? BARE_HANDS) : null,
  };
}
