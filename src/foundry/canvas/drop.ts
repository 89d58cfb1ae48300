import { expose } from "../actions/expose";
import { inflictItem } from "../actions/inflict";
import { useItem } from "../actions/use-item";
import { isPerson, type Person } from "../documents/actor";
import { attempt } from "../problems";

async function dropOn(actor: Person, uuid: string, override: boolean): Promise<unknown> {
  const found: unknown = await foundry.utils.fromUuid(uuid);
  const item: Item.Implementation | null = found instanceof Item.implementation ? found : null;
  if (item?.isOfType("wound")) return inflictItem(actor, item);
  if (item?.isOfType("ailment")) return expose(actor, item);
  return item?.isOfType("remedy") && item.actor && useItem(item, actor, { override });
}

/** The `dropCanvasData` hook: a wound, an ailment or someone's remedy, dropped on a token. */
export function onCanvasDrop(_canvas: unknown, data: { type?: string; uuid?: string; x: number; y: number }): void {
  const { type, uuid, x, y } = data;
  if (type !== "Item" || !uuid) return;
  const actor = canvas.tokens?.placeables.findLast((token) => token.visible && token.bounds.contains(x, y))?.actor;
  if (isPerson(actor)) void attempt((override) => dropOn(actor, uuid, override));
}
