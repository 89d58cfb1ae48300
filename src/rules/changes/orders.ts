import type { Layer, Stop } from "../armour/protection";
import type {
  BodyPart,
  Condition,
  DamageType,
  Fate,
  Limb,
  Location,
  NPC_STATES,
  Origin,
  Role,
  Severity,
  StrikingManoeuvre,
} from "../ids";
import type { TraitMet } from "../reading/traits";
import type { Healer } from "../reading/treatment";
import { atLeast } from "../severity";
import type { CarriedEffect } from "../state/effect";
import type { Mark, Regimen, Traits } from "../state/patient";
import { type Ailment, canBeSecret, type Wound } from "../state/wound";
import type { Award, Raise } from "./growth";

export interface NamedAilment {
  name: string;
  ailment: Ailment;
  /** They last until it is cured, at most. */
  effects?: CarriedEffect[];
}

/** Whatever deals a wound: a weapon, a spell, a fall. */
export interface Harm {
  /** A name for the wound itself, such as "Frostbite"; usually blank. */
  name: string;
  source: string;
  damageType: DamageType;
  origin: Origin;
  needsRitual: boolean;
  /** A curse or an ailment that players are not told of. */
  secret?: boolean;
  /** Comes off the protection that the blow meets. */
  penetration: number;
  ignoreArmour: boolean;
  aim: BodyPart | null;
  poison: NamedAilment | null;
  /** What an attack spell gives to whoever it hits. */
  effects?: CarriedEffect[];
  /** The only parts that a hazard can fall on. With none, it reaches all. */
  reaches?: Role[];
  /** An area spell, which cannot be parried. */
  area?: boolean;
  /** It comes from a ranged weapon. */
  shot?: boolean;
  /** What it is made for, if not a plain wound, and the uuid of whoever makes it. */
  manoeuvre?: StrikingManoeuvre;
  by?: string;
}

export const BARE_HANDS: Harm = {
  name: "",
  source: "",
  damageType: "blunt",
  origin: "physical",
  needsRitual: false,
  penetration: 0,
  ignoreArmour: false,
  aim: null,
  poison: null,
};

export interface Blow extends Omit<
  Harm,
  "aim" | "poison" | "effects" | "reaches" | "area" | "shot" | "manoeuvre" | "by"
> {
  type: "wound";
  severity: Severity;
  /** Before armour. Null for a wound that was not rolled. */
  margin: number | null;
  location: Location;
  /** As for a wound. */
  role: Role | "";
  /** What the location die showed, if one was thrown. */
  face: number | null;
  severed: boolean;
  /** All that protected the victim at that moment, wherever the blow fell. */
  armour: Layer[];
  /** What of it counted, and what came off the margin in the end. */
  stops: Stop[];
  absorbed: number;
  /** The victim's traits at that moment, if they had any, and those that the blow met. */
  traits?: Partial<Traits>;
  met?: TraitMet[];
  /** The worst or the best face dealt it, so it is light at least. `raised` is what that gave back. */
  sure?: boolean;
  raised?: number;
  /** It was struck to subdue, and is grave at worst. */
  gentle?: boolean;
  /** The GM has chosen its severity. */
  byHand?: boolean;
}

export function blowOf(
  harm: Harm,
  hit: Pick<Blow, "severity" | "location"> & Partial<Pick<Blow, "role" | "margin" | "face">>,
): Blow {
  const { name, source, damageType, origin, needsRitual, penetration, ignoreArmour } = harm;
  return {
    type: "wound",
    ...(harm.secret && canBeSecret(origin) && { secret: true }),
    ...(harm.manoeuvre === "subdue" && { gentle: true }),
    name,
    source,
    damageType,
    origin,
    needsRitual,
    role: "",
    penetration,
    ignoreArmour,
    armour: [],
    stops: [],
    absorbed: 0,
    margin: null,
    face: null,
    severed: false,
    ...hit,
  };
}

/** Only what was edited, so that a correction of the blow still reaches the rest. */
export interface WoundEdit extends Partial<
  Pick<Wound, "severity" | "location" | "damageType" | "origin" | "name" | "note" | "needsRitual" | "secret">
> {
  severed?: boolean;
  /** Takes away the consequences that the edited wound no longer accounts for. */
  clears?: boolean;
}

/** One thing to do to one patient. Orders are plain data: a chat card stores them, and their dice are already thrown. */
export type Order =
  | Blow
  | ({ type: "ailment" } & NamedAilment)
  /** A weapon's poison, with the victim's Vigour dice. It follows the blow that may let it in. */
  | ({ type: "poison"; dice: number } & NamedAilment)
  | Award
  | Raise
  | { type: "cast" }
  | { type: "heal"; wound: string; healer: Healer }
  /** `knows` and `magical` say which secrets the examiner can make out. */
  | { type: "examine"; wound: string; by: string; knows?: string[]; magical?: boolean }
  | { type: "reveal"; wound: string }
  | { type: "operate"; wound: string; by: string; self: boolean; success: boolean; margin: number }
  /** Days of rolled care, of which `successes` count. `name` and `img` are those of the effect that shows it. */
  | { type: "nurse"; days: number; successes: number; name: string; img: string }
  /** Addressed to the brewer. The dose is an item, which follows the card. */
  | { type: "brew"; name: string; cures: string; success: boolean }
  | { type: "firstAid"; by: string; failed?: boolean }
  | { type: "manaPotion"; name: string; steps: number }
  | { type: "antidote"; name: string; cures: string }
  | { type: "prosthesis"; name: string; limb: Limb }
  | { type: "ritual"; wound: string }
  | { type: "effect"; effects: CarriedEffect[] }
  | { type: "endEffect"; id: string }
  | { type: "condition"; id: Condition; active: boolean; by?: string }
  /** `item` and `name` are those of the weapon that a disarm is after. */
  | {
      type: "manoeuvre";
      id: Exclude<StrikingManoeuvre, "subdue">;
      margin: number;
      by: string;
      item: string;
      name: string;
    }
  /** The roll that was helped has been made. */
  | { type: "useHelp" }
  | { type: "recharge"; item: string; name: string; rounds: number }
  | { type: "breather" }
  /** A loss if it is negative. */
  | { type: "hitPoints"; change: number }
  | { type: "npcState"; state: (typeof NPC_STATES)[number] }
  /** `answersDeath`: the GM was asked for it, because a wound had run out of time. */
  | { type: "fate"; fate: Fate; answersDeath?: boolean }
  | { type: "edit"; wound: string; edit: WoundEdit }
  | { type: "close"; wound: string }
  /**
   * Adds or rewrites a mark. One that a wound leaves has that wound's id, and `ofWound`.
   * `edited` names the fields that change, when the mark exists already.
   */
  | { type: "mark"; id: string; mark: Mark; ofWound?: boolean; edited?: string[] }
  | { type: "regimen"; regimen: Regimen; carerName?: string };

export type OrderOf<Type extends Order["type"]> = Extract<Order, { type: Type }>;

/** An ailment given by hand, at a severity of the giver's choosing and with no Vigour roll. */
export function ailmentOrder({ ailment, ...named }: NamedAilment, severity: Severity): OrderOf<"ailment"> {
  const ceiling = atLeast(ailment.ceiling, severity) ? ailment.ceiling : severity;
  return { type: "ailment", ...named, ailment: { ...ailment, severity, ceiling } };
}
