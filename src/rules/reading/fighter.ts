/** Someone who rolls or is rolled against, as plain data. */
import type { Rating, Role, Slot } from "../ids";
import { sum } from "../rolls/modifier";
import type { Ruleset } from "../ruleset";
import type { Harm, Protection } from "../state/blow";
import type { CarriedEffect, EffectTarget } from "../state/effect";
import type { Patient } from "../state/patient";
import { actionBonus, ratingOf, totalOn } from "./effects";
import { totalMalus } from "./malus";
import { type Load, loadModifiers, strainOf } from "./movement";

/** What weapons and spells have in common. */
export interface Armament {
  /** That of its item. */
  id?: string;
  /** In metres. Left out, a melee weapon reaches those in contact, and anything else carries any distance. */
  range?: number;
  /** Added to the threshold of an NPC who attacks with it. */
  thresholdShift?: number;
  /** The rounds before it can be used again. */
  recharge?: number;
}

export interface Weapon extends Armament {
  kind: "weapon";
  /** It is part of its bearer, who cannot drop it. */
  natural?: boolean;
  name: string;
  attack: number;
  parry: number;
  ranged: boolean;
  twoHanded: boolean;
  /** Left out if it needs none. `stack` is the uuid of the item that the next shot comes from. */
  ammunition?: { stack: string; left: number };
  harm: Harm;
}

export interface Armour {
  kind: "armour";
  name: string;
  slot: Slot;
  covers: Role[];
  protection: Protection;
  /** A shield adds this only to the parries that are made with it. */
  parry: number;
  dodge: number;
}

export interface Skill {
  kind: "skill";
  name: string;
  /** Null for the usual rating of the action. */
  rating: Rating | null;
  bonus: number;
}

export interface Spell extends Armament {
  kind: "spell";
  name: string;
  bonus: number;
  gestures: boolean;
  /** Null for a spell that is no attack. */
  harm: Harm | null;
  /** What a spell that is no attack gives to its targets, or to its caster if it has none. */
  gives?: CarriedEffect[];
}

/** An item that can bear on a roll. */
export type Asset = Weapon | Armour | Skill | Spell;

export interface Fighter {
  /** Orders and challenges are addressed to this. */
  uuid: string;
  name: string;
  patient: Patient;
  /** What it takes to hit an NPC or to defend against it. Null for a character, who rolls instead. */
  threshold: number | null;
  /** What is held or worn just now, in the order that it was put on. */
  equipped: readonly Asset[];
  /** The id of the weapon that they attack with whenever it will do. */
  prefers?: string;
  /** With which they can strike back from afar. */
  spells?: readonly Spell[];
  /** Left out for someone who carries nothing. */
  load?: Load;
}

/** A threshold and a load come with their effects already counted, so they follow those that have started or ended. */
export function withPatient<One extends Fighter>(fighter: One, patient: Patient): One {
  const { threshold, load, patient: before } = fighter;
  if (Object.keys(before.effects).length + Object.keys(patient.effects).length === 0) return { ...fighter, patient };
  const gain = (target: EffectTarget): number => totalOn(patient, target) - totalOn(before, target);
  return {
    ...fighter,
    patient,
    threshold: threshold === null ? null : threshold + gain("threshold"),
    load: load && { ...load, carry: load.carry + gain("movement.carry"), shift: load.shift + gain("movement.shift") },
  };
}

/** What is added to the ruleset's dice for initiative. */
export function initiativeOf(patient: Patient, rules: Ruleset, load?: Load): number {
  const burden = sum(loadModifiers(strainOf({ patient, load }, rules), rules));
  return (
    ratingOf(patient, rules.reads.initiative) +
    actionBonus(patient, "move") +
    totalMalus({ action: "move" }, patient, rules) +
    burden
  );
}
