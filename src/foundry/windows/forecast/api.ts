/** The calls for the forecast of a fight. */
import type { BlessuresApi } from "../../../api";
import { isAway } from "../../../rules/state";
import { ifGiven, listFrom, numberFrom, optionsFrom, personFrom, textFrom } from "../../base/arguments";
import { requireGM } from "../../base/guards";
import { partyMembers, type Person, presentParty, seesWholeSheet } from "../../base/people";
import { Problem } from "../../base/problems";
import { checkSizes, fetchPerson, matchupOf } from "./matchup";
import { runForecast } from "./run";
import { showForecast } from "./window";

interface Squad {
  who: unknown;
  count: number;
}

function squadFrom(value: unknown): Squad {
  if (typeof value !== "object" || !value || !("actor" in value) || value instanceof Item)
    return { who: value, count: 1 };
  const count = "count" in value ? ifGiven(value.count, (given) => numberFrom(given, "count")) : undefined;
  return { who: value.actor, count: count ?? 1 };
}

/** The answer would tell a player how tough a creature is, and whether its bite is cursed. */
function knownFrom(actor: Person): Person {
  if (game.user.isGM || seesWholeSheet(actor) || partyMembers().includes(actor)) return actor;
  throw new Problem("BLESSURES.Forecast.unknownFighter");
}

const squadsFrom = (value: unknown): Squad[] => listFrom(value ?? []).map(squadFrom);
const sizeOf = (squads: Squad[]): number => squads.reduce((size, { count }) => size + count, 0);

async function musterOf(squads: Squad[]): Promise<Person[]> {
  const mustered = squads.map(async ({ who, count }) => {
    const actor = knownFrom(typeof who === "string" ? await fetchPerson(who) : personFrom(who));
    return Array.from({ length: count }, () => actor);
  });
  return (await Promise.all(mustered)).flat().filter(({ system }) => !isAway(system));
}

function signalFrom(value: unknown): AbortSignal {
  if (value instanceof AbortSignal) return value;
  throw new Problem("BLESSURES.Forecast.notASignal");
}

function seedFrom(value: unknown): number | string {
  if (typeof value === "string") return textFrom(value, "name");
  if (typeof value === "number" && Number.isFinite(value)) return value;
  throw new Problem("BLESSURES.Forecast.notASeed");
}

export const forecastCalls: Pick<BlessuresApi<unknown, unknown, unknown>, "forecast" | "openForecast"> = {
  async forecast(options) {
    const given = optionsFrom(options, ["party", "foes", "runs", "rounds", "seed", "signal"]);
    const terms = {
      runs: ifGiven(given.runs, (value) => numberFrom(value, "runs")),
      rounds: ifGiven(given.rounds, (value) => numberFrom(value, "rounds")),
      seed: ifGiven(given.seed, seedFrom),
    };
    const signal = ifGiven(given.signal, signalFrom);
    const ours = squadsFrom(given.party === undefined ? presentParty() : given.party);
    const theirs = squadsFrom(given.foes);
    checkSizes(sizeOf(ours), sizeOf(theirs));
    const [members, foes] = await Promise.all([musterOf(ours), musterOf(theirs)]);
    return runForecast(matchupOf(members, foes, terms), { signal });
  },
  async openForecast() {
    requireGM();
    await showForecast();
  },
};
