import { LOCATION_DIE } from "../anatomy";
import { BODY_PARTS, RATINGS, ROLES, ROWS, SEVERITIES } from "../ids";
import { LIMITS } from "../limits";
import { RULESET_FORMAT } from "../ruleset";
import { everyAddition } from "../rulesets/additions";
import { RULESET_IDS } from "../rulesets/games";
import { anyOf, decimal, group, list, listOrNone, orNone, ownId, whole, words, yesOrNo } from "./values";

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
const row = anyOf(ROWS);
const step = group({ days: orNone(days), daysWithCare: orNone(days) });
const name = words(LIMITS.name);
const part = group({ id: ownId(), name, role: anyOf(ROLES), from: orNone(face), to: orNone(face) });

const bySeverity = <Schema>(schema: Schema) => ({
  light: schema,
  serious: schema,
  grave: schema,
  veryGrave: schema,
  critical: schema,
});

/** Each value by itself. What spans several values is checked in `tables.ts`. */
export const rulesetSchema = group({
  format: whole(1, RULESET_FORMAT),
  base: anyOf(RULESET_IDS),
  additions: group(everyAddition(yesOrNo())),
  ratings: list(group({ id: rating, name, hidden: yesOrNo() }), LIMITS.ratings),
  formerRatings: listOrNone(group({ id: rating, replacedBy: rating }), LIMITS.marks),
  reads: group({
    initiative: rating,
    comaMind: rating,
    comaBody: rating,
    bleeding: rating,
    load: rating,
    marks: rating,
  }),
  roll: group({
    dice: anyOf(RULESET_IDS),
    under: yesOrNo(),
    tiesSucceed: yesOrNo(),
    failedAttackWounds: yesOrNo(),
    extremeFaces: yesOrNo(),
    threshold,
    thresholdStep: whole(1, 20),
    ratings: group({
      attack: rating,
      parry: rating,
      handle: rating,
      dodge: rating,
      kick: rating,
      throw: rating,
      move: rating,
      physical: rating,
      mental: rating,
      perception: rating,
      cast: rating,
      resist: rating,
    }),
  }),
  bands: list(group({ severity: anyOf(SEVERITIES), from: margin, to: orNone(margin) }), SEVERITIES.length),
  malus: group({ minor: malus, ...bySeverity(malus) }),
  track: group({
    rows: group({ minor: row, ...bySeverity(row) }),
    slots: group({ light: orNone(whole(1, 20)), grave: orNone(whole(1, 20)), critical: orNone(whole(1, 20)) }),
    lightMalusTurns: orNone(count),
    stunTurns: whole(0, 100),
    stunForbids: yesOrNo(),
    briefMinutes: minutes,
  }),
  locations: group({
    enabled: yesOrNo(),
    table: list(group({ location: anyOf(BODY_PARTS), from: face, to: face }), BODY_PARTS.length),
    aim: malus,
    aimVital: malus,
    offHand: malus,
    reducedGestures: malus,
    uselessLimb: malus,
    prosthesis: malus,
  }),
  bodies: listOrNone(group({ id: ownId(), name, parts: listOrNone(part, LIMITS.parts) }), LIMITS.bodies),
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
  load: group({ slows: yesOrNo(), malus }),
  dying: group({
    bleedingMinutes: minutes,
    minutesPerPoint: decimal(0, 144),
    shortestMinutes: minutes,
    heartRounds: count,
  }),
  comaWaitDays: decimal(0, 0.5),
  convalescenceMalus: malus,
  criticalLeavesMark: yesOrNo(),
  marks: group({ lostEye: malus, limp: malus, stiffArm: malus, trouble: malus }),
  healing: group({
    steps: group(bySeverity(step)),
    slowFactor: decimal(1, 10),
    lockHours: whole(0, 8760),
    lockAllHealers: yesOrNo(),
    examineInFight: yesOrNo(),
    magicMinutes: whole(0, 1440),
  }),
  surgery: group({
    operationHours: decimal(0.1, 240),
    from: anyOf(LASTING_SEVERITIES),
    gainPercent: percent,
    setbackMargin: margin,
    brewHours: decimal(0.1, 240),
    rolledCare: yesOrNo(),
  }),
  checks: group({ groupPercent: whole(1, 100), fallThreshold: threshold }),
  infection: group({ enabled: yesOrNo(), threshold, worsenHours: whole(1, 8760), ceiling: anyOf(LASTING_SEVERITIES) }),
  poisonFrom: anyOf(SEVERITIES),
  exhaustion: group({
    enabled: yesOrNo(),
    fatigueStreak: count,
    burnStreak: count,
    spellsPerFight: count,
    daysPerStep: days,
  }),
  crowd: group({ gangBonus: whole(0, 20), gangMax: whole(0, 20), extraTarget: whole(-20, 0) }),
  growth: group({ ratingCost: count, skillCost: count }),
  npc: group({
    bossThreshold: threshold,
    hitPoints: whole(1, 100_000),
    minimumDamage: whole(0, 100),
    // At 100, an NPC would be wounded before the first blow.
    woundedAtPercent: whole(1, 99),
    woundsToDefeat: count,
    defeatedFrom: anyOf(LASTING_SEVERITIES),
    woundsWeaken: yesOrNo(),
    malusPercent: percent,
    worstMalus: malus,
    traitMargin: whole(0, 100),
    thresholdShift: whole(-100, 100),
  }),
  reach: group({ refuses: yesOrNo(), longShot: malus, pressed: malus, risksShots: yesOrNo(), shieldsOnly: yesOrNo() }),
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
    points: whole(0, 800),
    lowest: whole(0, 100),
    highest: whole(1, 100),
    skillPoints: whole(0, 100),
    skillHighest: count,
    purse: whole(0, 1_000_000),
    carryPerPoint: decimal(0, 1000),
    locked: yesOrNo(),
  }),
});
