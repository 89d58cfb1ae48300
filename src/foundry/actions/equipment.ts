/** What an actor's items bring to a roll. */
import { ARMS, BARE_HANDS, isUseless, type Action, type Check, type Harm } from "../../rules";
import type { Person } from "../documents/actor";
import { itemsOf } from "../documents/item";
import { activeRules } from "../settings";

type Weapon = Item.OfType<"weapon">;

/** The best weapon that the actor can hold. Only a melee weapon parries, and one is preferred for an attack. */
function readyWeapon(actor: Person, use: "attack" | "parry"): Weapon | undefined {
  const oneArmed = ARMS.some((arm) => isUseless(arm, actor.system.patient, activeRules()));
  const held = itemsOf(actor, "weapon").filter(
    ({ system }) => system.equipped && (use === "attack" || !system.ranged) && !(system.twoHanded && oneArmed),
  );
  return held.sort((a, b) => Number(a.system.ranged) - Number(b.system.ranged) || b.system[use] - a.system[use])[0];
}

/** What someone strikes back with in melee. */
export function riposteOf(actor: Person): Harm {
  const weapon = readyWeapon(actor, "attack");
  return signedBy(actor, weapon && !weapon.system.ranged ? weapon.system.harm : BARE_HANDS);
}

export function signedBy(actor: Person, harm: Harm): Harm {
  return { ...harm, source: [actor.displayName, harm.source].filter(Boolean).join(" · ") };
}

export interface Means extends Pick<Check, "rating" | "items" | "twoHanded" | "gestures"> {
  harm: Harm;
  ranged: boolean;
}

export function meansOf(actor: Person, action: Action, item: Item.Implementation | undefined): Means {
  const means: Means & { items: NonNullable<Check["items"]> } = { items: [], harm: BARE_HANDS, ranged: false };
  if (item?.isOfType("skill") || item?.isOfType("spell"))
    means.items.push({ name: item.name, bonus: item.system.bonus });
  if (item?.isOfType("skill")) means.rating = item.system.rating ?? undefined;
  if (item?.isOfType("spell"))
    Object.assign(means, { harm: item.system.harm, gestures: item.system.gestures, ranged: true });

  if (action === "attack" || action === "parry") {
    const weapon = item?.isOfType("weapon") ? item : readyWeapon(actor, action);
    if (weapon) {
      const { harm, twoHanded, ranged } = weapon.system;
      means.items.push({ name: weapon.name, bonus: weapon.system[action] });
      Object.assign(means, { harm, twoHanded, ranged });
    }
  }
  if (action === "parry" || action === "dodge") {
    const worn = itemsOf(actor, "armour").filter(({ system }) => system.equipped);
    means.items.push(...worn.map(({ name, system }) => ({ name, bonus: system[action] })));
  }
  return means;
}
