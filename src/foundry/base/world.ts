/** Reads from Foundry what the rules take as arguments: people, time, fights and dice. */
import type { Circumstances } from "../../rules/changes";
import { idsFrom } from "../../rules/derived-id";
import { type Calendar, type Die, type FightPosition, fightPosition, type Moment } from "../../rules/state";
import type { Person } from "./people";
import { activeRules } from "./settings";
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
