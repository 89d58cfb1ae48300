import { BARE_HANDS, LIMITS } from "../../rules";
import type { Person } from "../documents/actor";
import type { ActionMessage } from "../documents/message";
import { Problem } from "../problems";
import { answerTo } from "../cards/answers";
import { isAuthorised } from "../cards/authority";
import { quickRequest, type RollRequest } from "./roll-plan";

export const DEFENCES = ["parry", "dodge"] as const;
type Defence = (typeof DEFENCES)[number];

/** The roll by which a character answers an attack. It makes a card of their own, and never edits the attacker's. */
export function defenceAgainst(attack: ActionMessage, defender: Person, action: Defence): RollRequest {
  const { challenges, threat, undone } = attack.system.toObject();
  const challenge = challenges.find(({ target }) => target === defender.uuid);
  const { answer, key } = answerTo(attack.id ?? "", defender.uuid);
  if (!challenge || undone || answer || !attack.isContentVisible || !isAuthorised(attack))
    throw new Problem("BLESSURES.Problem.nothingToAnswer", { name: defender.displayName });
  const threshold = Math.max(-LIMITS.modifier, Math.min(LIMITS.modifier, challenge.threshold));
  return quickRequest(defender, { action, threshold, answers: { key, threat: threat ?? BARE_HANDS } });
}
