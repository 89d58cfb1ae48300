/** How a fight is likely to go, found by playing it many times. */
import { LIMITS } from "../limits";
import { diceOf } from "../rolls/dice";
import { Arena, type Battle } from "./arena";
import { Fight } from "./fight";
import { type Forecast, Summary } from "./summary";
import type { Contender } from "./tactics";

export const USUAL_RUNS = 2000;
/** Enough for any fight that either side can end. */
export const USUAL_ROUNDS = 100;

/** The same contender may be listed many times, and is then that many creatures. */
export interface Matchup extends Omit<Battle, "rounds"> {
  runs?: number;
  rounds?: number;
  seed?: number | string;
}

type NoForecast = "noParty" | "noFoes" | "tooManyCombatants";

/** From the size of each side, so that a crowd is refused before anything is read of it. */
export function whyNoForecast(party: number, foes: number): NoForecast | null {
  if (party === 0) return "noParty";
  if (foes === 0) return "noFoes";
  return party + foes > LIMITS.combatants ? "tooManyCombatants" : null;
}

/** Orders are addressed by uuid, so a second creature of one kind needs one of its own. */
function toldApart(party: readonly Contender[], foes: readonly Contender[]): Pick<Battle, "party" | "foes"> {
  const everyone = [...party, ...foes].map((one, place, all) =>
    all.findIndex(({ uuid }) => uuid === one.uuid) === place ? one : { ...one, uuid: `${one.uuid}#${place}` },
  );
  return { party: everyone.slice(0, party.length), foes: everyone.slice(party.length) };
}

/** Dice are dealt by place, and a world may list its actors in another order once it has been reloaded. */
const inFixedOrder = (side: readonly Contender[]): Contender[] => side.toSorted((a, b) => (a.uuid < b.uuid ? -1 : 1));

/** How many fights are done, and what they say so far. There is no forecast to read before the first. */
export type Progress = Readonly<Pick<Summary, "runs" | "forecast">>;

/** Pauses after each round, so that its caller can let a page breathe, show an estimate or give up. */
export function* forecasting(question: Matchup): Generator<Progress, Forecast> {
  const { party, foes, runs = USUAL_RUNS, rounds = USUAL_ROUNDS, seed = 0, ...moment } = question;
  const battle = { ...moment, ...toldApart(party, foes), rounds };

  const arena = new Arena({ ...battle, party: inFixedOrder(battle.party), foes: inFixedOrder(battle.foes) });
  const summary = new Summary(battle, arena);
  while (summary.runs < runs) {
    const fight = new Fight(arena, diceOf(seed, summary.runs));
    do {
      if (fight.goesOn) fight.playRound();
      yield summary;
    } while (fight.goesOn);
    summary.add(fight.end());
  }
  return summary.forecast;
}

export function forecast(question: Matchup): Forecast {
  const work = forecasting(question);
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
