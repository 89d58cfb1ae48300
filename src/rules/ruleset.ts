import type { InferOutput } from "valibot";
import { LOCATION_DIE } from "./anatomy";
import { ACTIONS, ADDITIONS, BODY_PARTS, RATINGS, ROLES, ROWS, SEVERITIES } from "./ids";
import { LIMITS } from "./limits";
import { anyOf, decimal, each, group, list, listOrNone, orNone, ownId, whole, words, yesOrNo } from "./values";

/** Raise it with `DATA_FORMAT`, and give it a step in `src/migrations/ruleset-migrations.ts`. */
export const RULESET_FORMAT = 3;

export const RULESET_IDS = ["d20", "2d5"] as const;

/** The rules, other than actions, that read a rating. A coma reads the mean of two. */
export const RATING_READERS = ["initiative", "comaMind", "comaBody", "bleeding", "load", "marks"] as const;

export const LASTING_SEVERITIES = SEVERITIES.filter((severity) => severity !== "minor");

// No duration may be zero or tiny: the clock divides by them, and keeps an appointment for each one that passes.
const days = decimal(0.1, 3650);
const minutes = decimal(0.1, 1440);

const count = whole(1, 100);
const malus = whole(-LIMITS.modifier, 0);
const threshold = whole(-LIMITS.modifier, LIMITS.modifier);
const percent = whole(0, 100);
const margin = whole(0, LIMITS.margin);
const face = whole(1, LOCATION_DIE);
const rating = ownId(RATINGS);
const figure = whole(-20, 20);
/** A GM's own text. Blank for what ships, which the language files name. */
const name = words(LIMITS.name);
/** `from` and `to` are its faces of the location die. They are null for a part that only an aimed blow reaches. */
const part = group({ id: ownId(), name, role: anyOf(ROLES), from: orNone(face), to: orNone(face) });
/** Limbs of one role are listed right, then left. With no parts, every wound is general. */
const bodyPlan = group({ id: ownId(), name, parts: listOrNone(part, LIMITS.parts) });

