/** Hands actors and cards to the rules of belongings, as plain data. */
import { derivedId } from "../../../rules/derived-id";
import type { Gift, Handover, HeldStack, Holder, Holders } from "../../../rules/goods";
import { whyHelpless } from "../../../rules/reading";
import { createdAt } from "../../base/messages";
import { owns, type Person, personAt, persons } from "../../base/people";
import { activeRules } from "../../base/settings";
import { SYSTEM_ID } from "../../base/system";
import { isStock, type SystemItem, systemItems } from "../../data/documents/item";
import { recordOf } from "../../data/effects/identity";
import { kindOfItem } from "./stacks";

export type GiftMessage = ChatMessage.OfType<"gift">;

export const isGift = (message: ChatMessage.Implementation): message is GiftMessage => message.type === "gift";

export const handoverKey = (card: string, uuid: string): string => derivedId("handover", card, uuid);

export const handoversOf = ({ system, uuid }: Person): Handover[] =>
  Object.values(system._source.handovers).flatMap(({ actor, ...handover }) => (actor === uuid ? handover : []));

/** What can change hands. */
export const goodsOf = (actor: Person): SystemItem[] => systemItems(actor).filter(({ system }) => system.isGoods);

/** What burns or wears off on someone does not start again in other hands. What is put on starts when it is. */
function packed(item: SystemItem): object {
  const data = item.toObject();
  for (const effect of isStock(item) ? data.effects : []) {
    const own = item.effects.get(effect._id ?? "");
    const record = own && recordOf(own);
    if (record && record.lasts !== "always")
      foundry.utils.mergeObject(effect, { flags: { [SYSTEM_ID]: { since: record.since, spent: record.over } } });
  }
  return data;
}

function heldStack(item: SystemItem): HeldStack {
  const spentOn = isStock(item) ? item.system.spentOn : [];
  const { system } = item._source;
  const { worn, count } = item.system;
  return {
    id: item.id ?? "",
    quantity: count ?? 1,
    counted: count !== null,
    movedBy: "movedBy" in system ? [...system.movedBy] : [],
    drawnOn: spentOn.length > 0,
    personal: JSON.stringify({ worn, spentOn }),
    // Getters, since each reads the whole item and only one stack moves.
    get kind() {
      return kindOfItem(item);
    },
    get data() {
      return JSON.stringify(packed(item));
    },
  };
}

function asHolder(actor: Person): Holder {
  let stacks: HeldStack[] | undefined;
  return {
    uuid: actor.uuid,
    coins: actor.system._source.coins,
    handovers: handoversOf(actor),
    horizon: actor.system.handoverHorizon,
    // A getter, since a move looks at the items of two actors, in a world of thousands.
    get stacks() {
      return (stacks ??= goodsOf(actor).map(heldStack));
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
