import type { NamedAilment } from "../../rules";
import type { Person } from "../documents/person";
import type { ActionMessage } from "../documents/message";
import { roll } from "./roll";

/** Calls for a Vigour roll against a disease or a poison. */
export function expose(actor: Person, named: NamedAilment): Promise<ActionMessage> {
  return roll(actor, { action: "resist", threshold: named.ailment.threshold, exposure: named });
}
