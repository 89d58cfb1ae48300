import type { Person } from "../documents/actor";
import { fetchItem } from "../documents/item";
import { expose } from "./expose";
import { inflictItem } from "./inflict";
import { useItem } from "./use-item";

/** A wound is inflicted, an ailment exposes, and someone's remedy is given. */
export async function dropOn(actor: Person, uuid: string, override: boolean): Promise<unknown> {
  const item = await fetchItem(uuid);
  if (item?.isOfType("wound")) return inflictItem(actor, item);
  if (item?.isOfType("ailment")) return expose(actor, item);
  return item?.isOfType("remedy") && item.actor && useItem(item, actor, { override });
}
