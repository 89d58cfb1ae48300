import { isTorso } from "../anatomy";
import { roleOf } from "../bodies";
import type { Severity } from "../ids";
import type { Ruleset } from "../ruleset";
import { atLeast } from "../severity";
import type { Moment } from "../state/moment";
import { type Health, marksOf, openEntries, openWounds, type Patient, sufferedWounds } from "../state/patient";
import type { Wound } from "../state/wound";
import { baseRating } from "./effects";
import { isFelled, isTracked, npcState } from "./modes";
import { traitsOf } from "./traits";

export const inComa = (body: Health): boolean => sufferedWounds(body).some((wound) => wound.comaSince !== null);
export const isConvalescent = (body: Health): boolean => sufferedWounds(body).some((wound) => wound.restOwed > 0);
export const isStunned = (body: Health): boolean => openWounds(body).some((wound) => wound.stunsUntil !== null);
export const isDying = (body: Health): boolean => openWounds(body).some((wound) => wound.dyingAt !== null);
export const isDeathDue = (body: Health): boolean => openWounds(body).some((wound) => wound.dyingAsked);

/** A dying wound is either this, which only magic stops, or bleeding. */
export const heartFails = (wound: Wound): boolean =>
  wound.dyingAt !== null && roleOf(wound) === "heart" && atLeast(wound.worst, "veryGrave");

const bleedsInside = (wound: Wound): boolean => wound.severity === "critical" && isTorso(wound);

/** What has no coma to fall into falls all the same. */
const breaksSkull = (wound: Wound, patient: Patient, rules: Ruleset): boolean =>
  wound.severity === "critical" && roleOf(wound) === "head" && traitsOf(patient, rules).bloodless;

/** Out of the fight, for whatever reason and in whatever mode. */
export function isOut(patient: Patient, rules: Ruleset): boolean {
  if (patient.fate.dead || patient.fate.unconscious) return true;
  if (!isTracked(patient)) return npcState(patient, rules) === "defeated";
  return (
    inComa(patient) ||
    isFelled(patient, rules) ||
    openWounds(patient).some((wound) => bleedsInside(wound) || heartFails(wound) || breaksSkull(wound, patient, rules))
  );
}

/** A character has one exhaustion wound at most. */
export const exhaustionOf = (body: Health): [id: string, wound: Wound] | undefined =>
  openEntries(body).find(([, { origin }]) => origin === "exhaustion");

export function hasManaBurn(body: Health): boolean {
  return openWounds(body).some((wound) => wound.origin === "exhaustion" && atLeast(wound.severity, "serious"));
}

/** The rating that marks lower. */
export function beautyOf(patient: Patient, { reads }: Ruleset): number {
  const beauty = baseRating(patient, reads.marks);
  const lost = marksOf(patient).reduce((total, mark) => total + mark.beauty, 0);
  return Math.max(Math.min(0, beauty), beauty - lost);
}

export type SpellCost = "free" | "fatigueAfterFight" | "fatigue" | "manaBurn";

export const FATIGUE: Severity = "light";

export const MANA_BURN: Severity = "grave";

export const tires = (patient: Patient, { rules }: Moment): boolean => isTracked(patient) && rules.exhaustion.enabled;

export function nextSpellCost(patient: Patient, moment: Moment): SpellCost {
  if (!tires(patient, moment)) return "free";
  const { fatigueStreak, burnStreak, spellsPerFight } = moment.rules.exhaustion;
  const { streak, count } = patient.casting;
  const severity = exhaustionOf(patient)?.[1].severity ?? "minor";
  if (streak + 1 >= burnStreak && !atLeast(severity, MANA_BURN)) return "manaBurn";
  if (atLeast(severity, FATIGUE)) return "free";
  if (streak + 1 >= fatigueStreak) return "fatigue";
  return moment.fight && count + 1 >= spellsPerFight ? "fatigueAfterFight" : "free";
}
