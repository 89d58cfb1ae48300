/** Reads from Foundry what the rules take as arguments: people, time, fights and dice. */
import {
  fightPosition,
  HUMANOID,
  idsFrom,
  isAway,
  isGroup,
  isOut,
  type Calendar,
  type Circumstances,
  type Die,
  type FightPosition,
  type Moment,
} from "../rules";
import { isPerson, type Person } from "./documents/person";
import { activeRules, partyChoice } from "./settings";
import { SYSTEM_ID } from "./system";

export const ROUND_SECONDS = 6;

export function calendar(): Calendar {
  const { hoursPerDay, minutesPerHour, secondsPerMinute: minute } = game.time.calendar.days;
  const hour = minutesPerHour * minute;
  return { day: hoursPerDay * hour, hour, minute, round: CONFIG.time.roundTime || ROUND_SECONDS };
}

export function positionAt(combat: Combat.Implementation, place: number): FightPosition {
  const { id, round, turn } = combat;
  // Counting rounds back is wrong if the clock has jumped during the fight, and the flag is if it was set back.
  const counted = game.time.worldTime - (round - 1) * calendar().round;
  const began = Math.min(counted, combat.getFlag(SYSTEM_ID, "began") ?? counted);
  return fightPosition(id ?? "", round, turn ?? 0, place, began);
}

export function positionsIn(combat: Combat.Implementation): Map<string, FightPosition> {
  const positions = new Map<string, FightPosition>();
  for (const [place, { actor }] of combat.turns.entries()) {
    // An actor with several combatants counts its turns by the first.
    if (actor && !positions.has(actor.uuid)) positions.set(actor.uuid, positionAt(combat, place));
  }
  return positions;
}

/** Reads the world once, for many actors. */
export function moments(): (actor: Person) => Moment {
  const fights = game.combats.filter((combat) => combat.started).map(positionsIn);
  const shared = { rules: activeRules(), now: game.time.worldTime, calendar: calendar() };
  return ({ uuid }) => ({ ...shared, fight: fights.find((fight) => fight.has(uuid))?.get(uuid) ?? null });
}

export const momentOf = (actor: Person): Moment => moments()(actor);

/** Draws as Foundry's own dice do, but at once: `Roll` is asynchronous, and a long rest throws thousands. */
export const die: Die = (faces) => Math.max(1, Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces));

/** For previews, which must not use up luck or tell the future. */
export const middlingDie: Die = (faces) => Math.floor(faces * 0.55);

export const forPreview = (moment: Moment): Circumstances => ({
  ...moment,
  die: middlingDie,
  newId: idsFrom("preview"),
});

/** Foundry throws for a malformed uuid, and for that of a token's own actor once the token has been linked. */
export function documentAt(uuid: string): unknown {
  try {
    return foundry.utils.fromUuidSync(uuid, { strict: false });
  } catch {
    return null;
  }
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

/** World actors, and the unlinked tokens of every scene, which `game.actors` does not hold. */
export function everyPerson(): Person[] {
  return persons([...game.actors.contents, ...unlinkedTokens().map((token) => token.actor)]);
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

/** Whether time can mean anything to an actor. Most actors of a world have never been hurt. */
export function hasHistory(actor: Person): boolean {
  const { wounds, effects, casting, receipts } = actor.system;
  const isTouched =
    casting.streak + casting.count > 0 || [wounds, effects, receipts].some((part) => Object.keys(part).length > 0);
  // An actor that an import has replaced keeps another world's dates until its writer has moved them.
  return isTouched && (actor.isToken || actor.system.exportedAt === null) && !onlyInherits(actor);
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
export const party = (): Person[] => partyMembers().filter(({ system }) => !isAway(system));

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
