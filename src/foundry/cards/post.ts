import { applyOrders, type AddressedOrder, type Harm, type Modifier } from "../../rules";
import { tally, type GangFacts } from "../../views/chat/crowd";
import { withRollVisibility } from "../compat";
import type { Person } from "../documents/person";
import { isAction, type ActionMessage } from "../documents/message";
import { tokenOf } from "../documents/on-the-map";
import { say, t } from "../i18n";
import type { ActionData } from "../models/cards/action";
import { Problem, Refused } from "../problems";
import { momentOf, personAt, persons, forPreview } from "../world";
import { actionContent } from "./content";
import { cardMoment } from "./moment";
import { needsConfirming, refusalsOn } from "./state";
import { owns, usersToTell } from "./unseen";
import { untilApplied } from "./wait";

interface Audience {
  whisper: string[];
  blind: boolean;
}

const EVERYONE: Audience = { whisper: [], blind: false };

export interface Posting extends Partial<
  Omit<ActionData, "source" | "cast" | "unseen" | "orders" | "modifiers" | "threat" | "gangs">
> {
  modifiers?: Modifier[];
  threat?: Harm | null;
  gangs?: (GangFacts & { threat: Harm })[];
  orders: AddressedOrder[];
  roll?: Roll;
  /** Overrides who sees the card. */
  audience?: Audience;
}

/** Throws what the rules would refuse, before anything is posted. */
export function checkRefusals(orders: AddressedOrder[], override = false): void {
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

function audienceOfRolls(): Audience {
  const { whisper, blind } = withRollVisibility({});
  return { whisper: Array.isArray(whisper) ? whisper.map(String) : [], blind: Boolean(blind) };
}

/** Who gets a card, and whom it must not name since one of those does not know of them. */
export function addressOf(people: Person[], defenders: Person[], { whisper, blind }: Audience) {
  const hidden = people.filter(({ isHidden }) => isHidden);
  const isForHidden = hidden.length > 0 && whisper.length === 0;
  const told = isForHidden
    ? usersToTell(hidden, defenders)
    : game.users.filter(({ id, isSelf }) => isSelf || whisper.includes(id));
  return {
    blind,
    whisper: isForHidden ? told.map(({ id }) => id) : [...whisper],
    unseen: isForHidden ? hidden.map(({ uuid }) => uuid) : [],
    nameless: hidden.filter((actor) => !told.every((user) => owns(user, actor))),
  };
}

function speakerFor(source: Person | null, crowd: Person[], nameless: Person[]) {
  if (!source) return { alias: game.user.name };
  if ([source, ...crowd].some((actor) => nameless.includes(actor))) return { alias: t("BLESSURES.Card.unseen") };
  if (crowd.length > 1) return { alias: say(tally(crowd.map(({ displayName }) => displayName))) };
  return ChatMessage.implementation.getSpeaker({ actor: source, token: tokenOf(source), alias: source.displayName });
}

/**
 * Posts a card, and waits for it to take effect. Buttons, macros and chat commands all end here.
 * A card with no source is the GM's own.
 */
export async function postCard(source: Person | null, { roll, audience, ...card }: Posting): Promise<ActionMessage> {
  if (!roll) checkRefusals(card.orders, card.override);
  const defenders = persons((card.challenges ?? []).map(({ target }) => personAt(target)));
  const uuids = [...card.orders.map(({ actor }) => actor), ...(card.verdicts ?? []).map(({ against }) => against)];
  const crowd = persons((card.gangs ?? []).flatMap(({ attackers }) => attackers.map(personAt)));
  const people = persons([source, ...uuids.map(personAt), ...defenders, ...crowd]);
  const chosen = audience ?? (roll ? audienceOfRolls() : EVERYONE);
  // The GM's own card tells nothing of the map, so a player's hidden token does not keep it from the others.
  const concealable = people.filter((actor) => source !== null || !actor.hasPlayerOwner);
  const { unseen, nameless, ...address } = addressOf(concealable, defenders, chosen);
  const cast = people.map((actor) => ({
    uuid: actor.uuid,
    ...(nameless.includes(actor) ? { name: "" } : { name: actor.displayName, gender: actor.displayGender }),
  }));
  const moment = cardMoment(people);
  const system = { ...card, source: source?.uuid ?? "", cast, unseen, moment, waits: needsConfirming(card) };
  const data: ChatMessage.CreateData = {
    type: "action",
    speaker: speakerFor(source, crowd, nameless),
    content: actionContent(system),
    system: foundry.utils.deepClone(system),
    ...(roll && { rolls: [roll] }),
    ...(roll && unseen.length === 0 && { sound: CONFIG.sounds.dice }),
    ...address,
  };
  // Speaking "as character", v14 could put the card's plain text in a speech bubble.
  const message = await ChatMessage.implementation.create(data, { chatBubble: false });
  if (!message || !isAction(message)) throw new Problem("BLESSURES.Problem.notPosted");
  await untilApplied(message);
  // Another card may have come first, between the check above and the writer.
  const [refused] = roll ? [] : refusalsOn(message);
  if (refused) throw new Refused(refused.refusal, refused.actor.displayName);
  return message;
}
