import { flagIn, numberFrom, optionsFrom, personFrom } from "../../base/arguments";
import { overridable, ownedFrom } from "../../base/guards";
import { itemFrom } from "../../data/documents/item";
import { changeCount } from "../../engine/counts";
import type { Feature } from "../../engine/feature";
import { NOTICES } from "../notices";
import { GiftCard } from "./card";
import { give } from "./give";
import { allowLooting, END_LAPSED_LEAVE, LOOT_NOTICE } from "./loot";
import { MOVE_GOODS } from "./move";

/** Purses and belongings: gifts, loot, and counts that several people change at once. */
export const goods: Feature = {
  cards: { gift: GiftCard },
  templates: ["gift", "notices/loot"],
  chores: [MOVE_GOODS, END_LAPSED_LEAVE],
  init() {
    NOTICES.loot = LOOT_NOTICE;
  },
  api: {
    async give(item, actor, options) {
      const given = optionsFrom(options, ["quantity"]);
      return give(itemFrom(item), personFrom(actor), given.quantity, overridable(given));
    },
    async giveCoins(giver, actor, options) {
      const given = optionsFrom(options, ["quantity"]);
      return give(personFrom(giver), personFrom(actor), given.quantity, overridable(given));
    },
    changeCoins: async (actor, change) => changeCount(ownedFrom(actor), "coins", numberFrom(change, "coins")),
    allowLooting: async (actor, options) =>
      allowLooting(personFrom(actor), flagIn(optionsFrom(options, ["allowed"]), "allowed") ?? true),
  },
};
