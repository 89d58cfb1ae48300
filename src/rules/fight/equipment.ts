/** What a fighter's items bring to a roll. */
import { BARE_HANDS, type Harm } from "../changes/orders";
import type { Action } from "../ids";
import { whyHelpless } from "../reading/ability";
import { isOneArmed } from "../reading/hands";
import { isDefence, isStrike, type Check } from "../rolls/check";
import type { Ruleset } from "../ruleset";
import type { Asset, Fighter, Weapon } from "./fighter";

export interface Means extends Pick<Check, "rating" | "items" | "twoHanded" | "gestures"> {
  /** What a success deals; null when the action is no attack. */
  deals: Harm | null;
  ranged: boolean;
}

/** The best weapon that the fighter can hold. Only a melee weapon parries, and one is preferred for an attack. */
function readyWeapon({ equipped, patient }: Fighter, use: "attack" | "parry", rules: Ruleset): Weapon | undefined {
  const oneArmed = isOneArmed(patient, rules);
  return equipped
    .filter((item) => item.kind === "weapon")
    .filter(({ ranged, twoHanded }) => (use === "attack" || !ranged) && !(twoHanded && oneArmed))
    .sort((a, b) => Number(a.ranged) - Number(b.ranged) || b[use] - a[use])[0];
}

/** A wound remembers who dealt it, and with what. */
function dealtBy({ name }: Fighter, harm: Harm): Harm {
  return { ...harm, source: [name, harm.source].filter(Boolean).join(" · ") };
}

/** What someone strikes back with in melee. Null for someone who is down. */
export function riposteOf(fighter: Fighter, rules: Ruleset): Harm | null {
  if (whyHelpless(fighter.patient, rules)) return null;
  const weapon = readyWeapon(fighter, "attack", rules);
  return dealtBy(fighter, weapon && !weapon.ranged ? weapon.harm : BARE_HANDS);
}

/** `chosen` is the item that was clicked. Without a weapon there, an attack or a parry takes the best at hand. */
export function meansOf(fighter: Fighter, action: Action, chosen: Asset | undefined, rules: Ruleset): Means {
  const skill = chosen?.kind === "skill" ? chosen : undefined;
  const spell = chosen?.kind === "spell" ? chosen : undefined;
  const items = [skill, spell].flatMap((item) => (item ? { name: item.name, bonus: item.bonus } : []));

  let weapon: Weapon | undefined;
  if (action === "attack" || action === "parry") {
    weapon = chosen?.kind === "weapon" ? chosen : readyWeapon(fighter, action, rules);
    if (weapon) items.push({ name: weapon.name, bonus: weapon[action] });
  }
  if (isDefence(action)) {
    const worn = fighter.equipped.filter((item) => item.kind === "armour");
    items.push(...worn.map((piece) => ({ name: piece.name, bonus: piece[action] })));
  }

  const harm = weapon?.harm ?? spell?.harm;
  const attacks = isStrike(action) || (action === "cast" && Boolean(harm));
  return {
    items,
    rating: skill?.rating ?? undefined,
    twoHanded: weapon?.twoHanded,
    gestures: spell?.gestures,
    ranged: weapon?.ranged ?? spell !== undefined,
    deals: attacks ? dealtBy(fighter, harm ?? BARE_HANDS) : null,
  };
}
