import type { Person } from "../documents/person";
import type { SystemItem } from "../documents/item";
import { askFor } from "./ask";
import { expose } from "./expose";
import { perilOf } from "./hazard";
import { inflict } from "./inflict";
import { useItem } from "./use-item";

/** Whether an item is something that happens to someone, like a wound, and not something that they carry. */
export const befalls = ({ system }: SystemItem): boolean =>
  system.infliction !== null || system.exposure !== null || system.peril !== null;

/** A wound is inflicted, an ailment exposes, a hazard asks for a roll, and someone's remedy is given. */
export async function dropOn(actor: Person, item: SystemItem, override = false): Promise<unknown> {
  const { infliction, exposure, peril, isDose } = item.system;
  if (infliction) return inflict(actor, infliction);
  if (exposure) return expose(actor, exposure);
  if (peril) return askFor([actor], perilOf(item));
  return isDose && item.actor && useItem(item, actor, { override });
}
