import type { Ruleset } from "../ruleset";

/** Lengths in seconds: a calendar may have days of any size. */
export interface Calendar {
  day: number;
  hour: number;
  minute: number;
  round: number;
}

/** One combatant's place in a fight: the last rounds in which their turn has started and has ended. */
export interface FightPosition {
  id: string;
  started: number;
  ended: number;
  /** The world time at which the first round began. */
  began: number;
}

/** When, and under which rules, a patient is read. */
export interface Moment {
  rules: Ruleset;
  now: number;
  calendar: Calendar;
  fight: FightPosition | null;
}

/** Gives a number from 1 to `faces`. */
export type Die = (faces: number) => number;

export function fightPosition(id: string, round: number, turn: number, place: number, began: number): FightPosition {
  return { id, began, started: place <= turn ? round : round - 1, ended: place < turn ? round : round - 1 };
}

/** The deadline for something that lasts the bearer's next turns: a round in a fight, else a world time. */
export function afterTurns(turns: number, { fight, now, rules, calendar }: Moment): number {
  return fight ? fight.started + turns : now + rules.track.briefMinutes * calendar.minute;
}
