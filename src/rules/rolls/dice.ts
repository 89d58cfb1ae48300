import type { Ruleset } from "../ruleset";
import type { Die } from "../state/moment";

interface Dice {
  count: number;
  faces: number;
  /** The number on the lowest face. */
  lowest: number;
}

export const DICE: Record<Ruleset["roll"]["dice"], Dice> = {
  d20: { count: 1, faces: 20, lowest: 1 },
  "2d5": { count: 2, faces: 6, lowest: 0 },
};

export function throwDice({ count, faces, lowest }: Dice, die: Die): number {
  let total = 0;
  for (let thrown = 0; thrown < count; thrown++) total += die(faces) - 1 + lowest;
  return total;
}

/** The total of every equally likely throw. */
export function everyThrow({ count, faces, lowest }: Dice): number[] {
  const numbers = Array.from({ length: faces }, (_, face) => face + lowest);
  let totals = [0];
  for (let thrown = 0; thrown < count; thrown++)
    totals = totals.flatMap((total) => numbers.map((number) => total + number));
  return totals;
}

/** Scrambles 32 bits, so that neighbouring numbers give unrelated ones. */
function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

const STRIDE = 0x9e3779b9;

/** The dice of one fight. Each has its own, so a forecast gives the same answer however its work is cut up. */
export function diceOf(seed: number | string, run: number): Die {
  const text = String(seed);
  let state = run;
  for (let index = 0; index < text.length; index++) state = mix(mix(state) + text.charCodeAt(index));
  return (faces) => {
    state = (state + STRIDE) | 0;
    return 1 + Math.floor((mix(state) / 2 ** 32) * faces);
  };
}

export function shuffled<Value>(values: readonly Value[], die: Die): Value[] {
  const order: Value[] = [];
  for (const value of values) order.splice(die(order.length + 1) - 1, 0, value);
  return order;
}
