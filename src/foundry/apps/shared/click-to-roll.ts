import { roll } from "../../actions/roll";
import { quickRequest, type RollRequest } from "../../actions/roll-plan";
import type { Person } from "../../documents/person";
import { attempt } from "../../problems";
import { HealDialog } from "../dialogs/heal";
import { RollDialog } from "../dialogs/roll";

const MODIFIERS = ["shiftKey", "ctrlKey", "metaKey"];

export async function clickToRoll(actor: Person, request: RollRequest, event?: Event | null): Promise<void> {
  const { item } = request;
  if (item?.isOfType("spell") && item.system.heals) return new HealDialog(actor, { spell: item }).open();
  if (event && MODIFIERS.some((key) => Reflect.get(event, key))) return new RollDialog(actor, request).open();
  await attempt((override) => roll(actor, { ...quickRequest(actor, request), override }));
}
