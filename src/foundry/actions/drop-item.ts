import { expose } from "./expose";
import { inflictItem } from "./inflict";
import { useItem } from "./use-item";
import type { Person } from "../documents/actor";

/** A wound is inflicted, an ailment exposes, and someone's remedy is given. */
export async function dropOn(actor: Person, uuid: string, override: boolean): Promise<unknown> {
  const found: unknown = await foundry.utils.fromUuid(uuid);
  const item: Item.Implementation | null = found instanceof Item.implementation ? found : null;
  if (item?.isOfType("wound")) return inflictItem(actor, item);
  if (item?.isOfType("ailment")) return expose(actor, item);
  return item?.isOfType("remedy") && item.actor && useItem(item, actor, { override });
}
