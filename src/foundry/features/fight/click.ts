import type { Person } from "../../base/people";
import { attempt } from "../../base/problems";
import { acceptsBurn, HealDialog } from "../care/heal-dialog";
import { act } from "./act";
import { planRoll, quickRequest, type RollRequest } from "./plan";
import { RollDialog } from "./roll-dialog";
import { askWhomToAttack } from "./whom";

const MODIFIERS = ["shiftKey", "ctrlKey", "metaKey"];

/** `act`, for someone who can be asked a question first, and told of a refusal. */
export async function clickToRoll(actor: Person, request: RollRequest, event?: Event | null): Promise<void> {
  const { item } = request;
  if (item?.isOfType("spell") && item.system.heals) return new HealDialog(actor, { spell: item }).open();
  if (event && MODIFIERS.some((key) => Reflect.get(event, key))) return new RollDialog(actor, request).open();
  if (request.action === "cast" && !(await acceptsBurn(actor))) return;
  if (actor.type === "npc" && planRoll(actor, quickRequest(actor, request)).aimless)
    return askWhomToAttack(actor, request);
  await attempt((override) => act(actor, { ...request, override }));
}
