/** A purse or a stack is edited on its owner's client and moved on the writer's. Neither may overwrite the other. */
import { until } from "../writing/until";
import { writerOf } from "../writing/writer";
import { sidesOf } from "./holders";
import { holdOnGift, openGifts, stateOfGift } from "./settle";

/** After this, an edit no longer waits for a writer who is slow. */
const PATIENCE = 5000;

/** The two sides of each gift that this client is asking for, and whose card may not have come back yet. */
const asked = new Set<Actor.Implementation[]>();

export async function asTrade<Result>(sides: Actor.Implementation[], ask: () => Promise<Result>): Promise<Result> {
  asked.add(sides);
  return ask().finally(() => asked.delete(sides));
}

/** Whether a writer is about to change what an actor holds. */
export function isTrading(actor: Actor.Implementation | null): boolean {
  const isAmong = (sides: { uuid: string }[]): boolean => sides.some(({ uuid }) => uuid === actor?.uuid);
  return (
    [...asked].some(isAmong) ||
    openGifts().some((message) => {
      const sides = sidesOf(message);
      if (!isAmong(sides) || message.system.failed || !sides.every(writerOf)) return false;
      return stateOfGift(message) === "moving" || !holdOnGift(message);
    })
  );
}

/** Await this before reading a count in order to change it. A job of the queue cannot, since the gift needs the queue. */
export const untilTraded = (actor: Actor.Implementation | null): Promise<boolean> =>
  until(() => !isTrading(actor), PATIENCE);
