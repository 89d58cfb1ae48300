import type { Person } from "../documents/person";
import type { SystemItem } from "../documents/item";
import { askFor } from "./ask";
import { give } from "../goods/give";
import { addItems } from "../goods/stacks";
import { untilTraded } from "../goods/trading";
import { enqueue } from "../writing/queue";
import { expose } from "./expose";
import { perilOf } from "./hazard";
import { ownedFrom } from "./guards";
import { inflict } from "./inflict";
import { useItem } from "./use-item";

/** Whether an item is something that happens to someone, like a wound, and not something that they carry. */
export const befalls = ({ system }: SystemItem): boolean =>
  system.infliction !== null || system.exposure !== null || system.peril !== null;

/** What someone carries is moved. From a compendium or the sidebar it is copied, onto a like stack if there is one. */
export async function dropGoods(actor: Person, item: SystemItem): Promise<unknown> {
  if (item.actor && !item.inCompendium) return item.actor.uuid !== actor.uuid && give(item, actor);
  const copy = item.inCompendium ? game.items.fromCompendium(item, { clearFolder: true }) : item.toObject();
  await untilTraded(actor);
  return enqueue(() => addItems(ownedFrom(actor), [copy]));
}

/** A wound is inflicted, an ailment exposes, a hazard asks for a roll, someone's remedy is used, and goods are given. */
export async function dropOn(actor: Person, item: SystemItem, override = false): Promise<unknown> {
  const { infliction, exposure, peril, isDose } = item.system;
  if (infliction) return inflict(actor, infliction);
  if (exposure) return expose(actor, exposure);
  if (peril) return askFor([actor], perilOf(item));
  if (isDose && item.actor) return useItem(item, actor, { override });
  return item.system.isGoods && dropGoods(actor, item);
}
