import type { FightPosition, Moment } from "../../../rules/state";
import type { Person } from "../../base/people";
import { activeRules } from "../../base/settings";
import { calendar, moments } from "../../base/world";
import { number, text } from "../../data/fields";

const { ArrayField, SchemaField } = foundry.data.fields;

/** When a card was made: the world time, and where its actors were in their fights. */
interface CardMoment {
  now: number;
  fights: (FightPosition & { actor: string })[];
}

export const momentField = () =>
  new SchemaField({
    now: number(),
    fights: new ArrayField(
      new SchemaField({ actor: text(), id: text(), started: number(), ended: number(), began: number() }),
    ),
  });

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

/** Its fight is over, or an hour of the world has gone by. */
export function isPast(moment: CardMoment): boolean {
  return moment.fights.some(({ id }) => !game.combats.has(id)) || game.time.worldTime - moment.now >= calendar().hour;
}
