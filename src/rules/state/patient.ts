import { locationOn, type Place, roleOf } from "../bodies";
import {
  CARER_LAPSES,
  type CARER_STATES,
  type DamageType,
  type Handedness,
  type HarmKind,
  isOneOf,
  type Location,
  type MarkAction,
  type MarkKind,
  type Mode,
  type Rating,
  type REGIMENS,
  type Role,
  type Susceptibility,
} from "../ids";
import type { Ruleset } from "../ruleset";
import type { Effect, Influence } from "./effect";
import type { GrowthLine } from "./growth";
import type { Moment } from "./moment";
import type { Wound } from "./wound";

/** A lasting trace. It takes no slot and outlives its wound. */
export interface Mark {
  kind: MarkKind;
  location: Location;
  /** As for a wound. */
  role: Role | "";
  name: string;
  /** The damage type of the wound that left it, which names a scar. */
  cause?: DamageType;
  /** Points of beauty that it costs. */
  beauty: number;
  recognisable: boolean;
  /** 0 or less, on each action that it `hinders`. */
  malus: number;
  hinders: MarkAction[];
  /** On a severed limb, the name of what replaces it. */
  prosthesis: string;
  /** In an order, asks for the mark to go. A patient has no such marks. */
  removed: boolean;
}

export function blankMark(kind: MarkKind, location: Location): Mark {
  return {
    kind,
    location,
    role: "",
    name: "",
    beauty: 0,
    recognisable: false,
    malus: 0,
    hinders: [],
    prosthesis: "",
    removed: false,
  };
}

export interface Regimen {
  mode: (typeof REGIMENS)[number];
  /** Good rest, as opposed to a night in a ditch. */
  comfort: boolean;
  /** The uuid of whoever gives the care; blank for anyone at hand. */
  carer: string;
  /** Keys of the ailments that the carer knows. */
  knows: string[];
  carerIs: (typeof CARER_STATES)[number];
}

/** Without its carer, rest with care is only rest. */
export const hasCare = ({ mode, carerIs }: Regimen): boolean => mode === "care" && !isOneOf(CARER_LAPSES, carerIs);

interface Casting {
  streak: number;
  /** Spells cast in `fight`, in a row or not. */
  count: number;
  fight: string;
  /** The round of `fight` at whose end the streak stops, or a world time outside a fight. */
  streakEnds: number | null;
}

export const NO_STREAK = { streak: 0, streakEnds: null };
export const NOT_CASTING: Casting = { streak: 0, count: 0, fight: "", streakEnds: null };

/** All that rules may change. */
export interface Health {
  wounds: Record<string, Wound>;
  marks: Record<string, Mark>;
  effects: Record<string, Effect>;
  growth: Record<string, GrowthLine>;
  regimen: Regimen;
  absence: Absence;
  casting: Casting;
  /** The last round of a fight whose regeneration has been counted. */
  regrowth: { fight: string; round: number };
  /** What the GM has declared. */
  fate: { dead: boolean; unconscious: boolean };
}

export interface Traits extends Record<Susceptibility, HarmKind[]> {
  bloodless: boolean;
  /** Hit points a turn. With none, any figure heals a step. */
  regeneration: number;
  /** In a round. */
  attacks: number;
}

export const NO_REGROWTH: Health["regrowth"] = { fight: "", round: 0 };

export interface Patient extends Health {
  /** Without effects, and only those that it has: `traitsOf` gives them all. */
  traits: Partial<Traits>;
  /** Effects are switched off, so only conditions count. */
  unaffected: boolean;
  /** The ratings that were removed from the rules. An effect on one counts for its replacement. */
  formerRatings: { id: Rating; replacedBy: Rating }[];
  mode: Mode;
  hitPoints: number;
  /** Without effects: `ratingOf` adds them. */
  ratings: Record<Rating, number>;
  influences: Influence[];
  /** What editing by hand has added to experience, or taken from it. `experienceOf` adds the record. */
  unrecordedExperience: number;
  handedness: Handedness;
  /** The id of a body plan. */
  body: string;
}

/** A plain loop, since every rule asks for these and `Object.values` is several times slower. */
export function valuesOf<Value>(records: Record<string, Value>, keeps?: (value: Value) => boolean): Value[] {
  const values: Value[] = [];
  for (const id in records) {
    const value = records[id];
    if (value && (!keeps || keeps(value))) values.push(value);
  }
  return values;
}

const isOpen = ({ state }: Wound): boolean => state === "open";

export function openWounds(body: Health): Wound[] {
  return valuesOf(body.wounds, isOpen);
}

export function openEntries(body: Health): [id: string, wound: Wound][] {
  return Object.entries(body.wounds).filter(([, wound]) => wound.state === "open");
}

/** Open and healed wounds: a coma, a convalescence or a fall may outlast its wound. */
export function sufferedWounds(body: Health): Wound[] {
  return valuesOf(body.wounds);
}

export const hasMark = (body: Health, id: string): boolean => Object.hasOwn(body.marks, id);

export function marksOf(body: Health): Mark[] {
  return valuesOf(body.marks);
}

/** The id of that effect. */
export const NURSED = "nursedForTheDay0";

/** Whether care does anything for a patient's wounds just now. */
export const isCaredFor = ({ regimen, effects }: Health, rules: Ruleset): boolean =>
  hasCare(regimen) && (!rules.surgery.rolledCare || Object.hasOwn(effects, NURSED));

/** Where time stopped for someone who is away. It means nothing under any other regimen. */
interface Absence {
  at: number;
  /** The fight that they were in, if any, and their place in it. */
  fight: string;
  started: number;
  ended: number;
  /** The regimen that they were under, to offer it again. */
  mode: Regimen["mode"];
  carer: string;
}

export const PRESENT: Absence = { at: 0, fight: "", started: 0, ended: 0, mode: "active", carer: "" };

export const isAway = ({ regimen }: Pick<Health, "regimen">): boolean => regimen.mode === "away";

/** The moment that a patient lives in. For someone who is away, it is still the one at which they left. */
export function ownMoment<Given extends Moment>(moment: Given, body: Health): Given {
  if (!isAway(body)) return moment;
  const { at, fight: id, started, ended } = body.absence;
  return { ...moment, now: at, fight: id ? { id, started, ended, began: at } : null };
}

/** The patient as shown, with each wound and mark on a part of their plan. It is for reading, never for saving. */
export function fitted(patient: Patient, rules: Ruleset): Patient {
  function fit<Placed extends Place>(records: Record<string, Placed>): Record<string, Placed> {
    const moved = Object.entries(records).flatMap(([id, record]) => {
      const location = locationOn(record, patient, rules);
      return location === record.location ? [] : [[id, { ...record, location, role: roleOf(record) ?? "" }] as const];
    });
    return moved.length > 0 ? { ...records, ...Object.fromEntries(moved) } : records;
  }
  return { ...patient, wounds: fit(patient.wounds), marks: fit(patient.marks) };
}
