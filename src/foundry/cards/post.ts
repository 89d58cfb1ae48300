import { applyOrders, type AddressedOrder, type Modifier } from "../../rules";
import { withRollVisibility } from "../compat";
import type { Person } from "../documents/person";
import { gmIds, isAction, type ActionMessage } from "../documents/message";
import type { ActionData } from "../models/cards/action";
import { Problem, Refused } from "../problems";
import { momentOf, personAt, persons, forPreview } from "../world";
import { actionContent } from "./content";
import { cardMoment } from "./moment";
import { needsConfirming, refusalsOn } from "./state";
import { untilApplied } from "./wait";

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
    const { refusal } = applyOrders(own, actor.system.storedPatient, {
      ...forPreview(momentOf(actor)),
      override,
      byPlayer: !game.user.isGM,
    });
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
  const people = persons([source, ...uuids.map(personAt)]);
  const cast = people.map((actor) => ({ uuid: actor.uuid, name: actor.displayName }));
  const system = { ...card, source: source.uuid, cast, moment: cardMoment(people), waits: needsConfirming(card) };
  const unseen = source.token?.hidden && cast.length === 1 && !roll;
  const data: ChatMessage.CreateData = {
    type: "action",
    speaker: ChatMessage.implementation.getSpeaker({ actor: source, token: source.token }),
    content: actionContent(system),
    system: foundry.utils.deepClone(system),
    ...(roll && { rolls: [roll], sound: CONFIG.sounds.dice }),
    ...(unseen && { whisper: gmIds() }),
    ...audience,
  };
  // Speaking "as character", v14 could put the card's plain text in a speech bubble.
  const message = await ChatMessage.implementation.create(roll && !audience ? withRollVisibility(data) : data, {
    chatBubble: false,
  });
  if (!message || !isAction(message)) throw new Problem("BLESSURES.Problem.notPosted");
  await untilApplied(message);
  // Another card may have come first, between the check above and the writer.
  const [refused] = roll ? [] : refusalsOn(message);
  if (refused) throw new Refused(refused.refusal, refused.actor.displayName);
  return message;
}
