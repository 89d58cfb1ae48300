/** The buttons with which a character answers an attack. */
import { oddsOfWounds } from "../../../rules/fight";
import { type Defence, DEFENCE_ACTIONS } from "../../../rules/ids";
import { sum } from "../../../rules/rolls";
import type { ChallengeNow } from "../../../views/chat/challenge";
import { refusalPhrase } from "../../../views/naming";
import { isPlayedHere, type Person, personAt, readsAsOwner } from "../../base/people";
import { activeRules } from "../../base/settings";
import { isRolling } from "../../engine/cards/settle";
import { answerTo, repliesTo, triesOf } from "../orders/answers";
import { actionContext } from "../orders/context";
import type { ActionMessage } from "../orders/message";
import { isDropped, type OpenAttack, openAttack, requireOpenAttack } from "./open-attacks";
import { planRoll, quickRequest, type RollRequest } from "./plan";

/** Someone who fell after the attack was made has one button, which takes the blow. */
function defencesOf(attack: OpenAttack, defender: Person): ChallengeNow["defences"] {
  const defences = DEFENCE_ACTIONS.filter((action) => action === "dodge" || !attack.threat.area).map((action) => {
    const request = quickRequest(defender, { action, answers: attack });
    const { modifiers, threshold, refusal, rolls, risk } = planRoll(defender, request);
    const { success, turned } = oddsOfWounds(sum(modifiers), threshold, risk, activeRules());
    return {
      action,
      helpless: !rolls,
      isMoot: refusal === "noShield",
      modifier: sum(modifiers),
      chance: success,
      turned,
      refusal: refusal && refusalPhrase(refusal, defender.displayName),
    };
  });
  return defences.filter(({ action, helpless, isMoot }) => action === "dodge" || !(helpless || isMoot));
}

function repliesBy(attack: ActionMessage, uuid: string): ChallengeNow["replies"] {
  const { standing } = triesOf(attack, uuid);
  return repliesTo(attack)
    .filter((reply) => reply.system.source === uuid && !isRolling(reply))
    .filter(({ system }) => system.isInsideQuestion && system.isReadable)
    .map((reply) => ({
      id: reply.id ?? "",
      stands: reply === standing,
      undone: reply.system.undone,
      card: actionContext(reply),
    }));
}

/** Whom an attack asks for a defence. Someone who may not read the attack is only told of their own. */
export function challengesOn(message: ActionMessage): ChallengeNow[] {
  const { challenges, isReadable, showsAnswers } = message.system;
  // Those whom an area spell catches have rows of their own, as for any hazard.
  if (showsAnswers && isReadable) return [];
  return challenges.flatMap(({ target, threshold }) => {
    const defender = personAt(target);
    const isOwn = defender !== null && readsAsOwner(defender);
    if (!isOwn && !isReadable) return [];
    const attack = isOwn ? openAttack(message, defender) : undefined;
    return {
      target,
      threshold,
      name: defender?.displayName ?? "",
      answered: answerTo(message, target).answered,
      gone: !defender,
      waits: isOwn && attack !== undefined && isPlayedHere(defender) && !isDropped(attack),
      defences: isOwn && attack ? defencesOf(attack, defender) : [],
      replies: repliesBy(message, target),
    };
  });
}

/** The roll by which a character answers an attack. It makes a card of their own, and never edits the attacker's. */
export function defenceAgainst(attack: ActionMessage, defender: Person, action: Defence): RollRequest {
  return quickRequest(defender, { action, answers: requireOpenAttack(attack, defender) });
}
