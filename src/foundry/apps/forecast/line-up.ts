/** Who fights whom in the forecast's window. It only holds actors: their state is read afresh for each forecast. */
import { isAway } from "../../../rules";
import { isFriendly } from "../../documents/on-the-map";
import type { Person } from "../../documents/person";
import { isDown, party, personAt, persons, selectedPersons } from "../../world";
import { combatants } from "../shared/opponents";

/** Foes of one kind, who share a row and a count. */
export interface Band {
  key: string;
  /** Those who exist, each with their own wounds. */
  actors: [Person, ...Person[]];
}

/** The tokens of one actor all have its id. One that the GM has made tougher is a kind of its own. */
const kindOf = (actor: Person): string =>
  [actor.pack, actor.id, actor.isOfType("npc") && actor.system.threshold, actor.system.patient.mode].join("-");

/** Null once it has been deleted. */
const current = (actor: Person): Person | null => (actor.inCompendium ? actor : personAt(actor.uuid));
const present = (actors: Person[]): Person[] => persons(actors.map(current)).filter(({ system }) => !isAway(system));

function outsiders(actors: Person[]): Person[] {
  const members = party();
  return present(actors).filter((actor) => !members.includes(actor) && !isDown(actor));
}

/** Those who lie in wait count too: only a GM sees this. */
export const SOURCES = {
  tracker: () => outsiders(combatants()).filter((actor) => !isFriendly(actor)),
  selection: () => outsiders(selectedPersons()),
};
export type Source = keyof typeof SOURCES;

/** Beyond those who exist, more of the kind come fresh from the actor that their tokens were made from. */
export function musterOf({ actors }: Band, count: number): Person[] {
  const [first] = actors;
  const [model = first] = persons([first.isToken && game.actors.get(first.id ?? "")]).filter(
    (base) => kindOf(base) === kindOf(first),
  );
  return Array.from({ length: count }, (_, place) => actors[place] ?? model);
}

export class LineUp {
  #allies: Person[] = [];
  readonly #foes = new Map<string, Person[]>();

  get party(): Person[] {
    return persons([...party(), ...present(this.#allies)]);
  }

  get bands(): Band[] {
    return [...this.#foes].flatMap(([key, actors]): Band[] => {
      const [first, ...others] = present(actors);
      return first ? [{ key, actors: [first, ...others] }] : [];
    });
  }

  addAlly(actor: Person): void {
    this.#allies.push(actor);
  }

  /** Gives the key of its band. Another of a kind that is there already is for the count to add. */
  addFoe(actor: Person): string {
    const key = kindOf(actor);
    if (!this.bands.some((band) => band.key === key)) this.#foes.set(key, [actor]);
    return key;
  }

  remove(key: string): void {
    this.#foes.delete(key);
  }

  /** Replaces the foes. The tracker's friendly NPCs take the party's side. */
  take(source: Source): void {
    const foes = SOURCES[source]();
    this.#foes.clear();
    for (const [key, actors] of Map.groupBy(foes, kindOf)) this.#foes.set(key, actors);
    const friends = source === "tracker" ? outsiders(combatants()).filter(isFriendly) : [];
    this.#allies = persons([...this.#allies, ...friends]).filter((ally) => !foes.includes(ally));
  }
}
