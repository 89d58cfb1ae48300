/** The game's vocabulary. These ids are stored in worlds and used by macros: add to them, never rename one. */

/** The ratings that ship. The rules in force say which there are, and a GM may add others. */
export const RATINGS = ["combat", "agility", "vigour", "will", "resistance", "perception", "magic", "beauty"] as const;
export type Rating = string;

/** From the mildest to the worst. */
export const SEVERITIES = ["minor", "light", "serious", "grave", "veryGrave", "critical"] as const;
export type Severity = (typeof SEVERITIES)[number];

export const ROWS = ["light", "grave", "critical"] as const;
export type Row = (typeof ROWS)[number];

/** What a part of a body does. Rules speak of roles, never of parts. */
export const ROLES = ["head", "heart", "chest", "abdomen", "arm", "leg", "wing", "tail"] as const;
export type Role = (typeof ROLES)[number];

/** The body plans that ship. A GM may add others. */
export const BODY_IDS = ["humanoid", "quadruped", "bird", "dragon", "serpent", "spider", "formless"] as const;

/** The parts of a humanoid. */
export const BODY_PARTS = ["head", "heart", "chest", "abdomen", "rightArm", "leftArm", "rightLeg", "leftLeg"] as const;

/** The id of a part of any body plan. */
export type BodyPart = string;

/** The locations that ship, and that the language files name. */
export const LOCATIONS = [
  ...BODY_PARTS,
  ...(["rightForeleg", "leftForeleg", "rightHindLeg", "leftHindLeg", "rightWing", "leftWing", "tail"] as const),
  ...(["leg1", "leg2", "leg3", "leg4", "leg5", "leg6", "leg7", "leg8"] as const),
  "general",
] as const;

/** A part's id, or `general` for the whole body. */
export type Location = string;

export const DAMAGE_TYPES = ["slashing", "piercing", "blunt", "fire", "cold", "other"] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** What armour tells apart. Any other type of damage counts as `other`. */
export const PROTECTION_TYPES = ["slashing", "piercing", "blunt", "other"] as const;
export type ProtectionType = (typeof PROTECTION_TYPES)[number];

export const SLOTS = ["body", "head", "arms", "legs", "shield", "natural", "other"] as const;
export type Slot = (typeof SLOTS)[number];

export const ORIGINS = ["physical", "magical", "cursed", "disease", "poison", "exhaustion"] as const;
export type Origin = (typeof ORIGINS)[number];

export const AILMENT_ORIGINS = ["disease", "poison"] as const;

export const ACTIONS = [
  "attack",
  "parry",
  "handle",
  "dodge",
  "kick",
  "throw",
  "move",
  "physical",
  "mental",
  "perception",
  "cast",
  "resist",
] as const;
export type Action = (typeof ACTIONS)[number];

export const HANDS = ["main", "off"] as const;
export type Hand = (typeof HANDS)[number];

export const HANDEDNESS = ["right", "left", "ambidextrous"] as const;
export type Handedness = (typeof HANDEDNESS)[number];

export const MODES = ["status", "hitPoints", "track"] as const;
export type Mode = (typeof MODES)[number];

export const REGIMENS = ["active", "rest", "care", "away"] as const;
/** Why a carer gives no care. */
export const CARER_LAPSES = ["out", "dead", "away", "gone"] as const;
/** "waived" is a carer who is out, dead or away, and whom the GM chose all the same. */
export const CARER_STATES = ["able", "waived", ...CARER_LAPSES] as const;

export const MARK_KINDS = ["scar", "lostEye", "limp", "stiffArm", "severed", "strange", "trouble", "other"] as const;
export type MarkKind = (typeof MARK_KINDS)[number];

/** What a mark can hinder. A shot is an attack with a ranged weapon. */
export const MARK_ACTIONS = [...ACTIONS, "shot"] as const;
export type MarkAction = (typeof MARK_ACTIONS)[number];

