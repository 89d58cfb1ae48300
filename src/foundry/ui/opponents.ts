/** Who can be fought without a map. A player is offered only those whom the tracker or the sidebar already shows them. */
import { isAway } from "../../rules/state";
import { listed, numbered } from "../../views/sheet/choices";
import { isFriendly } from "../base/on-the-map";
import { isDown, type Person, personAt, persons, targetedPersons } from "../base/people";
import { partyChoice } from "../base/settings";
import { allies, optionsOf } from "./people";

/** Tells the actors that a module uses as things, such as a chest. They take no side, and are offered to nobody. */
export const SCENERY: ((actor: Person) => boolean)[] = [];

const isScenery = (actor: Person): boolean => SCENERY.some((tells) => tells(actor));

const isKnown = (actor: Person): boolean => actor.isOwner || !actor.isHidden;

/** Those in the tracker, in its order. Whoever is away is not there to be fought. */
export function combatants(): Person[] {
  const turns: Combatant.Implementation[] = game.combat?.turns ?? [];
  const shown = persons(turns.filter(({ hidden, isOwner }) => !hidden || isOwner).map(({ actor }) => actor));
  return shown.filter((actor) => isKnown(actor) && !isAway(actor.system));
}

/**
 * The NPCs of the scene in view, then those of the sidebar. Only a GM gets the former, since a wall may hide a token.
 * An actor that is only the model of those tokens is left out: a wound to it would reach them all.
 */
export function knownNpcs(): Person[] {
  const tokens = canvas.scene?.tokens.contents ?? [];
  const models = new Set(tokens.filter(({ actorLink }) => !actorLink).map(({ actorId }) => actorId));
  const npcs = (actors: unknown[]): Person[] =>
    listed(
      persons(actors).filter((actor) => actor.type === "npc" && isKnown(actor) && !isScenery(actor)),
      game.i18n.lang,
    );
  return persons([
    ...npcs(game.user.isGM ? tokens.map(({ actor }) => actor) : []),
    ...npcs(game.actors.filter(({ id, visible }) => visible && !models.has(id))),
  ]);
}

const standingFirst = (actors: Person[]): Person[] => [
  ...actors.filter((one) => !isDown(one)),
  ...actors.filter(isDown),
];

export const isOnPartysSide = (one: Person): boolean =>
  one.type === "character" || isFriendly(one) || partyChoice().members.includes(one.uuid);

export const areFoes = (one: Person, other: Person): boolean =>
  isOnPartysSide(one) !== isOnPartysSide(other) && !isScenery(one) && !isScenery(other);

/** The other side of someone's fight, as far as it still stands. */
export const foesOf = (actor: Person): Person[] => combatants().filter((one) => areFoes(actor, one) && !isDown(one));

/** Anyone but the actor: the fight's first, and the fallen after those who stand. */
export function opponentsOf(actor: Person): Person[] {
  const others = actor.type === "npc" ? [...allies(), ...knownNpcs()] : [...knownNpcs(), ...allies()];
  return persons([...targetedPersons(), ...foesOf(actor), ...[combatants(), others].flatMap(standingFirst)]).filter(
    (one) => one !== actor,
  );
}

/** Namesakes are numbered as on their sheets: by their order on the map. */
export function namedApart(actors: Person[]): { uuid: string; name: string }[] {
  const onTheMap = persons(canvas.scene?.tokens.map(({ actor }) => actor) ?? []).filter(isKnown);
  const names = numbered(optionsOf(persons([...onTheMap, ...combatants(), ...actors])));
  return actors.map(({ uuid, displayName }) => ({ uuid, name: names.get(uuid) ?? displayName }));
}

/**
 * The names of those who share theirs with someone else on a card, by uuid. They are numbered as in this viewer's
 * dialogs. Someone who has since been deleted or renamed keeps the bare name.
 */
export function namesakesAmong(people: { uuid: string; name: string }[]): Map<string, string> {
  const shared = [...Map.groupBy(people, ({ name }) => name).values()].filter(({ length }) => length > 1).flat();
  const actors = shared.map(({ uuid, name }) => personAt(uuid)?.displayName === name && personAt(uuid));
  return new Map(shared.length > 0 ? namedApart(persons(actors)).map(({ uuid, name }) => [uuid, name]) : []);
}
