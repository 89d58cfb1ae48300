/** Items dropped on the map or the hotbar. Both hooks must answer at once, so the work is only started here. */
import { isPerson } from "./documents/person";
import { fetchItem, isSystemItem } from "./documents/item";
import { attempt } from "./problems";
import { documentAt } from "./world";
import { dropOn } from "./actions/drop-item";
import { dropPurse } from "./apps/person/goods";
import { assignMacro } from "./public/hotbar";

/** An item or a purse, dropped on a token. */
export function onCanvasDrop(_canvas: unknown, data: { type?: string; uuid?: string; x: number; y: number }): void {
  const { type, uuid, x, y } = data;
  const actor = canvas.tokens?.placeables.findLast((token) => token.visible && token.bounds.contains(x, y))?.actor;
  if (!isPerson(actor) || dropPurse(actor, data) || type !== "Item" || !uuid) return;
  void attempt(async (override) => {
    const item = await fetchItem(uuid);
    if (item) await dropOn(actor, item, override);
  });
}

export function onSheetDrop(actor: unknown, _sheet: unknown, data: object): false | void {
  if (isPerson(actor) && dropPurse(actor, data)) return false;
}

export function onHotbarDrop(_hotbar: unknown, data: object, slot: number | string): false | void {
  const uuid = "uuid" in data && typeof data.uuid === "string" ? data.uuid : "";
  const item: unknown = uuid && documentAt(uuid);
  if (!isSystemItem(item) || !item.actor || !(item.system.usualRoll ?? item.system.isDose)) return;
  void attempt(() => assignMacro(item, Number(slot)));
  return false;
}