/** Each value by itself. What spans several values is checked in `file/tables.ts`. */
export const rulesetSchema = group({
  format: whole(1, RULESET_FORMAT),
  base: anyOf(RULESET_IDS),
  additions: each(ADDITIONS, yesOrNo),
  ratings: list(group({ id: rating, name, hidden: yesOrNo }), LIMITS.ratings),
  /** What stands in for the ratings that were removed, on the skills that still name them. */
  formerRatings: listOrNone(group({ id: rating, replacedBy: rating }), LIMITS.marks),
  reads: each(RATING_READERS, rating),
  roll: group({
    dice: anyOf(RULESET_IDS),
    /** Dice go under a target instead of over a threshold. */
    under: yesOrNo,
    tiesSucceed: yesOrNo,
    failedAttackWounds: yesOrNo,
    /** On an attack or a defence, the worst face always fails and the best always succeeds. */
    extremeFaces: yesOrNo,
    /** The threshold of an ordinary task or opponent. */
    threshold,
    /** When rolling under, this many points of threshold move the target by one. */
    thresholdStep: whole(1, 20),
    ratings: each(ACTIONS, rating),
  }),
  /** The margins that give each severity. The last band has no end. */
  bands: list(group({ severity: anyOf(SEVERITIES), from: margin, to: orNone(margin) }), SEVERITIES.length),
  malus: each(SEVERITIES, malus),
  track: group({
    rows: each(SEVERITIES, anyOf(ROWS)),
    /** Null is a row with no limit. */
    slots: each(ROWS, orNone(whole(1, 20))),
    /** Null: a light wound hinders until it heals. */
    lightMalusTurns: orNone(count),
    stunTurns: whole(0, 100),
    /** The stunned can neither attack nor cast. They may always defend. */
    stunForbids: yesOrNo,
    /** Outside a fight, how long whatever is counted in turns lasts. */
    briefMinutes: minutes,
  }),
  locations: group({
    enabled: yesOrNo,
    /** The humanoid body plan, read on 1d20. */
    table: list(group({ location: anyOf(BODY_PARTS), from: face, to: face }), BODY_PARTS.length),
    aim: malus,
    aimVital: malus,
    offHand: malus,
    reducedGestures: malus,
    uselessLimb: malus,
    prosthesis: malus,
  }),
  /** Every body plan but the humanoid one. */
  bodies: listOrNone(bodyPlan, LIMITS.bodies),
  /** Percent lost per point of malus, and the loss of walking at which one cannot stand. */
  loss: group({
    walk: percent,
    run: percent,
    sprint: percent,
    jump: percent,
    fly: percent,
    legLoad: percent,
    armLoad: percent,
    // At 0, even the unhurt could not stand.
    fall: whole(1, 100),
  }),
  /** Whether carrying too much forbids sprinting, or moving at all, and its malus to dodge and to move. */
  load: group({ slows: yesOrNo, malus }),
  /** Bleeding leaves `minutesPerPoint` more for each point of its rating above 5, and never under `shortestMinutes`. */
  dying: group({
    bleedingMinutes: minutes,
    minutesPerPoint: decimal(0, 144),
    shortestMinutes: minutes,
    heartRounds: count,
  }),
  /** The day's coma roll waits for a step of the head that is due within this share of a day. */
  comaWaitDays: decimal(0, 0.5),
  /** On every action but resisting, until the rest that a coma calls for has been taken. */
  convalescenceMalus: malus,
  criticalLeavesMark: yesOrNo,
  /** The malus that is offered for each kind of mark that has one. */
  marks: group({ lostEye: malus, limp: malus, stiffArm: malus, trouble: malus }),
  healing: group({
    /** Days to heal one step, without and with good rest and care. Null is never. */
    steps: each(LASTING_SEVERITIES, group({ days: orNone(days), daysWithCare: orNone(days) })),
    /** Multiplies the time for a cut or pierced abdomen and a pierced chest. */
    slowFactor: decimal(1, 10),
    lockHours: whole(0, 8760),
    lockAllHealers: yesOrNo,
    /** In a fight, examining a wound is an action of its own. */
    examineInFight: yesOrNo,
    /** What healing magic takes for a grave wound or worse. */
    magicMinutes: whole(0, 1440),
  }),
  surgery: group({
    operationHours: decimal(0.1, 240),
    /** The mildest wound that is worth an operation. */
    from: anyOf(LASTING_SEVERITIES),
    /** The share of a step of healing that a success does. */
    gainPercent: percent,
    /** A failure by this much starts the step again. */
    setbackMargin: margin,
    brewHours: decimal(0.1, 240),
    /** First aid and each day of care need a roll, and use a dressing. */
    rolledCare: yesOrNo,
  }),
  /** The share of a group that must succeed, and the threshold of a fall before its metres are added. */
  checks: group({ groupPercent: whole(1, 100), fallThreshold: threshold }),
  infection: group({ enabled: yesOrNo, threshold, worsenHours: whole(1, 8760), ceiling: anyOf(LASTING_SEVERITIES) }),
  /** The mildest wound through which a weapon's poison gets in. */
  poisonFrom: anyOf(SEVERITIES),
  exhaustion: group({
    enabled: yesOrNo,
    fatigueStreak: count,
    burnStreak: count,
    spellsPerFight: count,
    daysPerStep: days,
  }),
  crowd: group({
    /** Added to the highest threshold for each other NPC that attacks the same character, up to `gangMax` in all. */
    gangBonus: whole(0, 20),
    gangMax: whole(0, 20),
    /** On a melee blow, for each target after the first. */
    extraTarget: whole(-20, 0),
  }),
  /** Raising a rating, or a skill, to n costs n times this much experience. */
  growth: group({ ratingCost: count, skillCost: count }),
  npc: group({
    bossThreshold: threshold,
    hitPoints: whole(1, 100_000),
    minimumDamage: whole(0, 100),
    // At 100, an NPC would be wounded before the first blow.
    woundedAtPercent: whole(1, 99),
    /** In status mode, this many wounds defeat, and so does one of `defeatedFrom` or worse. */
    woundsToDefeat: count,
    defeatedFrom: anyOf(LASTING_SEVERITIES),
    /** Wounds hinder NPCs of every mode, and move their thresholds. */
    woundsWeaken: yesOrNo,
    /** The share of that malus which an NPC with no track takes, and the most that it takes. */
    malusPercent: percent,
    worstMalus: malus,
    /** What a resistance takes off a margin, and a weakness adds. */
    traitMargin: whole(0, 100),
    /** Added to both thresholds of every NPC, in attacks and defences. */
    thresholdShift: whole(-100, 100),
  }),
  reach: group({
    /** On a map, a target that is out of range is refused. */
    refuses: yesOrNo,
    /** On a shot beyond half its range, and on one made with a standing foe in contact. */
    longShot: malus,
    pressed: malus,
    /** A shot or a spell puts its maker at risk when someone can strike back. */
    risksShots: yesOrNo,
    shieldsOnly: yesOrNo,
  }),
  conditions: group({
    prone: group({ attacks: figure, defences: figure }),
    held: group({ attacks: figure }),
    frightened: group({ attacks: figure, spells: figure }),
    surprised: group({ defences: figure }),
    guarding: group({ defences: figure }),
    helped: group({ nextRoll: figure }),
    covered: group({ shots: figure }),
  }),
  creation: group({
    /** For eight ratings. A game with more or fewer gets its share. */
    points: whole(0, 800),
    lowest: whole(0, 100),
    highest: whole(1, 100),
    skillPoints: whole(0, 100),
    skillHighest: count,
    purse: whole(0, 1_000_000),
    /** Kilograms for each point of the rating that bears loads. */
    carryPerPoint: decimal(0, 1000),
    /** Once a character is made, its player raises its figures by experience only. */
    locked: yesOrNo,
  }),
});

/** A whole game as plain data. No rule asks which game it is playing: `base` only names the defaults. */
export type Ruleset = InferOutput<typeof rulesetSchema>;
export type RatingEntry = Ruleset["ratings"][number];
export type BodyPlan = InferOutput<typeof bodyPlan>;
export type Part = InferOutput<typeof part>;

/** What a condition adds. `shots` goes on defences against them. */
export type ConditionFigures = Partial<Record<"attacks" | "defences" | "spells" | "shots" | "nextRoll", number>>;
