/** The calls of `game.system.api` that move items and coins. */
import { flagIn, optionsFrom, personFrom } from "../actions/arguments";
import { isGift, type GiftMessage } from "../documents/message";
import { give, giveCoins } from "../goods/give";
import { allowLooting } from "../goods/loot";
import { itemFrom, messageFrom } from "./options";

/** Undefined for any other message. */
export function giftFrom(value: unknown): GiftMessage | undefined {
  const message = messageFrom(value);
  return message && isGift(message) ? message : undefined;
}

export const goodsCalls = {
  give: async (item: unknown, actor: unknown, options?: unknown) =>
    give(itemFrom(item), personFrom(actor), optionsFrom(options, ["quantity"]).quantity),
  giveCoins: async (giver: unknown, actor: unknown, options?: unknown) =>
    giveCoins(personFrom(giver), personFrom(actor), optionsFrom(options, ["quantity"]).quantity),
  allowLooting: async (actor: unknown, options?: unknown) =>
    allowLooting(personFrom(actor), flagIn(optionsFrom(options, ["allowed"]), "allowed") ?? true),
};
