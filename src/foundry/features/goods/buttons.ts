/** The purse, quantities and gifts, on an actor's sheet. */
import { goodsName } from "../../../views/chat/gift-card";
import type { Click } from "../../base/buttons";
import { dataOf, isElement } from "../../base/dom";
import { type Person, personAt } from "../../base/people";
import { attempt, Problem } from "../../base/problems";
import { coinName, isOn } from "../../base/settings";
import { isStock, type SystemItem } from "../../data/documents/item";
import { changeCount } from "../../engine/counts";
import { GiveDialog } from "./dialog";
import { goodsOf, isHelpless } from "./holders";
import { allowLooting } from "./loot";

const PURSE = "blessures.purse";

/** Prices stay off the sheet of someone with no coins, until the GM names the money. */
export const dealsInMoney = (actor: Person): boolean =>
  isOn("belongings") && (actor.system.coins > 0 || coinName() !== "");

export function goodsContext(actor: Person) {
  const { coins, lootable } = actor.system;
  const hasSpoils = (): boolean => isHelpless(actor) && (coins > 0 || goodsOf(actor).length > 0);
  return {
    purse: { coins, name: goodsName("", coinName()), inUse: dealsInMoney(actor) },
    looting: game.user.isGM && isOn("belongings") && (lootable || hasSpoils()) && { allowed: lootable },
  };
}

const goodsAt = (actor: Person, button: HTMLElement): SystemItem | undefined =>
  goodsOf(actor).find(({ id }) => id === dataOf(button, "item-id"));

export const GOODS_BUTTONS: Record<string, (sheet: { person: Person }, click: Click) => unknown> = {
  count({ person }, { button }) {
    const item = goodsAt(person, button);
    // Not awaited, or a tap would be dropped while the last one is being saved.
    if (isStock(item)) void attempt(() => changeCount(item, "quantity", Number(button.dataset.change)));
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
