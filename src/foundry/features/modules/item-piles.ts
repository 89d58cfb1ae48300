/** Item Piles: loot on the ground, chests and merchants. It moves goods and coins itself, and posts its own messages. */
import { isGroup } from "../../../rules/file";
import { LIMITS } from "../../../rules/limits";
import { t } from "../../base/i18n";
import type { Person } from "../../base/people";
import { coinName } from "../../base/settings";
import { SCENERY } from "../../ui/opponents";
import { LEFT_TO_MODULES } from "../drops/items";

interface ItemData {
  _id?: string;
  type?: string;
  system?: unknown;
}

interface ItemPiles {
  addSystemIntegration(settings: object): void;
  isValidItemPile(actor: Person): boolean | undefined;
  isItemPileMerchant(actor: Person): boolean | undefined;
}

declare global {
  interface ReadyGame {
    itempiles?: { API: ItemPiles };
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "item-piles-ready": () => void;
      "item-piles-preAddItems": (target: unknown, itemsToCreate: ItemData[]) => void;
      "item-piles-preTradeItems": (
        seller: unknown,
        sold: unknown,
        buyer: unknown,
        bought: { itemsToCreate: ItemData[] },
      ) => void;
    }
  }
}

const UNCOUNTED = ["weapon", "armour"];

/** What tells of an item's last bearer. Nobody wears what they have only just picked up. */
const AS_NEW = { equipped: false, spentOn: [], movedBy: [], droppedBy: [], countChanges: {} };

function unowned(item: ItemData): ItemData {
  const { system } = item;
  if (!isGroup(system)) return item;
  const reset = Object.entries(structuredClone(AS_NEW)).filter(([key]) => key in system);
  return { ...item, system: { ...system, ...Object.fromEntries(reset) } };
}

/** A weapon has no quantity, so three that are paid for at once would arrive as one. */
function oneByOne(items: ItemData[]): void {
  const copies = items.flatMap((item) => {
    const count = UNCOUNTED.includes(item.type ?? "") && isGroup(item.system) ? Number(item.system.quantity) : 1;
    const length = Math.min(count, LIMITS.quantity) - 1;
    return Array.from({ length }, () => ({ ...foundry.utils.deepClone(item), _id: foundry.utils.randomID() }));
  });
  items.push(...copies);
}

const settings = () => ({
  // The module only applies these again, over what a GM has set, when this number grows.
  VERSION: "1.0.0",
  // A character would be counted in the party.
  ACTOR_CLASS_TYPE: "npc",
  ITEM_CLASS_LOOT_TYPE: "gear",
  ITEM_CLASS_WEAPON_TYPE: "weapon",
  ITEM_CLASS_EQUIPMENT_TYPE: "armour",
  ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
  ITEM_PRICE_ATTRIBUTE: "system.price",
  ITEM_FILTERS: [
    { path: "type", filters: "wound,ailment,spell,skill,hazard" },
    { path: "system.natural", filters: "true" },
    { path: "system.slot", filters: "natural" },
  ],
  // Two flasks may bear one name.
  ITEM_SIMILARITIES: ["name", "type", "img", "system.kind", "system.steps", "system.cures", "system.secret"],
  UNSTACKABLE_ITEM_TYPES: UNCOUNTED,
  ITEM_TRANSFORMER: unowned,
  CURRENCIES: [
    {
      type: "attribute",
      name: coinName() || t("BLESSURES.Goods.coins"),
      img: "icons/svg/coins.svg",
      abbreviation: `{#} ${coinName() || t("BLESSURES.Command.coins")}`,
      data: { path: "system.coins" },
      primary: true,
      exchangeRate: 1,
    },
  ],
  // Coins are whole.
  CURRENCY_DECIMAL_DIGITS: 1,
});

function register(): void {
  const piles = game.itempiles?.API;
  if (!piles) return;
  piles.addSystemIntegration(settings());
  LEFT_TO_MODULES.push((actor) => Boolean(piles.isValidItemPile(actor)));
  SCENERY.push((actor) => Boolean(piles.isValidItemPile(actor) && !piles.isItemPileMerchant(actor)));
}

export function welcomeItemPiles(): void {
  Hooks.once("item-piles-ready", register);
  Hooks.on("item-piles-preAddItems", (_target, items) => oneByOne(items));
  Hooks.on("item-piles-preTradeItems", (_seller, _sold, _buyer, { itemsToCreate }) => oneByOne(itemsToCreate));
}
