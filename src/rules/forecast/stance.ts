/**
 * What makes a forecast quick. Rules are pure, so what they answer for one state holds whenever that state comes back,
 * and most turns of most fights are played by someone who has not been touched yet. Nothing is decided here.
 */
import type { Circumstances } from "../changes/draft";
import type { Harm } from "../changes/orders";
import { nextDue, nextTurnDue } from "../changes/time";
import type { Attempt } from "../fight/plan";
import { isOut } from "../reading/condition";
import type { Die, Moment } from "../state/moment";
import type { Patient } from "../state/patient";
import { bestAttack, bestDefence, type Contender } from "./tactics";

/** Bounds the memory of one forecast, however long its fights. Beyond it, answers are only worked out again. */
const MOST_KEPT = 5000;

export class Stance {
  readonly out: boolean;
  #due?: { time: number; round: number };
  #attack?: Attempt | null;
  readonly #defences: (Attempt | undefined)[] = [];

  constructor(
    readonly contender: Contender,
    readonly moment: Moment,
    /** Names a state that other fights will meet. Blank for one that dice have led to. */
    readonly key: string,
    /** How many wounds it has taken, which numbers the next. */
    readonly wounds = 0,
  ) {
    this.out = isOut(contender.patient, moment.rules);
  }

  /** False only if catching up would change nothing. */
  mayBeBehind({ now, fight }: Moment): boolean {
    if (!fight) return true;
    const { patient } = this.contender;
    this.#due ??= { time: nextDue(patient, { ...this.moment, fight }), round: nextTurnDue(patient, fight.id) };
    return this.#due.time <= now || this.#due.round <= fight.started;
  }

  get attack(): Attempt | null {
    if (this.#attack === undefined) this.#attack = bestAttack(this.contender, this.moment);
    return this.#attack;
  }

  defence(threat: Harm): Attempt {
    return (this.#defences[Number(Boolean(threat.area))] ??= bestDefence(this.contender, threat, this.moment.rules));
  }
}

/** Answers that the fights of one forecast share. */
export class Memory<Value> {
  readonly #kept = new Map<string, Value>();

  get(key: string): Value | undefined {
    return key ? this.#kept.get(key) : undefined;
  }

  keep(key: string, value: Value): Value {
    if (key && this.#kept.size < MOST_KEPT) this.#kept.set(key, value);
    return value;
  }

  recall(key: string, work: () => Value): Value {
    return this.get(key) ?? this.keep(key, work());
  }

  /** A short name for the next value, or a blank if there is no room for it. */
  get nextName(): string {
    return this.#kept.size < MOST_KEPT ? `s${this.#kept.size}` : "";
  }
}

/** The key of a question about these stances. Blank, so never kept, if one of them will not come back. */
export function keyOf(question: string, ...stances: Stance[]): string {
  let key = question;
  for (const stance of stances) {
    if (!stance.key || !question) return "";
    key += ` ${stance.key}`;
  }
  return key;
}

export type Step = (patient: Patient, circumstances: Circumstances) => Patient;

/** Plays a step. `name` is blank unless the same step can come again; one that throws a die is never remembered. */
export function stepped(stance: Stance, name: string, step: Step, moment: Moment, luck: Die, memory: Memory<Stance>) {
  const { rules, now, calendar, fight } = moment;
  let key = keyOf(name && `${name} ${now} ${fight?.started} ${fight?.ended}`, stance);
  const known = memory.get(key);
  if (known) return known;
  let { wounds } = stance;
  const die: Die = (faces) => {
    key = "";
    return luck(faces);
  };
  const newId = () => `forecast${wounds++}`;
  const patient = step(stance.contender.patient, { rules, now, calendar, fight, die, newId });
  return memory.keep(key, new Stance({ ...stance.contender, patient }, moment, key && memory.nextName, wounds));
}
