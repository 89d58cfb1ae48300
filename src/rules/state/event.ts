import { type DamageType, isOneOf, type Location, type Origin, type Rating, type Row, type Severity } from "../ids";

export const EVENT_TYPES = [
  "wounded",
  "shrugged",
  "turned",
  "vetoed",
  "worsened",
  "infected",
  "improved",
  "stalled",
  "stumpHit",
  "healed",
  "faded",
  "edited",
  "malusEnded",
  "out",
  "back",
  "staysOut",
  "stunned",
  "useless",
  "severed",
  "marked",
  "markOffered",
  "fitted",
  "unmarked",
  "bleeding",
  "heartFailing",
  "stabilised",
  "deathDue",
  "dead",
  "coma",
  "comaHolds",
  "woke",
  "recovered",
  "resisted",
  "succumbed",
  "ailmentHolds",
  "alreadyAffected",
  "examined",
  "revealed",
  "undiagnosed",
  "dosed",
  "operated",
  "operationFailed",
  "operationBotched",
  "aidFailed",
  "nursed",
  "nursingFailed",
  "brewed",
  "brewFailed",
  "tended",
  "remedied",
  "ritual",
  "npcWounded",
  "npcDefeated",
  "hitPointsLost",
  "hitPointsGained",
  "wentAway",
  "cameBack",
  "awarded",
  "raised",
  "effectStarted",
  "effectRenewed",
  "effectEnded",
  "effectFaded",
  "conditionGained",
  "conditionLost",
  "manoeuvreFailed",
  "disarmed",
  "immune",
  "regenerated",
  "refused",
] as const;

/** There is nothing to act on. */
const NO_OBJECT = [
  "noWound",
  "noEffect",
  "nothingToTreat",
  "noSeveredLimb",
  "noHitPoints",
  "hasTrack",
  "noChange",
  "noSecret",
] as const;

/** Manoeuvres that nobody could make work. */
const POINTLESS = [
  "noTarget",
  "nothingToDisarm",
  "notProne",
  "notHeld",
  "holdsNobody",
  "nobodyInContact",
  "helpsOneself",
  "switchedOff",
] as const;

/** There is no room left, or what was asked about has changed. */
const PAST_ASKING = [
  "noDeathDue",
  "talentAtLimit",
  "talentChanged",
  "recordFull",
  "tooManyWounds",
  "tooManyMarks",
  "tooManyEffects",
] as const;

/** The GM can override these, and no others. */
const OVERRIDABLE = [
  "dead",
  "out",
  "coma",
  "defeated",
  "stunned",
  "noArm",
  "armUseless",
  "needsBothArms",
  "handsFull",
  "noAmmunition",
  "pinned",
  "manaBurn",
  "away",
  "awayByGM",
  "lacksExperience",
  "ratingAtBest",
  "needsExamination",
  "notInFight",
  "locked",
  "needsRitual",
  "unknownAilment",
  "undiagnosed",
  "inoperable",
  "tooSlight",
  "alreadyOperated",
  "ownSurgeon",
  "longWork",
  "noDressing",
  "alreadyNursed",
  "unknownRemedy",
  "ownExhaustion",
  "breatherInFight",
  "careForBleeding",
  "deathDue",
  "forTheGM",
  "sharedByTokens",
  "asleep",
  "held",
  "surprised",
  "outOfRange",
  "outOfReach",
  "recharging",
  "noShield",
  "cannotBeTripped",
  "alreadySo",
] as const;

export const REFUSALS = [...OVERRIDABLE, ...NO_OBJECT, ...POINTLESS, ...PAST_ASKING];

/** Why a rule says no. */
export type Refusal = (typeof REFUSALS)[number];

export const lacksObject = (refusal: Refusal): boolean => isOneOf(NO_OBJECT, refusal);

export const canOverride = (refusal: Refusal): boolean => isOneOf(OVERRIDABLE, refusal);

/** What a wound lacks, when time alone does nothing for it. */
export const LACKS = [
  "life",
  "presence",
  "ruling",
  "revival",
  "magic",
  "ritual",
  "rest",
  "care",
  "remedy",
  "pace",
] as const;
export type Lack = (typeof LACKS)[number];

/** Where a new or worsened wound left someone who has a track. */
export interface Toll {
  row: Row;
  held: number;
  slots: number | null;
  /** One more wound in this row would put them out. */
  onTheBrink: boolean;
  /** The percent now lost in all, of each gait or load that this wound changed. */
  losses: Partial<Record<"walk" | "run" | "sprint" | "fly" | "load", number>>;
}

/** One thing that a rule did, with enough of the wound to tell it after the wound has changed. */
export interface GameEvent {
  type: (typeof EVENT_TYPES)[number];
  wound?: string;
  severity?: Severity;
  /** The severity before a step of healing. */
  from?: Severity;
  location?: Location;
  origin?: Origin;
  /** That of a wound or an effect, or the id of a condition or a manoeuvre. */
  name?: string;
  /** What left a mark. */
  damageType?: DamageType;
  /** Set when the wound is an infection, which has no name of its own. */
  infection?: boolean;
  /** The id of the secret wound that it would give away. */
  secret?: string;
  /** The days that a coma lasted, or that care was given for. */
  days?: number;
  /** The hit points that the GM took or gave. */
  points?: number;
  /** The rating that experience raised, and what it or the named skill came to. */
  rating?: Rating;
  to?: number;
  /** A Vigour or coma roll: what it came to, and what it was compared with. */
  roll?: [total: number, goal: number];
  refusal?: Refusal;
  /** Why a rest did nothing for the wound. */
  lacks?: Lack;
  toll?: Toll;
}

/** Short timers run out all through a fight, and are not worth a card. */
export const isNotable = ({ type }: Pick<GameEvent, "type">): boolean =>
  type !== "malusEnded" && type !== "faded" && type !== "staysOut" && type !== "effectFaded";
