/** Hands actors and cards to the rules of belongings, as plain data. */
import { derivedId, type Gift, type Handover, type HeldStack, type Holder, type Holders } from "../../rules";
import { isStock, systemItems, type SystemItem } from "../documents/item";
import { createdAt, type GiftMessage } from "../documents/message";
import type { Person } from "../documents/person";
import { everyPerson, personAt, persons } from "../world";
import { kindOfItem } from "./stacks";

export const handoverKey = (card: string, uuid: string): string => derivedId("handover", card, uuid);

export const handoversOf = ({ system, uuid }: Person): Handover[] =>
  Object.values(system._source.handovers).flatMap(({ actor, ...handover }) => (actor === uuid ? handover : []));

/** What can change hands. */
export const goodsOf = (actor: Person): SystemItem[] => systemItems(actor).filter(({ system }) => system.isGoods);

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
      return JSON.stringify(item.toObject());
    },
  };
}

function holderOf(actor: Person): Holder {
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
  new Map(actors.map((actor) => [actor.uuid, holderOf(actor)]));
export const everyHolder = (): Holders => holdersAmong(everyPerson());

/** Those of a gift's two actors who still exist. */
export const sidesOf = ({ system }: GiftMessage): Person[] => persons([system.giver, system.receiver].map(personAt));

export function giftOn(message: GiftMessage): Gift {
  const { asked, giver, receiver, item, quantity, undone } = message.system;
  return { card: message.id ?? "", at: createdAt(message), asked, giver, receiver, item, quantity, undone };
}
