import { limbOf } from "../anatomy";
import type { Place } from "../bodies";
import type { AILMENT_ORIGINS, DamageType, Location, Origin, Role, Severity } from "../ids";

/** What a disease or a poison does. A wound keeps a copy, so it outlives the item that it came from. */
export interface Ailment {
  /** The same in every copy and every language; blank on a wound that is no ailment. */
  key: string;
  origin: (typeof AILMENT_ORIGINS)[number];
  threshold: number;
  severity: Severity;
  ceiling: Severity;
  /** Hours between Vigour rolls while untreated; 0 if it never worsens. */
  worsenHours: number;
  /** Days for a step of healing with no treatment; 0 if it does not pass by itself. */
  passDays: number;
  /** The way to treat it is common knowledge: any care will do. */
  method: boolean;
  /** Whoever catches it is not told what it is. */
  secret: boolean;
}

export const NO_AILMENT: Ailment = {
  key: "",
  origin: "disease",
  threshold: 11,
  severity: "light",
  ceiling: "light",
  worsenHours: 0,
  passDays: 0,
  method: false,
  secret: false,
};
export const INFECTION = "infection";

export const WOUND_STATES = ["open", "healed"] as const;

export const HISTORY_EVENTS = [
  "inflicted",
  "worsened",
  "infected",
  "time",
  "magic",
  "potion",
  "faded",
  "examined",
  "firstAid",
  "operation",
  "remedy",
  "ritual",
  "edited",
] as const;

export interface HistoryLine {
  at: number;
  event: (typeof HISTORY_EVENTS)[number];
  /** What the wound was after the event; null once gone. */
  severity: Severity | null;
  by: string;
}

/**
 * A wound carries its own consequences: the fall, the deadline, the coma.
 * Times are world seconds, and always deadlines or starting points: an idle clock has nothing to write.
 */
export interface Wound {
  state: (typeof WOUND_STATES)[number];
  severity: Severity;
  /** The part that was struck. It stays when its bearer changes body plans: see `locationOn`. */
  location: Location;
  /** Blank when it is the usual role of that part. */
  role: Role | "";
  damageType: DamageType;
  origin: Origin;
  name: string;
  /** Who or what dealt it. */
  source: string;
  note: string;
  /** The worst it has been: a limb stays useless until its critical wound is wholly healed. */
  worst: Severity;
  /** Hit points that it costs an NPC who has them. */
  damage: number;

  /** It filled a row or defeated an NPC, and its bearer has not been back since. */
  felled: boolean;
  /** It faded while its bearer was out, and still holds its slot until the fight ends. */
  lingers: boolean;

  /** The fight whose rounds the next three deadlines count; blank when they are world times. */
  fight: string;
  fadesAt: number | null;
  hindersUntil: number | null;
  stunsUntil: number | null;

  /** The share of the current step of healing that was done at the time `since`. */
  progress: number;
  since: number;
  tended: boolean;
  examined: boolean;
  needsRitual: boolean;
  /** It began as a secret, which players only learn once it is `revealed`. */
  secret: boolean;
  revealed: boolean;
  /** The severities at which a surgeon has had a try. */
  operated: Severity[];
  /** Where care is rolled, the end of the days that have had their roll. */
  nursedUntil: number | null;
  locks: { healer: string; until: number }[];

  ailment: Ailment;
  remedied: boolean;
  worsensAt: number | null;

  dyingAt: number | null;
  /** The deadline has passed, and the GM has been asked. */
  dyingAsked: boolean;
  comaSince: number | null;
  comaRollAt: number | null;
  /** Seconds of convalescence that were owed at the time `restSince`. */
  restOwed: number;
  restSince: number;

  history: HistoryLine[];
}

/** The fields that hold a point in time, or null. The compiler checks that `NO_DEADLINES` lists them all. */
type Deadline = { [Key in keyof Wound]: null extends Wound[Key] ? Key : never }[keyof Wound];

/** The deadlines that count turns in a fight, and world time outside one. */
export const NO_TURN_TIMERS = { fadesAt: null, hindersUntil: null, stunsUntil: null } as const;
export const NOT_DYING = { dyingAt: null, dyingAsked: false } as const;
export const NO_COMA = { comaSince: null, comaRollAt: null } as const;

const NO_DEADLINES = {
  ...NO_TURN_TIMERS,
  ...NOT_DYING,
  ...NO_COMA,
  worsensAt: null,
  nursedUntil: null,
} satisfies Record<Deadline, null> & Partial<Wound>;

const keysOf = <Key extends string>(fields: Record<Key, unknown>): Key[] => Object.keys(fields) as Key[];

export const TURN_TIMERS = keysOf(NO_TURN_TIMERS);
export const hasTurnTimers = (wound: Wound): boolean => TURN_TIMERS.some((timer) => wound[timer] !== null);

/** The deadlines of a wound that are world times just now. */
export function clockDeadlines(wound: Wound): Deadline[] {
  const deadlines = keysOf(NO_DEADLINES).filter((key) => key !== "dyingAsked");
  return deadlines.filter((key) => !(wound.fight && key in NO_TURN_TIMERS));
}

export function blankWound(severity: Severity, now: number): Wound {
  return {
    state: "open",
    severity,
    location: "general",
    role: "",
    damageType: "blunt",
    origin: "physical",
    name: "",
    source: "",
    note: "",
    worst: severity,
    damage: 0,
    felled: false,
    lingers: false,
    fight: "",
    ...NO_DEADLINES,
    progress: 0,
    since: now,
    tended: false,
    examined: false,
    needsRitual: false,
    secret: false,
    revealed: false,
    operated: [],
    locks: [],
    ailment: NO_AILMENT,
    remedied: false,
    restOwed: 0,
    restSince: now,
    history: [],
  };
}

export const isAilment = (wound: Wound): boolean => wound.origin === "disease" || wound.origin === "poison";

/** An infection, or an ailment with no item behind it: every healer knows it, and any care treats it. */
export const isCommon = ({ key }: Ailment): boolean => key === "" || key === INFECTION;

/** Only an ailment or a curse. */
export const canBeSecret = (origin: Origin): boolean =>
  origin === "cursed" || origin === "disease" || origin === "poison";

/** Players know neither its name nor its origin just now. */
export const isHidden = ({ secret, revealed }: Pick<Wound, "secret" | "revealed">): boolean => secret && !revealed;

/** Enough of a wound for an event or a term of a roll to tell of it without the wound at hand. */
export function aboutWound(id: string, { severity, origin, name, ailment, secret }: Wound, location: Location) {
  return {
    severity,
    location,
    origin,
    name,
    ...(ailment.key === INFECTION && { infection: true }),
    // Even a revealed one is marked, since its examination may yet be undone.
    ...(secret && { secret: id }),
  };
}

/** A hidden wound as a player has it, with nothing left from which to tell its future. */
export const isVeiled = (wound: Wound): boolean => isHidden(wound) && !canBeSecret(wound.origin);

export function canSever({ severity, damageType, ...place }: Place & Pick<Wound, "severity" | "damageType">): boolean {
  return severity === "critical" && limbOf(place) !== null && damageType !== "piercing";
}
