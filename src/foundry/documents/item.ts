import { refusesUpdate } from "./newer-format";

const ICONS: Partial<Record<string, string>> = {
  wound: "systems/blessures/icons/bleeding-wound.svg",
  ailment: "systems/blessures/icons/poison-bottle.svg",
  spell: "systems/blessures/icons/magic-swirl.svg",
  skill: "systems/blessures/icons/skills.svg",
  weapon: "systems/blessures/icons/broadsword.svg",
  armour: "systems/blessures/icons/breastplate.svg",
  remedy: "systems/blessures/icons/round-potion.svg",
  gear: "systems/blessures/icons/knapsack.svg",
};

/** Copies get new ids, so an ailment needs a key of its own for healers and remedies to know it by. */
function giveKey(item: Item.Implementation): void {
  if (item.isOfType("ailment") && !item.system.key) item.updateSource({ system: { key: foundry.utils.randomID() } });
}

export class BlessuresItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = ICONS[data?.type ?? ""];
    return img ? { img } : super.getDefaultArtwork(data);
  }

  isOfType<Type extends Item.SubType>(type: Type): this is Item.OfType<Type> {
    return this.type === (type as Item.SubType);
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    giveKey(this);
  }

  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (refusesUpdate(this, changed)) return false;
    return super._preUpdate(changed, options, user);
  }
}

export type Stock = Item.OfType<"remedy" | "gear">;

export const isStock = (item: Item.Implementation | undefined): item is Stock =>
  item?.type === "remedy" || item?.type === "gear";

export function itemsOf<Type extends Item.SubType>(actor: Actor.Implementation, type: Type): Item.OfType<Type>[] {
  const items: Item.Implementation[] = actor.items.contents;
  return items.filter((item): item is Item.OfType<Type> => item.type === type);
}

/** The keys of the diseases and poisons that an actor knows how to treat. */
export function knownAilments(actor: Actor.Implementation): string[] {
  return itemsOf(actor, "ailment").map((item) => item.system.named.ailment.key);
}

/** From the world or a compendium. Null for a uuid that is malformed, or that is not an item's. */
export async function fetchItem(uuid: string): Promise<Item.Implementation | null> {
  const found: unknown = await foundry.utils.fromUuid(uuid).catch(() => null);
  return found instanceof Item.implementation ? found : null;
}
