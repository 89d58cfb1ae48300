/** Hands the world to the forecast as plain data, which stays as it is however long the forecast takes. */
import { type Contender, type Matchup, type Move, whyNoForecast } from "../../../rules/forecast";
import { LIMITS } from "../../../rules/limits";
import { isPerson, type Person } from "../../base/people";
import { Problem } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { calendar, moments } from "../../base/world";
import { fighterOf } from "../../data/documents/fighter";
import { systemItems } from "../../data/documents/item";

type Terms = Pick<Matchup, "runs" | "rounds" | "seed">;

export function checkSizes(party: number, foes: number): void {
  const refusal = whyNoForecast(party, foes);
  if (refusal) throw new Problem(`BLESSURES.Forecast.refusal.${refusal}`, { max: LIMITS.combatants });
}

/** A forecast writes nothing, so a creature may come straight from a compendium. */
export async function fetchPerson(uuid: string): Promise<Person> {
  const found: unknown = await foundry.utils.fromUuid(uuid).catch(() => null);
  const actor: unknown = found instanceof TokenDocument ? found.actor : found;
  if (!isPerson(actor)) throw new Problem("BLESSURES.Problem.notAnActor");
  return actor;
}

function contenderOf(actor: Person): Contender {
  const moves = systemItems(actor).flatMap(({ system: { asset, rolls } }): Move[] =>
    asset?.kind === "spell" || asset?.kind === "skill" ? rolls.map(({ action }) => ({ action, item: asset })) : [],
  );
  return structuredClone({ ...fighterOf(actor), name: actor.displayName, moves });
}

/** Stuns and streaks of spells count the rounds of the fight that is under way, so the forecast goes on from there. */
function fightOf(actors: Person[]): Matchup["resumes"] {
  const momentOf = moments();
  const id = actors.map((actor) => momentOf(actor).fight?.id).find(Boolean);
  const round = id && game.combats.get(id)?.round;
  return round ? { id, round } : undefined;
}

/** An actor who is listed several times is that many creatures. */
export function matchupOf(party: Person[], foes: Person[], terms: Terms): Matchup {
  checkSizes(party.length, foes.length);
  const read = new Map([...new Set([...party, ...foes])].map((actor) => [actor, contenderOf(actor)]));
  const contenders = (side: Person[]): Contender[] => side.flatMap((actor) => read.get(actor) ?? []);
  return {
    ...terms,
    party: contenders(party),
    foes: contenders(foes),
    rules: activeRules(),
    now: game.time.worldTime,
    calendar: calendar(),
    resumes: fightOf([...read.keys()]),
  };
}
