import type { DamageType, Location, Origin, Rating, Row, Severity } from "../ids";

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

export const REFUSALS = [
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
  "talentAtLimit",
  "talentChanged",
  "recordFull",
  "noWound",
  "tooManyWounds",
  "tooManyMarks",
  "tooManyEffects",
  "noEffect",
  "noHitPoints",
  "hasTrack",
  "noChange",
  "needsExamination",
  "notInFight",
  "locked",
  "needsRitual",
  "unknownAilment",
  "undiagnosed",
  "noSecret",
  "inoperable",
  "tooSlight",
  "alreadyOperated",
  "ownSurgeon",
  "longWork",
  "noDressing",
  "alreadyNursed",
  "unknownRemedy",
  "ownExhaustion",
  "nothingToTreat",
  "noSeveredLimb",
  "breatherInFight",
  "careForBleeding",
  "deathDue",
  "noDeathDue",
  "forTheGM",
  "sharedByTokens",
  "asleep",
  "held",
  "surprised",
  "outOfRange",
  "outOfReach",
  "recharging",
  "noShield",
  "noTarget",
  "nothingToDisarm",
  "cannotBeTripped",
  "alreadySo",
  "notProne",
  "notHeld",
  "holdsNobody",
  "nobodyInContact",
  "helpsOneself",
  "switchedOff",
] as const;

/** Why a rule says no. The GM can override each, unless there is nothing to act on or no room left. */
export type Refusal = (typeof REFUSALS)[number];

/** There is nothing to act on. */
export const lacksObject = (refusal: Refusal): boolean =>
  [
    "noWound",
    "noEffect",
    "nothingToTreat",
    "noSeveredLimb",
    "noHitPoints",
    "hasTrack",
    "noChange",
    "noSecret",
  ].includes(refusal);

/** Manoeuvres that nobody could make work. */
const POINTLESS: Refusal[] = [
  "noTarget",
  "nothingToDisarm",
  "notProne",
  "notHeld",
  "holdsNobody",
  "nobodyInContact",
  "helpsOneself",
  "switchedOff",
];

export const canOverride = (refusal: Refusal): boolean =>
  !lacksObject(refusal) &&
  !POINTLESS.includes(refusal) &&
  refusal !== "noDeathDue" &&
  refusal !== "talentAtLimit" &&
  refusal !== "talentChanged" &&
  refusal !== "recordFull" &&
  refusal !== "tooManyWounds" &&
  refusal !== "tooManyMarks" &&
  refusal !== "tooManyEffects";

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
