import { HUMANOID } from "../../rules/bodies";
import { isGroup } from "../../rules/file";
import { isOut } from "../../rules/reading";
import { isAway } from "../../rules/state";
import { activeRules, partyChoice } from "./settings";
import { documentAt } from "./system";

/** An actor of one of our types. Modules can add others, which the system leaves alone. */
export type Person = Actor.OfType<"character" | "npc">;

export function isPerson(actor: unknown): actor is Person {
  return actor instanceof Actor && (actor.type === "character" || actor.type === "npc");
}

/** Only by its own uuid: a token that has since been linked must not pass its cards on to the base actor. */
export function personAt(uuid: string): Person | null {
  if (!/^(Scene\.\w{16}\.Token\.\w{16}\.)?Actor\.\w{16}$/.test(uuid)) return null;
  const actor = documentAt(uuid);
  return isPerson(actor) && actor.uuid === uuid ? actor : null;
}

export const isDown = ({ system }: Person): boolean => isOut(system.patient, activeRules());

export const bodyOf = (uuid: string): string => personAt(uuid)?.system.body ?? HUMANOID;

export const persons = (actors: unknown[]): Person[] => [...new Set(actors.filter(isPerson))];

export const unlinkedTokens = (): TokenDocument.Implementation[] =>
  game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));

/** Read from what is stored, since Foundry only builds a token's actor when it is asked for. */
export function hasOwnState({ _source: { delta }, actorId }: TokenDocument.Implementation): boolean {
  if (delta?.items?.length || delta?.effects?.length || !foundry.utils.isEmpty(delta?.system)) return true;
  const base: unknown = game.actors.get(actorId ?? "");
  return isPerson(base) && !foundry.utils.isEmpty(base._source.system.wounds);
}

/** World actors, and those unlinked tokens of every scene to which anything has happened. */
export function everyPerson(counts = hasOwnState): Person[] {
  const tokens = unlinkedTokens().filter(counts);
  return persons([...game.actors.contents, ...tokens.map((token) => token.actor)]);
}

/** What an unlinked token stores of its own. */
export function ownData({ token }: Person, part: "wounds" | "receipts" | "casting"): object {
  const data: unknown = foundry.utils.getProperty(token?.delta?._source ?? {}, `system.${part}`);
  return isGroup(data) ? data : {};
}

/** Such a token has no life of its own yet: whatever time does to its base actor, it does to it. */
const onlyInherits = (actor: Person): boolean =>
  actor.isToken &&
  (["wounds", "receipts", "casting"] as const).every((part) => foundry.utils.isEmpty(ownData(actor, part)));

/** It has come from a file or a compendium, and keeps another world's dates until its writer has moved them. */
export const isArriving = ({ token, system }: Person): boolean =>
  typeof (token ? foundry.utils.getProperty(token._source, "delta.system.exportedAt") : system.exportedAt) === "number";

/** Whether time can mean anything to an actor. Most actors of a world have never been hurt. */
export function hasHistory(actor: Person): boolean {
  const { wounds, effects, casting, receipts } = actor.system;
  const isTouched =
    casting.streak + casting.count > 0 || [wounds, effects, receipts].some((part) => Object.keys(part).length > 0);
  return isTouched && !isArriving(actor) && !onlyInherits(actor);
}

export const characters = (): Person[] => persons(game.actors.filter((actor) => actor.type === "character"));

/** Those who are in the party unless the GM leaves them out. Until players have characters, every character is. */
export function usualMembers(): Person[] {
  const played = characters().filter((actor) => actor.hasPlayerOwner);
  return played.length > 0 ? played : characters();
}

/** The party, with its allies and mounts, and with those who are away. */
export function partyMembers(): Person[] {
  const { members, leftOut } = partyChoice();
  return persons([...usualMembers().filter(({ uuid }) => !leftOut.includes(uuid)), ...members.map(personAt)]);
}

/** Who is there to rest, to roll or to fight. Whatever concerns the whole party starts from this. */
export const presentParty = (): Person[] => partyMembers().filter(({ system }) => !isAway(system));

/** A target stays behind when its token is hidden, and no longer counts. */
export const targetedPersons = (): Person[] =>
  persons([...game.user.targets].map(({ actor, document }) => (!document.hidden || actor?.isOwner) && actor));

export const selectedPersons = (): Person[] => persons(canvas.tokens?.controlled.map((token) => token.actor) ?? []);

/** Who the user is acting as: their selected tokens, else their assigned character, else the only one they own. */
export function actingPersons(): Person[] {
  const selected = selectedPersons();
  if (selected.length > 0) return selected;
  const owned = game.user.isGM ? [] : characters().filter((actor) => actor.isOwner);
  return persons([game.user.character ?? (owned.length === 1 ? owned[0] : null)]);
}

export const owns = (user: User.Implementation, actor: Person): boolean => actor.testUserPermission(user, "OWNER");

/** A GM owns everyone, but only plays those whose players are not here. */
export const isPlayedHere = (actor: Person): boolean =>
  actor.isOwner && !(game.user.isGM && game.users.some((user) => user.active && !user.isGM && owns(user, actor)));

export const seesWholeSheet = (actor: Person): boolean => actor.testUserPermission(game.user, "OBSERVER");

let isForPlayers = false;

/** Runs `read`, which must not be asynchronous, as if all the players were looking on. */
export function asPlayersRead<Result>(read: () => Result): Result {
  const was = isForPlayers;
  isForPlayers = game.user.isGM;
  try {
    return read();
  } finally {
    isForPlayers = was;
  }
}

/** Documents are prepared before there is a user. */
export const readsAsGM = (): boolean => !isForPlayers && (game.user?.isGM ?? false);

/** The GM is making something for the players, so even what its subject knows is left out. */
export const readsForOthers = (): boolean => isForPlayers;

export const readsAsOwner = (actor: Actor.Implementation | null): boolean =>
  (isForPlayers ? actor?.hasPlayerOwner : actor?.isOwner) ?? false;

export const readsContent = (message: ChatMessage.Implementation): boolean =>
  isForPlayers ? message.whisper.length === 0 : message.isContentVisible;
