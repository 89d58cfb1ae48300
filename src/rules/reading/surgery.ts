/** What a healer with no magic can try, and how long healers' work takes. */
import type { Ruleset } from "../ruleset";
import { atLeast } from "../severity";
import type { GameEvent, Refusal } from "../state/event";
import type { Moment } from "../state/moment";
import { openWounds, type Patient } from "../state/patient";
import { isHidden, type Wound } from "../state/wound";
import { stepDays, worseningAt } from "./prognosis";

/** `self` says that the surgeon is the patient. */
export function whyNoOperation(
  wound: Wound,
  self: boolean,
  patient: Patient,
  { rules, fight }: Moment,
): Refusal | null {
  if (patient.fate.dead) return "dead";
  if (isHidden(wound)) return "undiagnosed";
  if (wound.origin !== "physical") return "inoperable";
  if (!atLeast(wound.severity, rules.surgery.from)) return "tooSlight";
  if (wound.operated.includes(wound.severity)) return "alreadyOperated";
  if (self) return "ownSurgeon";
  return fight ? "longWork" : null;
}

/** For forecasts, which take it that every roll of care succeeds. */
export const withoutCareRolls = (rules: Ruleset): Ruleset =>
  rules.surgery.rolledCare ? { ...rules, surgery: { ...rules.surgery, rolledCare: false } } : rules;

/** The wounds that care would speed up or keep from worsening, given what the patient's carer knows. */
export function woundsToNurse(patient: Patient, asPlayed: Ruleset): Wound[] {
  if (patient.fate.dead) return [];
  const rules = withoutCareRolls(asPlayed);
  const outlook = (wound: Wound, mode: "rest" | "care") => {
    const resting: Patient = { ...patient, regimen: { ...patient.regimen, mode, carerIs: "able" } };
    const days = stepDays(wound, resting, rules);
    return `${typeof days === "number" && days} ${worseningAt(wound, resting, rules)}`;
  };
  return openWounds(patient).filter(
    (wound) => wound.fadesAt === null && outlook(wound, "care") !== outlook(wound, "rest"),
  );
}

/** Care can always be tried on a hidden wound: a refusal would tell a curse from an ailment. */
export function woundsToTryCareOn(patient: Patient, rules: Ruleset): Wound[] {
  const hidden = patient.fate.dead ? [] : openWounds(patient).filter(isHidden);
  return [...new Set([...woundsToNurse(patient, rules), ...hidden])];
}

/** The end of the days of care that have had their roll, or now if there are none left. */
export const nursedUntil = (patient: Patient, now: number): number =>
  Math.max(now, ...openWounds(patient).map((wound) => wound.nursedUntil ?? now));

/** The seconds that a card's work took, read from its events. `byMagic` says that the card is a healing spell. */
export function workTime(
  events: GameEvent[],
  byMagic: boolean,
  { rules, calendar }: Omit<Moment, "fight" | "now">,
): number {
  const has = (...types: GameEvent["type"][]): boolean => events.some(({ type }) => types.includes(type));
  if (has("operated", "operationFailed", "operationBotched"))
    return Math.round(rules.surgery.operationHours * calendar.hour);
  if (has("brewed", "brewFailed")) return Math.round(rules.surgery.brewHours * calendar.hour);
  const isLong = byMagic && events.some(({ type, from }) => type === "improved" && from && atLeast(from, "grave"));
  return isLong ? rules.healing.magicMinutes * calendar.minute : 0;
}

/** A healer's task: the time at which it was asked for, and the seconds that it takes. */
export interface Shift {
  at: number;
  seconds: number;
}

/** A healer does one thing at a time. What they did at a later date, before the clock was set back, holds up nothing. */
export function waitBefore({ at }: Shift, earlier: Shift[]): number {
  const freeAt = earlier
    .filter((shift) => shift.at <= at)
    .toSorted((a, b) => a.at - b.at)
    .reduce((free, shift) => Math.max(free, shift.at) + shift.seconds, -Infinity);
  return Math.max(0, freeAt - at);
}
