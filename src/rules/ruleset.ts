import type { Action, Addition, BodyPart, Condition, Rating, Role, Row, Severity } from "./ids";

/** Raise it with `DATA_FORMAT`, and give it a step in `src/migrations/ruleset-migrations.ts`. */
export const RULESET_FORMAT = 3;

/** The margins that give one severity. The last band has no end. */
export interface Band {
  severity: Severity;
  from: number;
  to: number | null;
}

export interface LocationRange {
  location: BodyPart;
  from: number;
  to: number;
}

export interface Part {
  id: BodyPart;
  /** A GM's own text. Blank for a part that ships, which the language files name. */
  name: string;
  role: Role;
  /** Its faces of the location die. Null for a part that only an aimed blow reaches. */
  from: number | null;
  to: number | null;
}

export interface BodyPlan {
  id: string;
  /** As for a part. */
  name: string;
  /** Limbs of one role are listed right, then left. With no parts, every wound is general. */
  parts: Part[];
}

/** Days to heal one step; null is never. */
interface HealingStep {
  days: number | null;
  /** Under good rest with care. */
  daysWithCare: number | null;
}

export interface RatingEntry {
  id: Rating;
  /** A GM's own text. Blank for a rating that ships, which the language files name. */
  name: string;
  hidden: boolean;
}

/** The rules, other than actions, that read a rating. A coma reads the mean of two. */
export const RATING_READERS = ["initiative", "comaMind", "comaBody", "bleeding", "load", "marks"] as const;

/** A whole game as plain data. No rule asks which game it is playing: `base` only names the defaults. */
export interface Ruleset {
  format: number;
  base: "d20" | "2d5";
  additions: Record<Addition, boolean>;
  ratings: RatingEntry[];
  /** What stands in for the ratings that were removed, on the skills that still name them. */
  formerRatings: { id: Rating; replacedBy: Rating }[];
  reads: Record<(typeof RATING_READERS)[number], Rating>;
  roll: {
    dice: "d20" | "2d5";
    /** Dice go under a target instead of over a threshold. */
    under: boolean;
    tiesSucceed: boolean;
    failedAttackWounds: boolean;
    /** On an attack or a defence, the worst face always fails and the best always succeeds. */
    extremeFaces: boolean;
    /** The threshold of an ordinary task or opponent. */
    threshold: number;
    /** When rolling under, this many points of threshold move the target by one. */
    thresholdStep: number;
    ratings: Record<Action, Rating>;
  };
  bands: Band[];
  malus: Record<Severity, number>;
  track: {
    rows: Record<Severity, Row>;
    /** Null is a row with no limit. */
    slots: Record<Row, number | null>;
    /** Null: a light wound hinders until it heals. */
    lightMalusTurns: number | null;
    stunTurns: number;
    /** The stunned can neither attack nor cast. They may always defend. */
    stunForbids: boolean;
    /** Outside a fight, how long whatever is counted in turns lasts. */
    briefMinutes: number;
  };
  locations: {
    enabled: boolean;
    /** The humanoid body plan, read on 1d20. */
    table: LocationRange[];
    aim: number;
    aimVital: number;
    offHand: number;
    reducedGestures: number;
    uselessLimb: number;
    prosthesis: number;
  };
  /** Every body plan but the humanoid one. */
  bodies: BodyPlan[];
  /** Percent lost per point of malus, and the loss of walking at which one cannot stand. */
  loss: {
    walk: number;
    run: number;
    sprint: number;
    jump: number;
    fly: number;
    legLoad: number;
    armLoad: number;
    fall: number;
  };
  /** Whether carrying too much forbids sprinting, or moving at all, and its malus to dodge and to move. */
  load: { slows: boolean; malus: number };
  /** Bleeding leaves `minutesPerPoint` more for each point of its rating above 5, and never under `shortestMinutes`. */
  dying: { bleedingMinutes: number; minutesPerPoint: number; shortestMinutes: number; heartRounds: number };
  /** The day's coma roll waits for a step of the head that is due within this share of a day. */
  comaWaitDays: number;
  /** On every action but resisting, until the rest that a coma calls for has been taken. */
  convalescenceMalus: number;
  criticalLeavesMark: boolean;
  /** The malus that is offered for each kind of mark that has one. */
  marks: { lostEye: number; limp: number; stiffArm: number; trouble: number };
  healing: {
    steps: Record<Exclude<Severity, "minor">, HealingStep>;
    /** Multiplies the time for a cut or pierced abdomen and a pierced chest. */
    slowFactor: number;
    lockHours: number;
    lockAllHealers: boolean;
    /** In a fight, examining a wound is an action of its own. */
    examineInFight: boolean;
    /** What healing magic takes for a grave wound or worse. */
    magicMinutes: number;
  };
  surgery: {
    operationHours: number;
    /** The mildest wound that is worth an operation. */
    from: Severity;
    /** The share of a step of healing that a success does. */
    gainPercent: number;
    /** A failure by this much starts the step again. */
    setbackMargin: number;
    brewHours: number;
    /** First aid and each day of care need a roll, and use a dressing. */
    rolledCare: boolean;
  };
  /** The share of a group that must succeed, and the threshold of a fall before its metres are added. */
  checks: { groupPercent: number; fallThreshold: number };
  infection: { enabled: boolean; threshold: number; worsenHours: number; ceiling: Severity };
  /** The mildest wound through which a weapon's poison gets in. */
  poisonFrom: Severity;
  exhaustion: {
    enabled: boolean;
    fatigueStreak: number;
    burnStreak: number;
    spellsPerFight: number;
    daysPerStep: number;
  };
  crowd: {
    /** Added to the highest threshold for each other NPC that attacks the same character, up to `gangMax` in all. */
    gangBonus: number;
    gangMax: number;
    /** On a melee blow, for each target after the first. */
    extraTarget: number;
  };
  /** Raising a rating, or a skill, to n costs n times this much experience. */
  growth: { ratingCost: number; skillCost: number };
  npc: {
    bossThreshold: number;
    hitPoints: number;
    minimumDamage: number;
    woundedAtPercent: number;
    /** In status mode, this many wounds defeat, and so does one of `defeatedFrom` or worse. */
    woundsToDefeat: number;
    defeatedFrom: Severity;
    /** Wounds hinder NPCs of every mode, and move their thresholds. */
    woundsWeaken: boolean;
    /** The share of that malus which an NPC with no track takes, and the most that it takes. */
    malusPercent: number;
    worstMalus: number;
    /** What a resistance takes off a margin, and a weakness adds. */
    traitMargin: number;
    /** Added to both thresholds of every NPC, in attacks and defences. */
    thresholdShift: number;
  };
  reach: {
    /** On a map, a target that is out of range is refused. */
    refuses: boolean;
    /** On a shot beyond half its range, and on one made with a standing foe in contact. */
    longShot: number;
    pressed: number;
    /** A shot or a spell puts its maker at risk when someone can strike back. */
    risksShots: boolean;
    shieldsOnly: boolean;
  };
  conditions: Record<Exclude<Condition, "asleep" | "distant">, ConditionFigures>;
  creation: {
    /** For eight ratings. A game with more or fewer gets its share. */
    points: number;
    lowest: number;
    highest: number;
    skillPoints: number;
    skillHighest: number;
    purse: number;
    /** Kilograms for each point of the rating that bears loads. */
    carryPerPoint: number;
    /** Once a character is made, its player raises its figures by experience only. */
    locked: boolean;
  };
}

/** What a condition adds. `shots` goes on defences against them. */
export type ConditionFigures = Partial<Record<"attacks" | "defences" | "spells" | "shots" | "nextRoll", number>>;
