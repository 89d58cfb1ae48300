import { isForGM, isId, withGrounds } from "../../../rules/changes";
import { revealedIn } from "../../../rules/reading";
import type { Exchange, Modifier } from "../../../rules/rolls";
import { type AddressedOrder, conditionNamed, type Harm, type Order } from "../../../rules/state";
import { countedNames, type GangFacts } from "../../../views/chat/crowd";
import { textFrom } from "../../base/arguments";
import { type Overridable, overrideFrom, ownedFrom, requireGM } from "../../base/guards";
import { say } from "../../base/i18n";
import { gmIds } from "../../base/messages";
import { type Person, personAt, persons } from "../../base/people";
import { Problem, Refused } from "../../base/problems";
import { SYSTEM_ID } from "../../base/system";
import { cardMoment } from "../../engine/cards/moment";
import {
  addressOf,
  type Audience,
  audienceOfRolls,
  createCard,
  EVERYONE,
  namesFor,
  speakerOf,
} from "../../engine/cards/post";
import type { ActionData } from "./card";
import { publicSummary } from "./context";
import { type ActionMessage, isAction } from "./message";
import { foresee, foreseenOutcomes } from "./outcomes";
import { isRolled, isUncast, needsConfirming, refusalOn } from "./state";
import { lacking } from "./stock";

export interface Posting extends Partial<
  Omit<ActionData, "source" | "people" | "unseen" | "orders" | "modifiers" | "shifts" | "threat" | "gangs" | "verdicts">
> {
  modifiers?: Modifier[];
  shifts?: Modifier[];
  verdicts?: Exchange["verdicts"];
  /** The item that is used, for modules that animate it. */
  item?: Item.Implementation;
  threat?: Harm | null;
  gangs?: (GangFacts & { threat: Harm })[];
  orders: AddressedOrder[];
  roll?: Roll;
  /** Overrides who sees the card. */
  audience?: Audience;
}

/** Throws what the rules would refuse, before anything is posted. */
export function checkRefusals(orders: AddressedOrder[], override = false): void {
  for (const { actor, refusal } of foresee(orders, override))
    if (refusal) throw new Refused(refusal, actor.displayName);
}

/** Help is good for one roll, of whatever kind. */
function helpUsed(source: Person | null, { modifiers = [], shifts = [] }: Posting): AddressedOrder[] {
  const helped = [...modifiers, ...shifts].filter(({ name }) => conditionNamed(name) === "helped");
  const own = helped.flatMap(({ of = source?.uuid }) => (of && personAt(of)?.isOwner ? of : []));
  return [...new Set(own)].map((actor) => ({ actor, order: { type: "useHelp" } }));
}

/**
 * Posts a card, and waits for it to take effect. Buttons, macros and chat commands all end here.
 * A card with no source is the GM's own.
 */
export async function postCard(
  source: Person | null,
  { roll, audience, item, ...given }: Posting,
): Promise<ActionMessage> {
  const card = { ...given, orders: [...given.orders, ...helpUsed(source, given)] };
  if (!roll) checkRefusals(card.orders, card.override);
  const defenders = persons((card.challenges ?? []).map(({ target }) => personAt(target)));
  const uuids = [...card.orders.map(({ actor }) => actor), ...(card.verdicts ?? []).map(({ against }) => against)];
  const crowd = persons((card.gangs ?? []).flatMap(({ attackers }) => attackers.map(personAt)));
  const people = persons([source, ...uuids.map(personAt), ...defenders, ...crowd]);
  const chosen = audience ?? (roll ? audienceOfRolls() : EVERYONE);
  // The GM's own card tells nothing of the map, so a player's hidden token does not keep it from the others.
  const concealable = people.filter((actor) => source !== null || !actor.hasPlayerOwner);
  const { unseen, nameless, ...address } = addressOf(concealable, defenders, chosen);
  const _id = foundry.utils.randomID();
  const waits = needsConfirming(card);
  const isHeld = waits || (isRolled(card) && chosen.whisper.length > 0);
  const system = {
    ...card,
    source: source?.uuid ?? "",
    people: namesFor(people, nameless),
    outcomes: isHeld ? [] : foreseenOutcomes(card.orders, card.override ?? false, _id),
    moment: cardMoment(people),
    unseen,
    waits,
  };
  const hiddenActor = [source, ...crowd].find((actor) => actor && nameless.includes(actor));
  const names = say(countedNames(crowd.map(({ displayName }) => displayName)));
  const data: ChatMessage.CreateData = {
    _id,
    type: "action",
    speaker: crowd.length > 1 && !hiddenActor ? { alias: names } : speakerOf(hiddenActor ?? source, nameless),
    system,
    // Automated Animations looks for this flag.
    ...(item && unseen.length === 0 && { flags: { [SYSTEM_ID]: { itemUuid: item.uuid } } }),
    ...(roll && { rolls: [roll] }),
    ...(roll && unseen.length === 0 && { sound: CONFIG.sounds.dice }),
    ...address,
  };
  const message = await createCard(isAction, data, publicSummary(system, isHeld));
  await message.system.untilSettled();
  const name = message.system.hold === "noneLeft" ? lacking(message) : undefined;
  if (name !== undefined) throw new Problem("BLESSURES.Problem.noneLeft", { name });
  // Another card may have come first, between the check above and the writer.
  for (const actor of roll && !isUncast(message) ? [] : people) {
    const refusal = refusalOn(message, actor.uuid);
    if (refusal) throw new Refused(refusal, actor.displayName);
  }
  return message;
}

export function checkTexts({ name = "", note = "" }: { name?: string; note?: string }): void {
  textFrom(name, "name");
  textFrom(note, "note");
}

/** A decision about one actor, such as a ritual, a fate or a correction. */
export async function giveOrder(actor: Person, order: Order, options: Overridable = {}): Promise<ActionMessage> {
  ownedFrom(actor);
  if (isForGM(order)) requireGM();
  if (order.type === "edit") checkTexts(order.edit);
  if (order.type === "mark") {
    checkTexts(order.mark);
    textFrom(order.mark.prosthesis, "name");
    if (!isId(order.id)) throw new Problem("BLESSURES.Refusal.noWound", { name: actor.displayName });
  }
  const orders = [{ actor: actor.uuid, order: withGrounds(order, actor.system.patient) }];
  // The card's very title would say that the wound is a curse.
  const tells = order.type === "ritual" && !revealedIn(actor.system.wounds)(order.wound);
  const audience = tells ? { whisper: gmIds(), blind: false } : undefined;
  return postCard(actor, { orders, audience, override: overrideFrom(options) });
}
