import { isOneOf } from "../../../rules/ids";
import { ownedFrom } from "../../base/guards";
import { isPerson, type Person } from "../../base/people";
import { attempt } from "../../base/problems";
import { isOn } from "../../base/settings";
import { documentAt } from "../../base/system";
import { fetchItem, type SystemItem } from "../../data/documents/item";
import { askFor, perilOf } from "../asks/ask";
import { useItem } from "../care/remedies";
import { expose } from "../fight/roll";
import { dropPurse } from "../goods/buttons";
import { give } from "../goods/give";
import { addItem } from "../goods/stacks";
import { inflict } from "../wounds/inflict";

/** Whether an item is something that happens to someone, like a wound, and not something that they carry. */
export const befalls = ({ system }: SystemItem): boolean =>
  system.infliction !== null || system.exposure !== null || system.peril !== null;

/** What someone carries is moved. From a compendium or the sidebar it is copied, onto a like stack if there is one. */
export async function dropGoods(actor: Person, item: SystemItem, override = false): Promise<unknown> {
  if (item.actor && !item.inCompendium && isOn("belongings"))
    return item.actor.uuid !== actor.uuid && give(item, actor, undefined, { override });
  const copy = item.inCompendium ? game.items.fromCompendium(item, { clearFolder: true }) : item.toObject();
  return addItem(ownedFrom(actor), copy);
}

/** A wound is inflicted, an ailment exposes, a hazard asks for a roll, someone's remedy is used, and goods are given. */
export async function dropOn(actor: Person, item: SystemItem, override = false): Promise<unknown> {
  const { infliction, exposure, peril, isDose } = item.system;
  if (infliction) return inflict(actor, infliction);
  if (exposure) return expose(actor, exposure);
  if (peril) return askFor([actor], perilOf(item));
  if (isDose && item.actor) return useItem(item, actor, { override });
  return item.system.isGoods && dropGoods(actor, item, override);
}

/** Tells the actors whose goods a module moves, such as a merchant. */
export const LEFT_TO_MODULES: ((actor: Person) => boolean)[] = [];

const isLeftToModules = (actor: unknown): boolean => isPerson(actor) && LEFT_TO_MODULES.some((tells) => tells(actor));

/** An item or a purse, dropped on a token. Returning false keeps modules from handing the item over a second time. */
export function onCanvasDrop(
  _canvas: unknown,
  data: { type?: string; uuid?: string; x: number; y: number },
): false | void {
  const { type, uuid, x, y } = data;
  const actor = canvas.tokens?.placeables.findLast((token) => token.visible && token.bounds.contains(x, y))?.actor;
  if (!isPerson(actor)) return;
  if (dropPurse(actor, data)) return false;
  // A compendium gives only an entry of its index at once, which still has the type.
  const entry = type === "Item" && uuid ? documentAt(uuid) : null;
  const kind = entry && foundry.utils.getProperty(entry, "type");
  const isOurs = ![actor, entry instanceof Item && entry.actor].some(isLeftToModules);
  if (!uuid || !(isOneOf(MISHAPS, kind) || (isOneOf(GOODS, kind) && isOurs))) return;
  void attempt(async (override) => {
    const item = await fetchItem(uuid);
    if (item) await dropOn(actor, item, override);
  });
  return false;
}

const MISHAPS = ["wound", "ailment", "hazard"];
const GOODS = ["weapon", "armour", "remedy", "gear"];

export function onSheetDrop(actor: unknown, _sheet: unknown, data: object): false | void {
  if (isPerson(actor) && dropPurse(actor, data)) return false;
}
