/** What deals a wound, and the blow that it lands. A blow keeps all that it met, so that a correction meets the same again. */
import type {
  BodyPart,
  DamageType,
  HarmKind,
  Location,
  Origin,
  ProtectionType,
  Role,
  Severity,
  StrikingManoeuvre,
  Susceptibility,
} from "../ids";
import type { CarriedEffect } from "./effect";
import type { Traits } from "./patient";
import { type Ailment, canBeSecret } from "./wound";

export type Protection = Record<ProtectionType, number>;

/** One thing between a blow and the body: a worn piece, a hide or an effect. */
export interface Layer {
  name: string;
  /** Only the best of the layers that do not stack counts. */
  stacks: boolean;
  covers: Role[];
  protection: Protection;
}

/** What one layer takes off one blow, or what one effect adds to a number. */
export interface NamedAmount {
  name: string;
  value: number;
}

export interface TraitMet {
  trait: Susceptibility;
  kind: HarmKind;
  /** What it adds to the margin. */
  value: number;
}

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
  stops: NamedAmount[];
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

export const tempering = ({ met = [] }: Pick<Blow, "met">): number =>
  met.reduce((total, { value }) => total + value, 0);

/** Null for a wound that was not rolled. */
export const marginLeft = (blow: Blow): number | null =>
  blow.margin === null ? null : blow.margin + tempering(blow) - blow.absorbed + (blow.raised ?? 0);

export const meetsImmunity = ({ met }: Pick<Blow, "met">): boolean => met?.[0]?.trait === "immune";

export const isTurned = (blow: Blow): boolean => meetsImmunity(blow) || (marginLeft(blow) ?? 0) < 0;
