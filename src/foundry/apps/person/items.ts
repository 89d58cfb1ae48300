import { burdenOf, strainOf, type Fighter, type Ruleset } from "../../../rules";
import { phrase } from "../../../views/phrase";
import { listed } from "../../../views/sheet/lists";
import type { Person } from "../../documents/person";
import { healsByMagic, systemItems, type SystemItem } from "../../documents/item";
import { descriptionOf } from "../../effects/description";
import { dealsInMoney } from "./goods";
import { itemRollButtons } from "./rolls";

export const LISTED_TYPES = ["weapon", "spell", "skill", "armour", "remedy", "gear", "ailment", "wound"] as const;

const priceOf = ({ system }: SystemItem): number => (system.isGoods && "price" in system && system.price) || 0;

function rowOf(actor: Person, item: SystemItem, fighter: Fighter) {
  const { facts, worn, count, order, gives } = item.system;
  const price = priceOf(item) > 0 && dealsInMoney(actor) && phrase("BLESSURES.Goods.price", { price: priceOf(item) });
  return {
    id: item.id,
    name: item.name,
    img: item.img,
    facts: price ? [...facts, price] : facts,
    price,
    isGoods: item.system.isGoods,
    worn: worn !== null && { equipped: worn },
    stock: count !== null && { quantity: count, usable: order !== null || Boolean(gives?.length) },
    rolls: itemRollButtons(actor, item, fighter),
  };
}

/** The rows of each type of item, in alphabetical order. */
export function itemLists(actor: Person, search: string, fighter: Fighter) {
  const found = listed(systemItems(actor), game.i18n.lang, search);
  const listOf = (type: (typeof LISTED_TYPES)[number]) => ({
    type,
    rows: found.filter((item) => item.type === type).map((item) => rowOf(actor, item, fighter)),
  });
  return Object.fromEntries(LISTED_TYPES.map((type) => [type, listOf(type)]));
}

/** Only the descriptions that are unfolded, by item id or by effect row: enriching those of a long list would slow every redraw. */
export async function descriptionsOf(actor: Person, ids: Set<string>) {
  const { implementation: editor } = foundry.applications.ux.TextEditor;
  const entries = [...ids].map(async (id) => {
    const item = systemItems(actor).find((one) => one.id === id);
    const effect = [...actor.allApplicableEffects()].find(({ uuid }) => uuid === id);
    // An effect that a card gave has plain text, which is in its row.
    const text = item?.system.description ?? (effect ? descriptionOf(effect) : "");
    const html = await editor.enrichHTML(text, { secrets: actor.isOwner, relativeTo: item ?? effect });
    return [id, { html }] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** The GM needs no spell to have someone heal. */
export const mayHeal = (actor: Person): boolean => game.user.isGM || healsByMagic(actor);

export function carriedBy(actor: Person, rules: Ruleset) {
  const { patient, load } = actor.system;
  const { weight, limit, over } = burdenOf([load.weight], load.carry, patient, rules);
  const strain = strainOf({ patient, load }, rules);
  return {
    over,
    why: strain && phrase(`BLESSURES.Load.${strain}`),
    text: phrase(over ? "BLESSURES.Items.overloaded" : "BLESSURES.Items.carried", { weight, limit }),
  };
}
