import { afterLoss, lossesOf, type Action, type Ruleset } from "../../../rules";
import { phrase } from "../../../views/phrase";
import { listed } from "../../../views/sheet/lists";
import type { Person } from "../../documents/actor";
import { isStock, itemsOf } from "../../documents/item";
import { factsOf } from "../item/facts";
import { rollButton } from "./rolls";

export const LISTED_TYPES = ["weapon", "spell", "skill", "armour", "remedy", "gear", "ailment", "wound"] as const;

function actionsOf(item: Item.Implementation): Action[] {
  if (item.isOfType("weapon")) return item.system.ranged ? ["attack"] : ["attack", "parry"];
  if (item.isOfType("skill")) return [item.system.action];
  return item.isOfType("spell") ? ["cast"] : [];
}

function rollLabel(item: Item.Implementation, action: Action): string {
  if (item.isOfType("weapon")) return `BLESSURES.Action.${action}`;
  return item.isOfType("spell") ? "BLESSURES.Items.cast" : "BLESSURES.Items.roll";
}

function rowOf(actor: Person, item: Item.Implementation) {
  const heals = item.isOfType("spell") && item.system.kind === "healing";
  return {
    id: item.id,
    name: item.name,
    img: item.img,
    facts: factsOf(item),
    worn: (item.isOfType("weapon") || item.isOfType("armour")) && { equipped: item.system.equipped },
    stock: isStock(item) && { quantity: item.system.quantity, usable: item.system.order !== null },
    rolls: actionsOf(item).map((action) => {
      const button = { ...rollButton(actor, { action, item }), label: rollLabel(item, action) };
      // Healing magic needs no roll.
      return heals ? { ...button, total: null, why: button.refused ? button.why : null } : button;
    }),
  };
}

/** The rows of each type of item, in alphabetical order. */
export function itemLists(actor: Person, search: string) {
  const found = listed<Item.Implementation>(actor.items.contents, game.i18n.lang, search);
  const listOf = (type: (typeof LISTED_TYPES)[number]) => ({
    type,
    rows: found.filter((item) => item.type === type).map((item) => rowOf(actor, item)),
  });
  return Object.fromEntries(LISTED_TYPES.map((type) => [type, listOf(type)]));
}

export const healingSpellOf = (actor: Person): Item.OfType<"spell"> | undefined =>
  itemsOf(actor, "spell").find(({ system }) => system.kind === "healing");

/** The GM needs no spell to have someone heal. */
export const mayHeal = (actor: Person): boolean => game.user.isGM || healingSpellOf(actor) !== undefined;

export function carriedBy(actor: Person, rules: Ruleset) {
  const weights = [
    ...[...itemsOf(actor, "weapon"), ...itemsOf(actor, "armour")].map(({ system }) => system.weight),
    ...[...itemsOf(actor, "remedy"), ...itemsOf(actor, "gear")].map(({ system }) => system.weight * system.quantity),
  ];
  const weight = weights.reduce((total, one) => total + one, 0);
  const limit = afterLoss(actor.system.movement.carry, lossesOf(actor.system.patient, rules).load);
  const over = weight > limit;
  return { over, text: phrase(over ? "BLESSURES.Items.overloaded" : "BLESSURES.Items.carried", { weight, limit }) };
}
