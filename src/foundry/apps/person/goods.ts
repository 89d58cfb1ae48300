/** The purse, quantities and gifts, on an actor's sheet. */
import { LIMITS } from "../../../rules";
import { goodsName } from "../../../views/chat/gift-card";
import { isStock, type SystemItem } from "../../documents/item";
import type { Person } from "../../documents/person";
import { isBeaten } from "../../goods/authority";
import { goodsOf } from "../../goods/holders";
import { allowLooting } from "../../goods/loot";
import { untilTraded } from "../../goods/trading";
import { attempt, Problem } from "../../problems";
import { coinName } from "../../settings";
import { personAt } from "../../world";
import { enqueue } from "../../writing/queue";
import { GiveDialog } from "../dialogs/give";
import type { Click } from "../shared/buttons";
import { dataOf, isElement } from "../shared/dom";

const PURSE = "blessures.purse";

/** Prices stay off the sheet of someone with no coins, until the GM names the money. */
export const dealsInMoney = (actor: Person): boolean => actor.system.coins > 0 || coinName() !== "";

export function goodsContext(actor: Person) {
  const { coins, lootable } = actor.system;
  const hasSpoils = (): boolean => isBeaten(actor) && (coins > 0 || goodsOf(actor).length > 0);
  return {
    purse: { coins, name: goodsName("", coinName()), inUse: dealsInMoney(actor) },
    looting: game.user.isGM && (lootable || hasSpoils()) && { allowed: lootable },
  };
}

/** Queued, so that each of several quick taps starts from the last one's result. */
async function changeQuantity(item: SystemItem, change: number): Promise<unknown> {
  await untilTraded(item.actor);
  return enqueue(async () => {
    if (!isStock(item) || !item.actor?.items.has(item.id ?? "")) return;
    const quantity = item.system.quantity + change;
    if (quantity < 0) throw new Problem("BLESSURES.Problem.noneLeft", { name: item.name });
    if (quantity > LIMITS.quantity) throw new Problem("BLESSURES.Goods.stackFull", { max: LIMITS.quantity });
    await item.update({ system: { quantity } });
  });
}

const goodsAt = (actor: Person, button: HTMLElement): SystemItem | undefined =>
  goodsOf(actor).find(({ id }) => id === dataOf(button, "item-id"));

export const GOODS_BUTTONS: Record<string, (sheet: { person: Person }, click: Click) => unknown> = {
  count({ person }, { button }) {
    const item = goodsAt(person, button);
    // Not awaited, or a tap would be dropped while the last one is being saved.
    if (item) void attempt(() => changeQuantity(item, Number(button.dataset.change)));
  },
  handOver({ person }, { button }) {
    const item = goodsAt(person, button);
    if (item?.system.count === 0) throw new Problem("BLESSURES.Problem.noneLeft", { name: item.name });
    return item && new GiveDialog(person, item).open();
  },
  giveCoins: ({ person }) => new GiveDialog(person, null).open(),
  allowLooting: ({ person }) => allowLooting(person, !person.system.lootable),
};

export function dragPurse({ uuid }: Person, { target, dataTransfer }: DragEvent): void {
  if (isElement(target) && target.matches("[data-purse]"))
    dataTransfer?.setData("text/plain", JSON.stringify({ type: PURSE, owner: uuid }));
}

/** Asks how much of a purse is for the one that it is dropped on. False if what is dropped is no purse. */
export function dropPurse(receiver: Person, data: object): boolean {
  if (!("type" in data) || data.type !== PURSE) return false;
  const giver = "owner" in data ? personAt(String(data.owner)) : null;
  if (giver && giver !== receiver) void new GiveDialog(giver, null, () => [receiver]).open();
  return true;
}
