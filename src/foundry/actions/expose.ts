import type { Person } from "../documents/actor";
import type { ActionMessage } from "../documents/message";
import { roll } from "./roll";

/** Calls for a Vigour roll against a disease or a poison. */
export function expose(actor: Person, item: Item.OfType<"ailment">): Promise<ActionMessage> {
  const { named } = item.system;
  return roll(actor, { action: "resist", threshold: named.ailment.threshold }, named);
}