export const LIMBS = ["arm", "leg", "wing", "tail"] as const;
export type Limb = (typeof LIMBS)[number];

export const SPELL_KINDS = ["attack", "healing", "utility"] as const;
export const REMEDY_KINDS = ["manaPotion", "antidote", "tonic"] as const;

/** What the GM can set an NPC with no track to. */
export const NPC_STATES = ["unhurt", "wounded", "defeated"] as const;

export const FATES = ["conscious", "unconscious", "dying", "dead"] as const;
export type Fate = (typeof FATES)[number];

export const STATUSES = [
  ...SEVERITIES,
  "out",
  "dying",
  "dead",
  "coma",
  "convalescent",
  "stunned",
  "limping",
  "cannotStand",
  "armUseless",
  "poisoned",
  "diseased",
  "magicalWound",
  "cursed",
  "fatigued",
  "manaBurn",
  "wounded",
  "defeated",
] as const;
export type Status = (typeof STATUSES)[number];

/** What a creature can be immune to, resist or be weak to. `mundane` is any blow of physical origin. */
export const HARM_KINDS = [...DAMAGE_TYPES, "poison", "disease", "mundane"] as const;
export type HarmKind = (typeof HARM_KINDS)[number];
export const SUSCEPTIBILITIES = ["immune", "resists", "weakTo"] as const;
export type Susceptibility = (typeof SUSCEPTIBILITIES)[number];

/** Ready-made effects, each of which is also a token status. */
export const CONDITIONS = [
  "prone",
  "held",
  "asleep",
  "frightened",
  "surprised",
  "guarding",
  "helped",
  "covered",
  "distant",
] as const;
export type Condition = (typeof CONDITIONS)[number];

/** Melee attacks that are made for another result than a wound. */
export const STRIKING_MANOEUVRES = ["subdue", "trip", "hold", "disarm"] as const;
export type StrikingManoeuvre = (typeof STRIKING_MANOEUVRES)[number];
export const MANOEUVRES = [...STRIKING_MANOEUVRES, "guard", "help", "standUp", "breakFree", "letGo", "flee"] as const;
export type Manoeuvre = (typeof MANOEUVRES)[number];

/** What we have added to the two games. Each can be switched off. */
export const ADDITIONS = [
  "armour",
  "bodies",
  "effects",
  "checks",
  "crowds",
  "surgeon",
  "secrets",
  "belongings",
  "experience",
  "foes",
  "reach",
  "manoeuvres",
  "creation",
  "forecast",
] as const;
export type Addition = (typeof ADDITIONS)[number];

export function isOneOf<Id>(ids: readonly Id[], value: unknown): value is Id {
  return ids.some((id) => id === value);
}

export type ShippedPart = Exclude<(typeof LOCATIONS)[number], "general">;

/** The role that a shipped part has, unless a plan gives it another. */
export const USUAL_ROLES: Record<ShippedPart, Role> = {
  head: "head",
  heart: "heart",
  chest: "chest",
  abdomen: "abdomen",
  rightArm: "arm",
  leftArm: "arm",
  rightLeg: "leg",
  leftLeg: "leg",
  rightForeleg: "leg",
  leftForeleg: "leg",
  rightHindLeg: "leg",
  leftHindLeg: "leg",
  rightWing: "wing",
  leftWing: "wing",
  tail: "tail",
  leg1: "leg",
  leg2: "leg",
  leg3: "leg",
  leg4: "leg",
  leg5: "leg",
  leg6: "leg",
  leg7: "leg",
  leg8: "leg",
};

export const DEFENCE_ACTIONS = ["parry", "dodge"] as const;

export type Defence = (typeof DEFENCE_ACTIONS)[number];

export const isStrike = (action: Action): boolean => action === "attack" || action === "kick" || action === "throw";

export const isDefence = (action: Action): action is Defence => action === "parry" || action === "dodge";
