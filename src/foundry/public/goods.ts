/** The calls of `game.system.api` that move items and coins. */
import { flagIn, optionsFrom, personFrom } from "../actions/arguments";
import type { GiftMessage } from "../documents/message";
import { give, giveCoins } from "../goods/give";
import { allowLooting } from "../goods/loot";
import { giftAt } from "../goods/settle";
import { itemFrom } from "./options";

/** Undefined for any other message. */
export function giftFrom(value: unknown): GiftMessage | undefined {
  const id = value instanceof ChatMessage ? value.id : value;
  return typeof id === "string" ? giftAt(id) : undefined;
}

export const goodsCalls = {
  give: async (item: unknown, actor: unknown, options?: unknown) =>
    give(itemFrom(item), personFrom(actor), optionsFrom(options, ["quantity"]).quantity),
  giveCoins: async (giver: unknown, actor: unknown, options?: unknown) =>
    giveCoins(personFrom(giver), personFrom(actor), optionsFrom(options, ["quantity"]).quantity),
  allowLooting: async (actor: unknown, options?: unknown) =>
    allowLooting(personFrom(actor), flagIn(optionsFrom(options, ["allowed"]), "allowed") ?? true),
};
