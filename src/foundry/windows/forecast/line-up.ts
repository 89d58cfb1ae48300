/** Who fights whom in the forecast's window. It only holds actors: their state is read afresh for each forecast. */
import { isAway } from "../../../rules/state";
import { isFriendly } from "../../base/on-the-map";
import { isDown, type Person, personAt, persons, presentParty, selectedPersons } from "../../base/people";
import { combatants } from "../../ui/opponents";

/** Foes of one kind, who share a row and a count. */
export interface FoeGroup {
  key: string;
  /** Those who exist, each with their own wounds. */
  actors: [Person, ...Person[]];
}

/** The tokens of one actor all have its id. One that the GM has made tougher is a kind of its own, but not one under a spell. */
function kindOf({ pack, id, _source, system }: Person): string {
  const threshold: unknown = foundry.utils.getProperty(_source, "system.threshold");
  return [pack, id, threshold, system.patient.mode].join("-");
}

/** Null once it has been deleted. */
const current = (actor: Person): Person | null => (actor.inCompendium ? actor : personAt(actor.uuid));
const present = (actors: Person[]): Person[] => persons(actors.map(current)).filter(({ system }) => !isAway(system));

function outsiders(actors: Person[]): Person[] {
  const members = presentParty();
  return present(actors).filter((actor) => !members.includes(actor) && !isDown(actor));
}

/** Those who lie in wait count too: only a GM sees this. */
const SOURCES = { tracker: combatants, selection: selectedPersons };
export type Source = keyof typeof SOURCES;

const hostilesIn = (source: Source): Person[] => outsiders(SOURCES[source]()).filter((actor) => !isFriendly(actor));

/** An ally's token that was left selected does not take the place of the tracker's fight. */
export const usualSource = (): Source => (hostilesIn("selection").length > 0 ? "selection" : "tracker");

/** A GM who selects only friendly tokens, and asks for them as foes, means it. */
export function foesIn(source: Source): Person[] {
  const hostiles = hostilesIn(source);
  return hostiles.length === 0 && source === "selection" ? outsiders(selectedPersons()) : hostiles;
}

/** Those who stand come first. Beyond those who exist, more are copied from the actor that their tokens were made from. */
export function musterOf({ actors }: FoeGroup, count: number): Person[] {
  const [first] = actors;
  const [model = first] = persons([first.isToken && game.actors.get(first.id ?? "")]).filter(
    (base) => kindOf(base) === kindOf(first),
  );
  const ranks = actors.toSorted((a, b) => Number(isDown(a)) - Number(isDown(b)));
  return Array.from({ length: count }, (_, place) => ranks[place] ?? model);
}

export class LineUp {
  /** Those that the GM has dropped on the party. */
  #allies: Person[] = [];
  /** Those that came with the foes, and go with them. */
  #friends: Person[] = [];
  #foes = new Map<string, Person[]>();

  get party(): Person[] {
    return persons([...presentParty(), ...present([...this.#friends, ...this.#allies])]);
  }

  get bands(): FoeGroup[] {
    return [...this.#foes].flatMap(([key, actors]): FoeGroup[] => {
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

  /** Replaces the foes. Friendly NPCs take the party's side. */
  take(source: Source): void {
    const foes = foesIn(source);
    this.#foes = Map.groupBy(foes, kindOf);
    const isNoFoe = (actor: Person): boolean => !foes.includes(actor);
    this.#friends = outsiders(SOURCES[source]()).filter(isNoFoe);
    this.#allies = this.#allies.filter(isNoFoe);
  }
}
