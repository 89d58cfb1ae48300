/** A card keeps its moment: applied late, redone or corrected, it counts as of when it was made. */
import type { Moment } from "../../rules";
import type { Person } from "../documents/person";
import type { CardMoment } from "../models/cards/moment";
import { activeRules } from "../settings";
import { calendar, moments } from "../world";

export function cardMoment(actors: Person[], momentOf = moments()): CardMoment {
  const fights = actors.flatMap((actor) => {
    const { fight } = momentOf(actor);
    return fight ? { ...fight, actor: actor.uuid } : [];
  });
  return { now: game.time.worldTime, fights };
}

export function momentsOn({ now, fights }: CardMoment): (actor: Person) => Moment {
  const positions = new Map(fights.map(({ actor, ...position }) => [actor, position]));
  const shared = { rules: activeRules(), now, calendar: calendar() };
  return ({ uuid }) => ({ ...shared, fight: positions.get(uuid) ?? null });
}

/** Its fight is over, or an hour of the world has gone by. A card of format 1 has no moment. */
export function isPast(moment: CardMoment | null): boolean {
  if (!moment) return false;
  return moment.fights.some(({ id }) => !game.combats.has(id)) || game.time.worldTime - moment.now >= calendar().hour;
}
