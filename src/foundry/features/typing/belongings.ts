/** Typed handling of gear and coins. What leaves no card is told to the user, whose sheet may well be closed. */
import { numberFrom } from "../../base/arguments";
import { t } from "../../base/i18n";
import { notify, Problem } from "../../base/problems";
import { isStock } from "../../data/documents/item";
import { changeCount } from "../../engine/counts";
import { give } from "../goods/give";
import { amountIn } from "../goods/holders";
import { giveOrder } from "../orders/post";
import { type Deeds, type Doing, namedAmong, otherIn, toChoose } from "./choices";
import { COINS, coinsName, HIT_POINTS } from "./surroundings";

const wear =
  (equipped: boolean): Doing =>
  async (actor, line) => {
    const item = namedAmong(actor, line, ({ system }) => system.worn === !equipped);
    await item.update(foundry.utils.expandObject({ "system.equipped": equipped }));
    const key = equipped ? "BLESSURES.Command.equips" : "BLESSURES.Command.unequips";
    notify("info", t(key, { name: actor.displayName, item: item.name }));
    return item;
  };

const handOver: Doing = async (giver, line, options) => {
  const lot = line.item === COINS ? giver : namedAmong(giver, line, ({ system }) => system.isGoods);
  const receiver = otherIn(line);
  if (!receiver) throw toChoose("whom", giver, []);
  const stock = amountIn(lot);
  if (line.count === undefined && stock > 1) throw new Problem("BLESSURES.Command.howMany", { count: stock });
  return give(lot, receiver, line.count, options);
};

const changeBy =
  (sign: 1 | -1): Doing =>
  async (actor, line, options) => {
    if (line.count === undefined) throw new Problem("BLESSURES.Command.noAmount");
    const change = sign * numberFrom(line.count, "quantity");
    if (line.item === HIT_POINTS) return giveOrder(actor, { type: "hitPoints", change }, options);
    const item = line.item === COINS ? null : namedAmong(actor, line, isStock);
    await (isStock(item) ? changeCount(item, "quantity", change) : changeCount(actor, "coins", change));
    const count = item?.system.count ?? actor.system.coins;
    notify("info", t("BLESSURES.Command.nowHas", { name: actor.displayName, item: item?.name ?? coinsName(), count }));
    return actor;
  };

export const BELONGINGS = {
  equip: wear(true),
  unequip: wear(false),
  give: handOver,
  gain: changeBy(1),
  lose: changeBy(-1),
  pay: (actor, line, options) => (line.targets ? handOver : changeBy(-1))(actor, line, options),
} satisfies Deeds;
