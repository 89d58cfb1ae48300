/**
 * What makes a forecast quick. Rules are pure, so what they answer for one state holds whenever that state comes back,
 * and most turns of most fights are played by someone who has not been touched yet. Nothing is decided here.
 */
import { change } from "../changes/draft";
import { nextDue, nextTurnDue } from "../changes/time";
import { isOut } from "../reading/condition";
import { withPatient } from "../reading/fighter";
import { holderOf } from "../state/conditions";
import type { Die, Moment } from "../state/moment";
import { Fitness, fitnessOf } from "./fitness";
import type { Memory } from "./memory";
import type { Contender } from "./tactics";

export class Stance {
  readonly out: boolean;
  readonly holder: string;
  #due?: { time: number; round: number };
  #fitness?: Fitness;

  constructor(
    readonly contender: Contender,
    readonly moment: Moment,
    /** What is known of those who began alike, and still hold the same things. */
    readonly kind: Memory<Fitness>,
    /** What steps have led to, for a state that other fights will meet. Null for one that dice have led to. */
    readonly sequels: Memory<Stance> | null,
    /** How many wounds it has taken, which numbers the next. */
    readonly wounds = 0,
  ) {
    this.out = isOut(contender.patient, moment.rules);
    this.holder = holderOf(contender.patient);
  }

  /** False only if catching up would change nothing. */
  mayBeBehind({ now, fight }: Moment): boolean {
    if (!fight) return true;
    const { patient } = this.contender;
    this.#due ??= {
      time: nextDue(patient, { ...this.moment, fight }),
      round: nextTurnDue(patient, fight.id, this.moment.rules),
    };
    return this.#due.time <= now || this.#due.round <= fight.started;
  }

  get fitness(): Fitness {
    const { contender, moment, kind } = this;
    return (this.#fitness ??= kind
      .about(fitnessOf(contender.patient, moment))
      .recall(() => new Fitness(contender, moment, kind)));
  }
}

export type Transition = Parameters<typeof change>[2];

/** Plays a step. `name` is blank unless the same step can come again; one that throws a die is never remembered. */
export function stepped(stance: Stance, name: string, step: Transition, moment: Moment, luck: Die): Stance {
  const { rules, now, calendar, fight } = moment;
  let memory = (name && stance.sequels?.about(name).about(now).about(fight?.started).about(fight?.ended)) || null;
  if (memory?.answer) return memory.answer;
  let { wounds } = stance;
  const die: Die = (faces) => {
    memory = null;
    return luck(faces);
  };
  const newId = () => `forecast${wounds++}`;
  const { patient } = change(stance.contender.patient, { rules, now, calendar, fight, die, newId, untold: true }, step);
  const next = new Stance(withPatient(stance.contender, patient), moment, stance.kind, memory, wounds);
  return memory?.recall(() => next) ?? next;
}
