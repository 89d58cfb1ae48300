import { phrase } from "../../../views/phrase";
import { hitPointsEntry } from "../../../views/sheet/npc";
import { giveOrder } from "../../actions/order";
import type { Person } from "../../documents/person";
import { say } from "../../i18n";
import { attempt } from "../../problems";
import type { Control } from "../shared/dom";
import { flagRefusal } from "../shared/save-field";

/** What the GM has typed beside a boss's hit points becomes a card. */
export async function changeHitPoints(npc: Person, control: Control): Promise<void> {
  if (!control.value.trim()) return flagRefusal(control, null);
  const { value: change, problem } = hitPointsEntry(control.value, npc.system.patient, game.i18n.lang);
  const field = phrase("BLESSURES.Argument.hitPoints");
  flagRefusal(control, problem ? say(phrase("BLESSURES.Entry.refused", { field, problem })) : null);
  if (problem) return;
  // At once, so that Enter and then leaving the box count once.
  control.value = "";
  await attempt((override) => giveOrder(npc, { type: "hitPoints", change }, { override }));
}
