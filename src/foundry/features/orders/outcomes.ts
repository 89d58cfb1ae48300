/** A card keeps what came of it, so that it stays whole once its actors have forgotten it, or have been deleted. */
import { applyOrders } from "../../../rules/changes";
import { idsFrom } from "../../../rules/derived-id";
import type { AddressedOrder } from "../../../rules/state";
import type { Told } from "../../../views/chat/news";
import { createdAt } from "../../base/messages";
import { personAt, persons } from "../../base/people";
import { forPreview, moments } from "../../base/world";
import { eventsOf, eventsToKeep } from "../../engine/cards/events";
import { receiptKey, receiptOf } from "../../engine/saving/plan";
import { writerOf } from "../../engine/writing/writer";
import type { ActionData } from "./card";
import type { ActionMessage } from "./message";
import { ordersFor } from "./state";

type Outcomes = ActionData["outcomes"];

/** What will most likely come of the orders of a card that is about to be posted. */
export function foresee(orders: AddressedOrder[], override: boolean, id = "") {
  const momentOf = moments();
  return persons(orders.map(({ actor }) => personAt(actor))).map((actor) => {
    const newId = idsFrom(receiptKey(id, actor.uuid));
    const circumstances = { ...forPreview(momentOf(actor)), newId, override, byPlayer: !game.user.isGM };
    return { actor, ...applyOrders(ordersFor(actor.uuid, orders), actor.system.storedPatient, circumstances) };
  });
}

/** The writer puts them right if they turn out otherwise. */
export const foreseenOutcomes = (...card: Parameters<typeof foresee>): Outcomes =>
  foresee(...card).flatMap(({ actor, events }) =>
    writerOf(actor) ? { actor: actor.uuid, happenings: eventsToKeep(events) } : [],
  );

/** What a card did to one actor. Null if it has yet to do anything, or if that is no longer known. */
export function outcomeOn(message: ActionMessage, uuid: string): Told[] | null {
  const actor = personAt(uuid);
  const { outcomes, undone, archived } = message.system._source;
  const receipt = actor && !archived && receiptOf(message, actor);
  // The cost of a refused cure has been given back.
  if (receipt) return receipt.undone && !undone ? [] : eventsOf(actor, message);
  if (actor && !archived && createdAt(message) > actor.system.horizon) return null;
  return outcomes.find((one) => one.actor === uuid)?.happenings ?? null;
}

export function presentOutcomes(message: ActionMessage, eventsOn = outcomeOn): Outcomes {
  return [...new Set(message.system.orders.map(({ actor }) => actor))].flatMap((actor) => {
    const events = eventsOn(message, actor);
    return events ? { actor, happenings: eventsToKeep(events) } : [];
  });
}
