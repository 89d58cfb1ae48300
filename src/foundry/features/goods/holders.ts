/** Hands actors and cards to the rules of belongings, as plain data. */
import { derivedId } from "../../../rules/derived-id";
import type { Gift, Handover, HeldStack, Holder, Holders } from "../../../rules/goods";
import { whyHelpless } from "../../../rules/reading";
import { createdAt } from "../../base/messages";
import { isPerson, owns, type Person, personAt, persons } from "../../base/people";
import { activeRules } from "../../base/settings";
import { type SystemItem, systemItems } from "../../data/documents/item";
import { stackOf } from "./stacks";

export type GiftMessage = ChatMessage.OfType<"gift">;

export const isGift = (message: ChatMessage.Implementation): message is GiftMessage => message.type === "gift";

export const handoverKey = (card: string, uuid: string): string => derivedId("handover", card, uuid);

export const handoversOf = ({ system, uuid }: Person): Handover[] =>
  Object.values(system._source.handovers).flatMap(({ actor, ...handover }) => (actor === uuid ? handover : []));

/** An item, or someone's purse. */
export type Lot = SystemItem | Person;

export const amountIn = (lot: Lot): number => (isPerson(lot) ? lot.system.coins : (lot.system.count ?? 1));

/** What can change hands. */
export const goodsOf = (actor: Person): SystemItem[] => systemItems(actor).filter(({ system }) => system.isGoods);

function asHolder(actor: Person): Holder {
  let stacks: HeldStack[] | undefined;
  return {
    uuid: actor.uuid,
    coins: actor.system._source.coins,
    handovers: handoversOf(actor),
    horizon: actor.system.handoverHorizon,
    // A getter, since a move looks at the items of two actors, in a world of thousands.
    get stacks() {
      return (stacks ??= goodsOf(actor).map(stackOf));
    },
  };
}

export const holdersAmong = (actors: Person[]): Holders =>
  new Map(actors.map((actor) => [actor.uuid, asHolder(actor)]));

/** Those of a gift's two actors who still exist. */
export const sidesOf = ({ system }: GiftMessage): Person[] => persons([system.giver, system.receiver].map(personAt));

export function giftOn(message: GiftMessage): Gift {
  const { tries, giver, receiver, item, quantity, undone } = message.system;
  return { card: message.id ?? "", at: createdAt(message), tries, giver, receiver, item, quantity, undone };
}

export const isHelpless = (actor: Person): boolean => whyHelpless(actor.system.patient, activeRules()) !== null;

/** The GM's leave only holds while its subject is down, and in sight. */
export const isOpenToLoot = (actor: Person): boolean => actor.system.lootable && isHelpless(actor) && !actor.isHidden;

/** One gives what one owns, and takes for oneself what may be looted. */
export const mayGive = (user: User.Implementation, giver: Person, receiver: Person): boolean =>
  owns(user, giver) || (owns(user, receiver) && isOpenToLoot(giver));
