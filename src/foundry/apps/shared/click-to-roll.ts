import { answerWith } from "../../actions/answer";
import { roll } from "../../actions/roll";
import { planRoll, quickRequest, type RollRequest } from "../../actions/roll-plan";
import { questionAwaiting } from "../../asks/waiting";
import type { Person } from "../../documents/person";
import { attempt } from "../../problems";
import { HealDialog } from "../dialogs/heal";
import { acceptsBurn } from "../dialogs/mana-burn";
import { RollDialog } from "../dialogs/roll";
import { askWhomToAttack } from "../dialogs/whom";

const MODIFIERS = ["shiftKey", "ctrlKey", "metaKey"];

export async function clickToRoll(actor: Person, request: RollRequest, event?: Event | null): Promise<void> {
  const { item } = request;
  if (item?.isOfType("spell") && item.system.heals) return new HealDialog(actor, { spell: item }).open();
  if (event && MODIFIERS.some((key) => Reflect.get(event, key))) return new RollDialog(actor, request).open();
  if (request.action === "cast" && !(await acceptsBurn(actor))) return;
  const clicked = quickRequest(actor, request);
  const question = questionAwaiting(actor, clicked);
  if (!question && planRoll(actor, clicked).aimless) return askWhomToAttack(actor, request);
  await attempt((override) =>
    question
      ? answerWith(actor, question, { ...clicked, override })
      : roll(actor, { ...quickRequest(actor, request), override }),
  );
}
