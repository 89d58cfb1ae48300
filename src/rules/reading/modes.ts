/** The three ways of keeping wounds. Characters always use the track; an NPC uses any of them. */
import { comesFromWithin } from "../anatomy";
import { roleOf } from "../bodies";
import { type Mode, type Row, ROWS } from "../ids";
import type { Ruleset } from "../ruleset";
import { atLeast, worstFirst } from "../severity";
import { type Health, openWounds, type Patient, sufferedWounds } from "../state/patient";
import type { Wound } from "../state/wound";

const holdsSlot = ({ state, lingers }: Wound): boolean => state === "open" || (state === "healed" && lingers);

function fill(wounds: Wound[], row: Row, { track }: Ruleset): boolean {
  const slots = track.slots[row];
  return (
    slots !== null && wounds.filter((wound) => holdsSlot(wound) && track.rows[wound.severity] === row).length >= slots
  );
}

/** The wounds that take up the slots of a row, by id, worst first. */
export function slotsHeld(row: Row, body: Health, { track }: Ruleset): [id: string, wound: Wound][] {
  return Object.entries(body.wounds)
    .filter(([, wound]) => holdsSlot(wound) && track.rows[wound.severity] === row)
    .sort(([, a], [, b]) => worstFirst(a, b));
}

export const isFull = (row: Row, body: Health, rules: Ruleset): boolean => fill(Object.values(body.wounds), row, rules);

/** Where the critical row never fills, a body with no parts could never fall. A critical blow to it fells it all the same. */
export const shatters = (wound: Wound, { track }: Ruleset): boolean =>
  wound.state === "open" &&
  wound.severity === "critical" &&
  roleOf(wound) === null &&
  !comesFromWithin(wound.origin) &&
  track.slots[track.rows.critical] === null;

/** A full row is not enough, since healing or a change of rules may fill one: a wound must have felled them. */
export function isFelled(body: Health, rules: Ruleset): boolean {
  const wounds = sufferedWounds(body);
  const felling = wounds.filter((wound) => wound.felled);
  return (
    felling.length > 0 && (ROWS.some((row) => fill(wounds, row, rules)) || felling.some((one) => shatters(one, rules)))
  );
}

type Test = (patient: Patient, rules: Ruleset) => boolean;

interface ModeRules {
  /** Wounds fill slots, hinder, and have the effects of their location. */
  tracked: boolean;
  /** Each wound costs hit points. */
  hasHitPoints: boolean;
  keepsMinorWounds: boolean;
  /** The wounds are enough to bring their bearer down. */
  isBeaten: Test;
  /** They did bring them down. This differs from the above after a change of rules, which fells nobody. */
  isDown: Test;
  /** Hurt enough to show it, for someone who has no track to show it on. */
  isWounded: Test;
}

/** Counted from the wounds instead of stored, so that two blows landing at once both count. */
export function hitPointsLeft(patient: Patient): number {
  const lost = openWounds(patient).reduce((total, wound) => total + wound.damage, 0);
  return Math.max(0, patient.hitPoints - lost);
}

const woundsThatCount = (patient: Patient): Wound[] =>
  openWounds(patient).filter((wound) => wound.severity !== "minor");

const hasTooManyWounds: Test = (patient, { npc }) => {
  const wounds = woundsThatCount(patient);
  return wounds.length >= npc.woundsToDefeat || wounds.some((wound) => atLeast(wound.severity, npc.defeatedFrom));
};

const hasNoHitPoints: Test = (patient) => hitPointsLeft(patient) === 0;

const MODE_RULES: Record<Mode, ModeRules> = {
  status: {
    tracked: false,
    hasHitPoints: false,
    keepsMinorWounds: false,
    isBeaten: hasTooManyWounds,
    isDown: (patient, rules) =>
      hasTooManyWounds(patient, rules) && sufferedWounds(patient).some(({ felled }) => felled),
    isWounded: (patient) => woundsThatCount(patient).length > 0,
  },
  hitPoints: {
    tracked: false,
    hasHitPoints: true,
    keepsMinorWounds: true,
    isBeaten: hasNoHitPoints,
    isDown: hasNoHitPoints,
    isWounded: (patient, { npc }) => hitPointsLeft(patient) * 100 <= patient.hitPoints * npc.woundedAtPercent,
  },
  track: {
    tracked: true,
    hasHitPoints: false,
    keepsMinorWounds: true,
    isBeaten: isFelled,
    isDown: isFelled,
    isWounded: () => false,
  },
};

export const modeOf = ({ mode }: Pick<Patient, "mode">): ModeRules => MODE_RULES[mode];
export const isTracked = (patient: Pick<Patient, "mode">): boolean => modeOf(patient).tracked;
/** Whether wounds hinder them. */
export const feelsWounds: Test = (patient, { npc }) => npc.woundsWeaken || isTracked(patient);

export const isBeaten: Test = (patient, rules) => modeOf(patient).isBeaten(patient, rules);

/** `hurt`: it has an open wound, but not enough to count as wounded. */
type NpcState = "unhurt" | "hurt" | "wounded" | "defeated";

export function npcState(patient: Patient, rules: Ruleset): NpcState {
  const { isDown, isWounded } = modeOf(patient);
  if (isDown(patient, rules)) return "defeated";
  if (isWounded(patient, rules)) return "wounded";
  return openWounds(patient).length > 0 ? "hurt" : "unhurt";
}
