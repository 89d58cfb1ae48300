/** The one roll of the surgeon, the nurse and the brewer. */
import { change, type Circumstances } from "../changes/draft";
import { livePassage } from "../changes/passages";
import type { Action, Severity } from "../ids";
import { whyCannotTend } from "../reading/ability";
import type { Fighter, Skill } from "../reading/fighter";
import { withoutCareRolls, woundsToNurse } from "../reading/surgery";
import { type Modifier, sum } from "../rolls/modifier";
import type { Ruleset } from "../ruleset";
import type { Refusal } from "../state/event";
import type { Patient, Regimen } from "../state/patient";
import { everyVerdict } from "./odds";
import { type Attempt, planWithBetterHand } from "./plan";

/** What a skill may be good for, beyond its own roll. */
export const CRAFTS = ["surgery", "brewing"] as const;

export interface CraftPlan {
  modifiers: Modifier[];
  threshold: number;
  /** Why the healer is in no state to work. */
  refusal: Refusal | null;
}

interface Task {
  /** The skills that would do. With none, the healer has only their hands. */
  skills: { action: Action; item: Skill }[];
  /** If not the ordinary one. The GM's current threshold belongs to some other scene, and never counts. */
  threshold?: number;
  /** That of the wound that is treated, whose malus the roll takes. */
  severity?: Severity;
}

/** With the best of the skills, the healer's own wounds counted. */
export function planCraft(healer: Fighter, task: Task, rules: Ruleset): CraftPlan {
  const { skills, severity, threshold = rules.roll.threshold } = task;
  const planWith = (way: Attempt) => planWithBetterHand(healer, way, rules);
  const [best = planWith({ action: "handle" })] = skills
    .map(planWith)
    .sort((a, b) => Number(a.refusal !== null) - Number(b.refusal !== null) || sum(b.modifiers) - sum(a.modifiers));
  const value = severity ? rules.malus[severity] : 0;
  const difficulty: Modifier[] = value === 0 ? [] : [{ kind: "patient", value, severity }];
  const refusal = whyCannotTend(healer.patient, rules) ?? best.refusal;
  return { modifiers: [...best.modifiers, ...difficulty], threshold, refusal };
}

/** Exact chances from 0 to 1. A setback is a failure so bad that an operation undoes the wound's progress. */
export function craftOdds({ modifiers, threshold }: CraftPlan, rules: Ruleset) {
  const verdicts = everyVerdict(sum(modifiers), threshold, rules);
  const failures = verdicts.filter(({ success }) => !success);
  const setbacks = failures.filter(({ margin }) => margin >= rules.surgery.setbackMargin);
  return {
    success: (verdicts.length - failures.length) / verdicts.length,
    failure: (failures.length - setbacks.length) / verdicts.length,
    setback: setbacks.length / verdicts.length,
  };
}

/** For each day of care that a patient could use, up to `most`, the wounds that would need it by then. */
export function daysToNurse(patient: Patient, regimen: Regimen, most: number, start: Circumstances) {
  const rules = withoutCareRolls(start.rules);
  const passage = { type: "rest", regimen, seconds: start.calendar.day } as const;
  const days = [];
  for (let later = patient; days.length < most;) {
    const wounds = woundsToNurse({ ...later, regimen }, rules);
    if (wounds.length === 0) break;
    const now: number = start.now + days.length * passage.seconds;
    days.push(wounds);
    later = change(later, { ...start, rules, now }, (draft) => livePassage(draft, passage)).patient;
  }
  return days;
}
