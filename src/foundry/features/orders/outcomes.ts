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

type Outcomes = ActionData["outcomes"];

/** What will most likely come of a card that is about to be posted. The writer puts it right if it does not. */
export function foreseenOutcomes(id: string, orders: AddressedOrder[], override: boolean): Outcomes {
  const momentOf = moments();
  return persons(orders.map(({ actor }) => personAt(actor))).flatMap((actor) => {
    const own = orders.flatMap((one) => (one.actor === actor.uuid ? [one.order] : []));
    const newId = idsFrom(receiptKey(id, actor.uuid));
    const circumstances = { ...forPreview(momentOf(actor)), newId, override, byPlayer: !game.user.isGM };
    const { events } = applyOrders(own, actor.system.storedPatient, circumstances);
    return writerOf(actor) ? { actor: actor.uuid, happenings: eventsToKeep(events) } : [];
  });
}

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

export function presentOutcomes(message: ActionMessage): Outcomes {
  return [...new Set(message.system.orders.map(({ actor }) => actor))].flatMap((actor) => {
    const events = outcomeOn(message, actor);
    return events ? { actor, happenings: eventsToKeep(events) } : [];
  });
}
