/** What is going to happen to a wound, and when. */
import {
  canHinder,
  healsSlowly,
  heartFails,
  prognosisOf,
  risksInfection,
  stepDays,
  withoutCareRolls,
  worseningAt,
} from "../../rules/reading";
import { isHidden, isVeiled, type Moment, type Patient, type Regimen, type Wound } from "../../rules/state";
import { effectTerms } from "../effects";
import { duration } from "../naming";
import { counted, degreeName, type Phrase, phrase } from "../phrase";

export type Tone = "good" | "warning" | "danger" | "arcane" | "plain";

export interface Remark {
  icon: string;
  tone: Tone;
  text: Phrase;
}

export const remark = (icon: string, tone: Tone, text: Phrase): Remark => ({ icon, tone, text });
export const timeUntil = (time: number, { now, calendar }: Moment): Phrase => duration(time - now, calendar);

/** What the clock will do for a wound, or what it lacks. */
export function healingRemark(wound: Wound, patient: Patient, moment: Moment): Remark {
  // What would heal it over days is beside the point, with rounds to live.
  if (heartFails(wound) && !wound.dyingAsked && !patient.fate.dead)
    return remark("fa-heart-pulse", "danger", phrase("BLESSURES.Outlook.heart"));
  if (isVeiled(wound)) return remark("fa-circle-question", "arcane", phrase("BLESSURES.Secrets.outlook"));
  const prognosis = prognosisOf(wound, patient, moment);
  if (prognosis.kind === "stalled")
    return remark("fa-circle-pause", "warning", phrase(`BLESSURES.Outlook.lacks.${prognosis.lacks}`));
  if (prognosis.kind === "fades") {
    const time = timeUntil(wound.fadesAt ?? moment.now, moment);
    const text = wound.fight ? phrase("BLESSURES.Outlook.fadesNextTurn") : phrase("BLESSURES.Outlook.fades", { time });
    return remark("fa-wind", "good", text);
  }
  const time = timeUntil(prognosis.at, moment);
  const text = prognosis.to
    ? phrase("BLESSURES.Outlook.eases", { time, degree: degreeName(prognosis.to) })
    : phrase("BLESSURES.Outlook.closes", { time });
  return remark("fa-hourglass-half", "good", text);
}

/** How long a timer has left: it counts turns in a fight, and seconds outside one. */
function span(deadline: number, wound: Wound, moment: Moment): Phrase {
  if (!wound.fight) return phrase("BLESSURES.Outlook.span.time", { time: timeUntil(deadline, moment) });
  if (moment.fight?.id !== wound.fight) return phrase("BLESSURES.Outlook.span.fight");
  const turns = deadline - moment.fight.started;
  return turns > 0 ? counted("BLESSURES.Outlook.span.turns", turns) : phrase("BLESSURES.Outlook.span.thisTurn");
}

function timerRemarks(wound: Wound, patient: Patient, moment: Moment): Remark[] {
  const timer = (deadline: number | null, key: string): Remark[] =>
    deadline === null ? [] : [remark("fa-stopwatch", "plain", phrase(key, { span: span(deadline, wound, moment) }))];
  return [
    ...timer(wound.stunsUntil, "BLESSURES.Outlook.stuns"),
    ...timer(canHinder(wound, patient, moment.rules) ? wound.hindersUntil : null, "BLESSURES.Outlook.hinders"),
  ];
}

/** Care is worth a mention only where the wound is already healing, and would heal sooner. */
function careRemark(wound: Wound, patient: Patient, moment: Moment): Remark | false {
  const regimen: Regimen = { ...patient.regimen, mode: "care", comfort: true, carerIs: "able" };
  const usual = stepDays(wound, patient, moment.rules);
  const best = stepDays(wound, { ...patient, regimen }, withoutCareRolls(moment.rules));
  if (wound.fadesAt !== null || typeof usual !== "number" || typeof best !== "number" || best >= usual) return false;
  const time = duration(best * moment.calendar.day, moment.calendar);
  return remark("fa-bed", "plain", phrase("BLESSURES.Outlook.withCare", { time }));
}

function paceRemark(wound: Wound, patient: Patient, moment: Moment): Remark | false {
  const terms = effectTerms(patient, "bonuses.healing");
  if (terms.length === 0) return false;
  const prognosis = prognosisOf(wound, patient, moment);
  const matters = prognosis.kind === "stalled" ? prognosis.lacks === "pace" : prognosis.kind === "heals";
  return matters && remark("fa-wand-magic-sparkles", "arcane", phrase("BLESSURES.Effects.pace", { terms }));
}

export function worseningRemark(wound: Wound, patient: Patient, moment: Moment): Remark | false {
  const at = worseningAt(wound, patient, moment.rules);
  if (at === null) return false;
  const data = { time: timeUntil(at, moment), threshold: wound.ailment.threshold };
  return remark("fa-arrow-trend-down", "danger", phrase("BLESSURES.Outlook.worsens", data));
}

const bleedingRemark = (wound: Wound, { fate }: Patient): Remark | false =>
  wound.dyingAt !== null &&
  !heartFails(wound) &&
  !wound.dyingAsked &&
  !fate.dead &&
  remark("fa-droplet", "danger", phrase("BLESSURES.Outlook.bleeds"));

/** The one thing that a wound's row says: a danger if there is one, else how it heals. The rest unfolds. */
export function headlineOf(wound: Wound, patient: Patient, moment: Moment) {
  const outlook = outlookOf(wound, patient, moment);
  const next = outlook.find(({ tone }) => tone === "danger") ?? healingRemark(wound, patient, moment);
  return { outlook, next, rest: outlook.filter(({ text }) => text.key !== next.text.key) };
}

function outlookOf(wound: Wound, patient: Patient, moment: Moment): Remark[] {
  const { rules, now } = moment;
  const [bleeding, healing] = [bleedingRemark(wound, patient), healingRemark(wound, patient, moment)];
  const timers = timerRemarks(wound, patient, moment);
  if (isVeiled(wound)) return [bleeding, healing, ...timers].filter((line) => line !== false);
  const lock = Math.max(...wound.locks.map(({ until }) => until));
  const lockKey = rules.healing.lockAllHealers ? "BLESSURES.Outlook.lockedForAll" : "BLESSURES.Outlook.locked";
  return [
    bleeding,
    isHidden(wound) && remark("fa-eye-slash", "arcane", phrase("BLESSURES.Secrets.hidden")),
    healing,
    paceRemark(wound, patient, moment),
    !heartFails(wound) && careRemark(wound, patient, moment),
    worseningRemark(wound, patient, moment),
    ...timers,
    wound.origin === "physical" &&
      healsSlowly(wound) &&
      rules.healing.slowFactor > 1 &&
      remark("fa-clock", "plain", phrase("BLESSURES.Outlook.slow", { factor: rules.healing.slowFactor })),
    wound.severity !== "minor" &&
      risksInfection(wound, patient, rules) &&
      remark("fa-bacterium", "warning", phrase("BLESSURES.Outlook.infection")),
    lock > now && remark("fa-lock", "arcane", phrase(lockKey, { time: timeUntil(lock, moment) })),
  ].filter((line) => line !== false);
}
