import { onePerSlot } from "../../../rules/armour";
import type { Asset } from "../../../rules/reading";
import { refusesUpdate } from "../../base/guards";
import { Problem } from "../../base/problems";
import { documentAt } from "../../base/system";
import { AilmentModel } from "../items/ailment";
import { ArmourModel } from "../items/armour";
import { GearModel } from "../items/gear";
import { HazardModel } from "../items/hazard";
import { RemedyModel } from "../items/remedy";
import { SkillModel } from "../items/skill";
import { SpellModel } from "../items/spell";
import { WeaponModel } from "../items/weapon";
import { WoundItemModel } from "../items/wound";
import { saveBeforeUpdate } from "./older-format";

type ItemType = keyof typeof ITEM_MODELS;

/** An item of one of our types. Modules can add others, which the system leaves alone. */
export type SystemItem = Item.OfType<ItemType>;

const isItemType = (type: string): type is ItemType => Object.hasOwn(ITEM_MODELS, type);

export const isSystemItem = (item: unknown): item is SystemItem => item instanceof Item && isItemType(item.type);

export class BlessuresItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const type = data?.type ?? "";
    if (!isItemType(type)) return super.getDefaultArtwork(data);
    return { img: ITEM_MODELS[type].ICON };
  }

  isOfType<Type extends Item.SubType>(type: Type): this is Item.OfType<Type> {
    return this.type === (type as Item.SubType);
  }

  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (refusesUpdate(this, changed)) return false;
    await saveBeforeUpdate(this, changed, options);
    return super._preUpdate(changed, options, user);
  }

  protected static override async _onCreateOperation(
    items: Item.Implementation[],
    operation: Item.Database.Create,
    user: User.Implementation,
  ): Promise<void> {
    await Promise.all([keepOnePerSlot(items, user), super._onCreateOperation(items, operation, user)]);
  }

  protected static override async _onUpdateOperation(
    items: Item.Implementation[],
    operation: Item.Database.Update,
    user: User.Implementation,
  ): Promise<void> {
    await Promise.all([keepOnePerSlot(items, user), super._onUpdateOperation(items, operation, user)]);
  }
}

export const isHazard = (item: unknown): item is Item.OfType<"hazard"> =>
  item instanceof Item && item.type === "hazard";

export type Stock = Item.OfType<"remedy" | "gear">;

export const isStock = (item: unknown): item is Stock => isSystemItem(item) && item.system.count !== null;

export function systemItems(actor: Actor.Implementation): SystemItem[] {
  const items: unknown[] = actor.items.contents;
  return items.filter(isSystemItem);
}

export function itemsOf<Type extends Item.SubType>(actor: Actor.Implementation, type: Type): Item.OfType<Type>[] {
  const items: Item.Implementation[] = actor.items.contents;
  return items.filter((item): item is Item.OfType<Type> => item.type === type);
}

const changedAt = ({ _stats }: SystemItem): number => _stats.modifiedTime ?? 0;

/** What is held or worn, with the latest armour last. With `until`, a server time, only what is untouched since. */
export function equippedOn(actor: Actor.Implementation, until = Infinity): Asset[] {
  const order = (item: SystemItem): number => (item.type === "armour" ? changedAt(item) : 0);
  return systemItems(actor)
    .filter((item) => item.system.worn && changedAt(item) <= until)
    .sort((a, b) => order(a) - order(b))
    .flatMap(({ system }) => system.asset ?? []);
}

/** The keys of the diseases and poisons that an actor knows how to treat. */
export function knownAilments(actor: Actor.Implementation): string[] {
  return itemsOf(actor, "ailment").map((item) => item.system.exposure.ailment.key);
}

export const healingSpellOf = (actor: Actor.Implementation): Item.OfType<"spell"> | undefined =>
  itemsOf(actor, "spell").find(({ system }) => system.heals);

export const healsByMagic = (actor: Actor.Implementation): boolean => healingSpellOf(actor) !== undefined;

/** From the world or a compendium. Null for a uuid that is malformed, or that is not that of one of our items. */
export async function fetchItem(uuid: string): Promise<SystemItem | null> {
  const found: unknown = await foundry.utils.fromUuid(uuid).catch(() => null);
  return isSystemItem(found) ? found : null;
}

export const ITEM_MODELS = {
  wound: WoundItemModel,
  ailment: AilmentModel,
  spell: SpellModel,
  skill: SkillModel,
  weapon: WeaponModel,
  armour: ArmourModel,
  remedy: RemedyModel,
  gear: GearModel,
  hazard: HazardModel,
};

export function itemFrom(value: unknown): SystemItem {
  const item: unknown = typeof value === "string" ? documentAt(value) : value;
  if (!isSystemItem(item)) throw new Problem("BLESSURES.Problem.notAnItem");
  return item;
}

/** The same, for a call that can wait for a compendium. */
export const loadItem = async (value: unknown): Promise<SystemItem> =>
  itemFrom(typeof value === "string" ? await fetchItem(value) : value);

const wornAmong = (items: Item.Implementation[]) =>
  items.filter((item): item is Item.OfType<"armour"> => item.isOfType("armour") && item.system.equipped);

async function takeOffDisplaced(actor: Actor.Implementation, putOn: readonly unknown[]): Promise<void> {
  const worn = wornAmong(actor.items.contents)
    .sort((a, b) => putOn.indexOf(a) - putOn.indexOf(b))
    .map(({ id, system }) => ({ id, slot: system.slot }));
  const kept = onePerSlot(worn);
  const updates = worn.flatMap((piece) => (kept.includes(piece) ? [] : { _id: piece.id, system: { equipped: false } }));
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
}

/**
 * After a write of items, on the client that made it. Every client hears of writes in one order, so when two people
 * put something on at once, the later piece stays.
 */
async function keepOnePerSlot(written: Item.Implementation[], user: User.Implementation): Promise<void> {
  const putOn = wornAmong(written);
  const actor = putOn[0]?.actor;
  if (actor && user.isSelf) await takeOffDisplaced(actor, putOn);
}

/** An actor can be created with two helmets on. */
export function dressNewActor(actor: Actor.Implementation, _options: object, userId: string): void {
  if (userId === game.userId) void takeOffDisplaced(actor, []);
}
