import { BARE_HANDS, judgeTotal, strike, throughArmour, type Verdict } from "../../rules";
import { postCard } from "../cards/post";
import type { Person } from "../documents/person";
import type { ActionMessage } from "../documents/message";
import { Problem } from "../problems";
import { activeRules } from "../settings";
import { die } from "../world";
import { answerTo } from "../cards/answers";
import { numberFrom } from "./arguments";
import { ownedFrom } from "./guards";
import { fighterOf } from "./roll-plan";

/** A roll typed in chat is taken as it fell. */
export function verdictOnTyped(message: ChatMessage.Implementation, goal: number): Verdict {
  return judgeTotal(Math.round(message.rolls[0]?.total ?? 0), goal, activeRules());
}

export async function resolveAsWound(
  message: ChatMessage.Implementation,
  actor: Person,
  threshold: unknown,
): Promise<ActionMessage> {
  const { uuid, displayName: name } = ownedFrom(actor);
  const rules = activeRules();
  const goal = numberFrom(threshold, "threshold");
  const verdict = verdictOnTyped(message, goal);
  const { answered, key } = answerTo(message, uuid);
  if (answered) throw new Problem("BLESSURES.Problem.alreadyResolved", { name });
  if (verdict.success) throw new Problem("BLESSURES.Problem.rollSucceeds");
  const blow = strike({ uuid, body: actor.system.body }, BARE_HANDS, verdict.margin, rules, die);
  return postCard(actor, {
    answers: key,
    dice: [verdict.total],
    under: rules.roll.under,
    verdicts: [{ ...verdict, against: "", threshold: goal, helpless: false }],
    orders: throughArmour(blow, [fighterOf(actor)], rules),
    audience: { whisper: message.whisper.flatMap((id) => id ?? []), blind: message.blind },
  });
}
