import { burdenOf, type Fighter, strainOf } from "../../../rules/reading";
import { sum } from "../../../rules/rolls";
import type { Ruleset } from "../../../rules/ruleset";
import { type Moment, rechargeId } from "../../../rules/state";
import { timeLeft } from "../../../views/effects";
import { phrase, rollFigure } from "../../../views/phrase";
import { listed } from "../../../views/sheet/choices";
import { rollView } from "../../../views/sheet/roll";
import { say, t } from "../../base/i18n";
import { type Person, readsForOthers } from "../../base/people";
import { activeRules } from "../../base/settings";
import { healsByMagic, itemsOf, type SystemItem, systemItems } from "../../data/documents/item";
import { descriptionOf } from "../../data/effects/carried";
import { planAlone, type RollRequest } from "../../features/fight/plan";
import { dealsInMoney } from "../../features/goods/buttons";
import { enrich } from "../../ui/windows";

export const LISTED_TYPES = ["weapon", "spell", "skill", "armour", "remedy", "gear", "ailment", "wound"] as const;

const priceOf = ({ system }: SystemItem): number => (system.isGoods && "price" in system && system.price) || 0;

function rowOf(actor: Person, item: SystemItem, fighter: Fighter) {
  const { facts, worn, count, order, gives } = item.system;
  const price = priceOf(item) > 0 && dealsInMoney(actor) && phrase("BLESSURES.Goods.price", { price: priceOf(item) });
  return {
    id: item.id,
    name: readsForOthers() ? item.system.publicName : item.name,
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
export function itemLists(actor: Person, search: string, fighter: Fighter, isListed: (item: SystemItem) => boolean) {
  // What the GM copies or prints does not name the secret ailments that someone has learnt, nor their remedies.
  const held = systemItems(actor).filter(({ system }) => !readsForOthers() || !system.exposure?.ailment.secret);
  const found = listed(held.filter(isListed), game.i18n.lang, search);
  const listOf = (type: (typeof LISTED_TYPES)[number]) => ({
    type,
    rows: found.filter((item) => item.type === type).map((item) => rowOf(actor, item, fighter)),
  });
  return Object.fromEntries(LISTED_TYPES.map((type) => [type, listOf(type)]));
}

/** An NPC's weapons in hand, then its spells. One that has neither fights unarmed. */
export function attackRows(actor: Person, fighter: Fighter, moment: Moment) {
  const weapons = itemsOf(actor, "weapon").filter(({ system }) => system.equipped);
  const armed = [weapons, itemsOf(actor, "spell")].flatMap((items) => listed<SystemItem>(items, game.i18n.lang));
  const rows = armed.map((item) => {
    const { id, name, img, rolls } = rowOf(actor, item, fighter);
    const { facts } = item.system;
    const recharge = moment.rules.additions.foes && fighter.patient.effects[rechargeId(id ?? "")];
    return { id, name, img, facts, roll: rolls[0], wait: recharge && timeLeft(recharge, "always", moment) };
  });
  if (weapons.length > 0) return rows;
  const roll = rollButton(actor, { action: "attack" }, fighter);
  return [{ id: "", name: t("BLESSURES.Sheet.unarmed"), roll }, ...rows];
}

/** What Attack can be switched to. False when there is no choice to make. */
export function weaponOptions(actor: Person) {
  const weapons = listed(itemsOf(actor, "weapon"), game.i18n.lang);
  return (
    (weapons.length > 1 || weapons.some(({ system }) => !system.equipped)) &&
    weapons.map(({ id, name, system: { equipped } }) => ({
      id,
      label: equipped ? name : phrase("BLESSURES.Sheet.drawWeapon", { name }),
      chosen: equipped && id === actor.system.weapon,
    }))
  );
}

/** Only the descriptions that are unfolded, by item id or by effect row: enriching those of a long list would slow every redraw. */
export async function descriptionsOf(actor: Person, ids: Set<string>) {
  const entries = [...ids].map(async (id) => {
    const item = systemItems(actor).find((one) => one.id === id);
    const effect = [...actor.allApplicableEffects()].find(({ uuid }) => uuid === id);
    // An effect that a card gave has plain text, which is in its row.
    const text = item?.system.description ?? (effect ? descriptionOf(effect) : "");
    const secrets = actor.isOwner && !item?.system.isVeiled;
    return [id, { html: await enrich(text, { secrets, relativeTo: item ?? effect }) }] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** The GM needs no spell to have someone heal. */
export const mayHeal = (actor: Person): boolean => game.user.isGM || healsByMagic(actor);

export function loadView(actor: Person, rules: Ruleset) {
  const { patient, load } = actor.system;
  const { weight, limit, over } = burdenOf([load.weight], load.carry, patient, rules);
  const strain = strainOf({ patient, load }, rules);
  return {
    over,
    why: strain && phrase(`BLESSURES.Load.${strain}`),
    text: phrase(over ? "BLESSURES.Items.overloaded" : "BLESSURES.Items.carried", { weight, limit }),
  };
}

/** What one click on a button would roll. */
export function rollButton(actor: Person, request: RollRequest, fighter: Fighter) {
  const plan = planAlone(fighter, request);
  const view = rollView(plan, actor.displayName, activeRules().roll.under);
  const value = sum(plan.modifiers);
  // Paper outlasts whatever forbids the roll just now.
  const figure = rollFigure(value, activeRules().roll.under);
  return { ...view, action: request.action, value, figure, total: say(view.total), why: say(view.why) };
}

export const itemRollButtons = (actor: Person, item: SystemItem, fighter: Fighter) =>
  item.system.rolls.map(({ action, label }) => {
    const button = { ...rollButton(actor, { action, item }, fighter), label };
    // Healing magic needs no roll.
    return item.system.heals
      ? { ...button, total: null, figure: null, why: button.refused ? button.why : null }
      : button;
  });
