import { applyOrders, type AddressedOrder, type Modifier } from "../../rules";
import { withRollVisibility } from "../compat";
import type { Person } from "../documents/actor";
import { gmIds, isAction, plainContent, type ActionMessage } from "../documents/message";
import type { ActionData } from "../models/cards/action";
import { Problem, Refused } from "../problems";
import { momentOf, personAt, persons, forPreview } from "../world";
import { untilSettled } from "./until-settled";

export interface Posting extends Partial<Omit<ActionData, "source" | "cast" | "orders" | "modifiers">> {
  modifiers?: Modifier[];
  orders: AddressedOrder[];
  roll?: Roll;
  /** Overrides who sees the card. */
  audience?: { whisper: string[]; blind: boolean };
}

/** Throws what the rules would refuse, before anything is posted. */
function checkRefusals(orders: AddressedOrder[], override = false): void {
  for (const actor of persons(orders.map((addressed) => personAt(addressed.actor)))) {
    const own = orders.filter((addressed) => addressed.actor === actor.uuid).map(({ order }) => order);
    const { refusal } = applyOrders(own, actor.system.patient, { ...forPreview(momentOf(actor)), override });
    if (refusal) throw new Refused(refusal, actor.displayName);
  }
}

/** Posts a card, and waits for it to take effect. Buttons, macros and chat commands all end here. */
export async function postCard(source: Person, { roll, audience, ...card }: Posting): Promise<ActionMessage> {
  if (!roll) checkRefusals(card.orders, card.override);
  const uuids = [
    ...card.orders.map(({ actor }) => actor),
    ...(card.verdicts ?? []).map(({ against }) => against),
    ...(card.challenges ?? []).map(({ target }) => target),
  ];
  const cast = persons([source, ...uuids.map(personAt)]).map((actor) => ({
    uuid: actor.uuid,
    name: actor.displayName,
  }));
  const unseen = source.token?.hidden && cast.length === 1 && !roll;
  const data: ChatMessage.CreateData = {
    type: "action",
    speaker: ChatMessage.implementation.getSpeaker({ actor: source, token: source.token }),
    content: plainContent(card.action ? `BLESSURES.Action.${card.action}` : "TYPES.ChatMessage.action"),
    system: foundry.utils.deepClone({ ...card, source: source.uuid, cast }),
    ...(roll && { rolls: [roll], sound: CONFIG.sounds.dice }),
    ...(unseen && { whisper: gmIds() }),
    ...audience,
  };
  // Speaking "as character", v14 could put the card's plain text in a speech bubble.
  const message = await ChatMessage.implementation.create(roll && !audience ? withRollVisibility(data) : data, {
    chatBubble: false,
  });
  if (!message || !isAction(message)) throw new Problem("BLESSURES.Problem.notPosted");
  await untilSettled(message);
  return message;
}
