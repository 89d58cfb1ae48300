/** The buttons with which a character answers an attack. */
import { type Defence, DEFENCE_ACTIONS, oddsOfWounds, sum } from "../../../rules/rolls";
import type { ChallengeNow } from "../../../views/chat/action-card";
import { refusalPhrase } from "../../../views/naming";
import { type Person, personAt, readsAsOwner } from "../../base/people";
import { activeRules } from "../../base/settings";
import { answerTo } from "../orders/answers";
import type { ActionMessage } from "../orders/message";
import { openAttack, requireOpenAttack } from "./open-attacks";
import { planRoll, quickRequest, type RollRequest } from "./plan";

/** Someone who fell after the attack was made has one button, which takes the blow. */
function defencesOf(message: ActionMessage, defender: Person): ChallengeNow["defences"] {
  const attack = openAttack(message, defender);
  if (!attack) return [];
  const defences = DEFENCE_ACTIONS.filter((action) => action === "dodge" || !attack.threat.area).map((action) => {
    const { modifiers, threshold, refusal, rolls, risk } = planRoll(
      defender,
      defenceAgainst(message, defender, action),
    );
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

/** Whom an attack asks for a defence. Someone who may not read the attack is only told of their own. */
export function challengesOn(message: ActionMessage): ChallengeNow[] {
  const { challenges, isReadable, showsAnswers } = message.system;
  // Those whom an area spell catches have rows of their own, as for any hazard.
  if (showsAnswers && isReadable) return [];
  return challenges.flatMap(({ target, threshold }) => {
    const defender = personAt(target);
    const isOwn = defender !== null && readsAsOwner(defender);
    if (!isOwn && !isReadable) return [];
    const { answered } = answerTo(message, target);
    const name = defender?.displayName ?? "";
    return { target, threshold, name, answered, gone: !defender, defences: isOwn ? defencesOf(message, defender) : [] };
  });
}

/** The roll by which a character answers an attack. It makes a card of their own, and never edits the attacker's. */
export function defenceAgainst(attack: ActionMessage, defender: Person, action: Defence): RollRequest {
  return quickRequest(defender, { action, answers: requireOpenAttack(attack, defender) });
}
