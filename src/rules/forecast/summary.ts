/** Many fights, counted up into chances and a verdict. */
import { type Aftermath, aftermathOf, type Mishap, MISHAPS } from "./aftermath";
import type { Arena, Battle, Repertoire } from "./arena";
import type { FightEnding } from "./fight";

export const DANGERS = ["nuisance", "easy", "risky", "dangerous", "deadly"] as const;
export type Danger = (typeof DANGERS)[number];

/** The chances of one member of the party, and their mean days of recovery. */
interface Fortune extends Record<Mishap, number> {
  uuid: string;
  name: string;
  days: number;
}

/** Half the fights are at or under the median, and eight in ten are from `low` to `high`. */
export interface Spread {
  mean: number;
  median: number;
  low: number;
  high: number;
}

/** Chances go from 0 to 1. */
export interface Forecast {
  runs: number;
  verdict: Danger;
  win: number;
  lose: number;
  /** Neither side was down when the last round ended. */
  stopped: number;
  anyHurt: number;
  anyOut: number;
  anyDying: number;
  anyMarked: number;
  /** Someone has a wound that rest and care do not heal. */
  anyNeedsCure: number;
  /** Every chance is this close to the truth, 19 times in 20. */
  margin: number;
  /** `chances[n]` is the chance that the fight ends in round n. */
  rounds: Spread & { chances: number[] };
  /** Until the whole party has recovered. */
  days: Spread;
  /** In the order that they were given. */
  members: Fortune[];
  /** The uuid of whoever is likeliest to fall. Null if nobody was ever hurt. */
  mostAtRisk: string | null;
  /** The party, then the foes, in the order that they were given. */
  attacks: ({ uuid: string; name: string } & Repertoire)[];
}

type Stakes = Pick<Forecast, "win" | "anyOut" | "anyDying">;

/** A fight takes the worst word for which it reaches any one figure. */
const DANGER_FROM = {
  deadly: { notWon: 0.4, anyOut: Infinity, anyDying: 0.7 },
  dangerous: { notWon: 0.1, anyOut: 0.6, anyDying: 0.35 },
  risky: { notWon: 0.02, anyOut: 0.25, anyDying: 0.1 },
  easy: { notWon: 0.005, anyOut: 0.05, anyDying: 0.02 },
} as const;

function dangerOf({ win, anyOut, anyDying }: Stakes): Danger {
  const reaches = (danger: Danger): boolean => {
    if (danger === "nuisance") return true;
    const from = DANGER_FROM[danger];
    return win <= 1 - from.notWon || anyOut >= from.anyOut || anyDying >= from.anyDying;
  };
  return DANGERS.findLast(reaches) ?? "nuisance";
}

/** How often each value came up. */
type Counts = Map<number, number>;

const count = (counts: Counts, value: number): unknown => counts.set(value, (counts.get(value) ?? 0) + 1);

function spreadOf(counts: Counts, runs: number): Spread {
  const sorted = [...counts].sort(([a], [b]) => a - b);
  const at = (share: number): number => {
    let seen = 0;
    return sorted.find(([, times]) => (seen += times) >= share * runs)?.[0] ?? 0;
  };
  const mean = sorted.reduce((total, [value, times]) => total + value * times, 0) / runs;
  return { mean, median: at(0.5), low: at(0.1), high: at(0.9) };
}

function attacksIn({ party, foes }: Battle, { entrants }: Arena): Forecast["attacks"] {
  const repertoires = new Map(entrants.map(({ stance, repertoire }) => [stance.contender.uuid, repertoire]));
  return [...party, ...foes].flatMap(({ uuid, name }) => {
    const repertoire = repertoires.get(uuid);
    return repertoire ? { uuid, name, ...repertoire } : [];
  });
}

const noMishaps = (): Record<Mishap, number> => ({ hurt: 0, out: 0, dying: 0, marked: 0, needsCure: 0 });

export class Summary {
  runs = 0;
  readonly #battle: Battle;
  readonly #results = { won: 0, lost: 0, stopped: 0 };
  readonly #anyone = noMishaps();
  readonly #members: Fortune[];
  readonly #rounds: Counts = new Map();
  readonly #days: Counts = new Map();

  readonly #attacks: Forecast["attacks"];

  constructor(battle: Battle, arena: Arena) {
    this.#attacks = attacksIn(battle, arena);
    this.#battle = battle;
    this.#members = battle.party.map(({ uuid, name }) => ({ uuid, name, ...noMishaps(), days: 0 }));
  }

  add({ result, rounds, after }: FightEnding): void {
    const { party, rules } = this.#battle;
    const tolls = party.map(({ uuid, patient: before }): Aftermath => {
      const { patient = before, fell = false } = after.get(uuid) ?? {};
      return aftermathOf(before, patient, fell, rules);
    });
    this.runs++;
    this.#results[result]++;
    count(this.#rounds, rounds);
    count(this.#days, Math.max(...tolls.map(({ days }) => days)));
    for (const mishap of MISHAPS) if (tolls.some((toll) => toll[mishap])) this.#anyone[mishap]++;
    for (const [place, member] of this.#members.entries())
      for (const key of [...MISHAPS, "days"] as const) member[key] += Number(tolls[place]?.[key]);
  }

  get forecast(): Forecast {
    const { runs } = this;
    const members = this.#members.map((member) => {
      const shares = { ...member };
      for (const key of [...MISHAPS, "days"] as const) shares[key] /= runs;
      return shares;
    });
    const [worst] = members.toSorted((a, b) => b.out - a.out || b.hurt - a.hurt || b.days - a.days);
    const { hurt, out, dying, marked, needsCure } = this.#anyone;
    const stakes = { win: this.#results.won / runs, anyOut: out / runs, anyDying: dying / runs };
    const length = Math.max(...this.#rounds.keys()) + 1;
    return {
      runs,
      verdict: dangerOf(stakes),
      ...stakes,
      lose: this.#results.lost / runs,
      stopped: this.#results.stopped / runs,
      anyHurt: hurt / runs,
      anyMarked: marked / runs,
      anyNeedsCure: needsCure / runs,
      // That of an even chance, which is the least sure.
      margin: Math.min(1, 1.96 * Math.sqrt(0.25 / runs)),
      rounds: {
        ...spreadOf(this.#rounds, runs),
        chances: Array.from({ length }, (_, round) => (this.#rounds.get(round) ?? 0) / runs),
      },
      days: spreadOf(this.#days, runs),
      members,
      attacks: this.#attacks,
      mostAtRisk: worst && worst.out + worst.hurt > 0 ? worst.uuid : null,
    };
  }
}
