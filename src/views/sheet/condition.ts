/** The state of the whole person: statuses, and the clocks that a life hangs on. */
import { comaOf } from "../../rules/changes";
import { type Fate, isOneOf, SEVERITIES } from "../../rules/ids";
import {
  convalescenceEnd,
  heartFails,
  inComa,
  isDying,
  isFelled,
  isOut,
  isTracked,
  statusesOf,
  wakingRollAt,
  wakingTarget,
} from "../../rules/reading";
import { DICE, everyThrow } from "../../rules/rolls";
import type { Ruleset } from "../../rules/ruleset";
import { isAway, type Moment, openWounds, type Patient, sufferedWounds } from "../../rules/state";
import { duration, statusChip } from "../naming";
import { counted, type Phrase, phrase } from "../phrase";
import { type Remark, timeUntil, type Tone } from "./outlook";

interface Alert extends Remark {
  detail: Phrase | null;
}

const alert = (icon: string, tone: Tone, text: Phrase, detail: Phrase | null): Alert => ({ icon, tone, text, detail });

/** Empty only for the unhurt: an NPC whose wounds earn it no icon yet still gets a chip. */
export function statusViews(patient: Patient, rules: Ruleset) {
  const chips = statusesOf(patient, rules).map((status) => ({
    ...statusChip(status),
    severity: isOneOf(SEVERITIES, status) ? status : null,
  }));
  const hurt = { ...statusChip("wounded"), label: "BLESSURES.Sheet.hurt", severity: null };
  return chips.length === 0 && openWounds(patient).length > 0 ? [hurt] : chips;
}

function dyingAlert(patient: Patient, moment: Moment): Alert | null {
  const [first] = openWounds(patient)
    .flatMap((wound) => (wound.dyingAt === null ? [] : [{ wound, at: wound.dyingAt }]))
    .sort((a, b) => a.at - b.at);
  if (!first) return null;
  const left = first.at - moment.now;
  const heart = heartFails(first.wound);
  const time =
    heart && moment.fight
      ? counted("BLESSURES.Alert.rounds", Math.ceil(left / moment.calendar.round))
      : timeUntil(first.at, moment);
  const text = left > 0 ? phrase("BLESSURES.Alert.dying", { time }) : phrase("BLESSURES.Alert.deathDue");
  return alert("fa-heart-pulse", "danger", text, phrase(heart ? "BLESSURES.Alert.heart" : "BLESSURES.Alert.bleeding"));
}

function comaAlert(patient: Patient, moment: Moment): Alert | null {
  const [, wound] = comaOf(patient.wounds) ?? [];
  if (!wound) return null;
  const target = wakingTarget(patient, moment.rules);
  const throws = everyThrow(DICE["2d5"]);
  const chances = throws.filter((total) => total <= target).length;
  const time = timeUntil(wakingRollAt(wound, patient, moment) ?? moment.now, moment);
  const detail =
    chances > 0
      ? counted("BLESSURES.Alert.comaRoll", chances, { time, target, throws: throws.length })
      : phrase("BLESSURES.Alert.comaHopeless");
  return alert("fa-moon", "arcane", phrase("BLESSURES.Status.coma"), detail);
}

function convalescenceAlert(patient: Patient, moment: Moment): Alert | null {
  const [wound] = sufferedWounds(patient)
    .filter(({ restOwed }) => restOwed > 0)
    .sort((a, b) => b.restOwed - a.restOwed);
  if (!wound) return null;
  const end = convalescenceEnd(wound, patient);
  const time = end === null ? duration(wound.restOwed, moment.calendar) : timeUntil(end, moment);
  const detail = end === null ? phrase("BLESSURES.Alert.notResting") : null;
  return alert("fa-bed", "warning", phrase("BLESSURES.Alert.convalescence", { time }), detail);
}

function outAlert(patient: Patient, { rules }: Moment): Alert | null {
  if (!isTracked(patient) || !isOut(patient, rules) || inComa(patient)) return null;
  const felled = sufferedWounds(patient).some(({ lingers }) => lingers) ? "lingers" : "row";
  const inside = openWounds(patient).some(heartFails) ? "heart" : "inside";
  const other = patient.fate.unconscious ? "declared" : inside;
  const detail = phrase(`BLESSURES.Alert.out.${isFelled(patient, rules) ? felled : other}`);
  return alert("fa-user-injured", "danger", phrase("BLESSURES.Status.out"), detail);
}

function awayAlert(patient: Patient): Alert | null {
  if (!isAway(patient)) return null;
  return alert("fa-door-open", "plain", phrase("BLESSURES.Party.away"), phrase("BLESSURES.Party.awayHint"));
}

const PERILS = [dyingAlert, comaAlert, outAlert, convalescenceAlert];

export function alertsOf(patient: Patient, moment: Moment): Alert[] {
  if (patient.fate.dead) return [alert("fa-skull", "plain", phrase("BLESSURES.Status.dead"), null)];
  return [awayAlert, ...PERILS].flatMap((read) => read(patient, moment) ?? []);
}

/** Whether the GM's choice of fates belongs with the alerts. An absence alone leaves nothing to rule on. */
export const isInPeril = (patient: Patient, moment: Moment): boolean =>
  patient.fate.dead || PERILS.some((read) => read(patient, moment));

export function fateOf(patient: Patient, rules: Ruleset): Fate {
  if (patient.fate.dead) return "dead";
  if (isDying(patient)) return "dying";
  return isOut(patient, rules) ? "unconscious" : "conscious";
}
