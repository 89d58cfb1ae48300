/** The buttons with which a character answers an attack. */
import { oddsOfWounds, sum } from "../../rules";
import type { ChallengeNow } from "../../views/chat/action-card";
import { refusalPhrase } from "../../views/naming";
import { rollFigure } from "../../views/phrase";
import { defenceAgainst, DEFENCES } from "../actions/defend";
import { openAttack } from "../actions/requests";
import { planRoll } from "../actions/roll-plan";
import { isHiddenRoll, mayRead } from "../cards/unseen";
import type { Person } from "../documents/person";
import { isAction, type ActionMessage } from "../documents/message";
import { activeRules } from "../settings";
import { personAt, persons } from "../world";

/** Someone who fell after the attack was made has one button, which takes the blow. */
export function defencesOf(message: ActionMessage, defender: Person): ChallengeNow["defences"] {
  const attack = openAttack(message, defender);
  if (!attack) return [];
  const defences = DEFENCES.filter((action) => action === "dodge" || !attack.threat.area).map((action) => {
    const { modifiers, threshold, refusal, rolls, risk } = planRoll(
      defender,
      defenceAgainst(message, defender, action),
    );
    const { success, turned } = oddsOfWounds(sum(modifiers), threshold, risk, activeRules());
    return {
      action,
      helpless: !rolls,
      modifier: sum(modifiers),
      chance: success,
      turned,
      refusal: refusal && refusalPhrase(refusal, defender.displayName),
    };
  });
  return defences.filter(({ action, helpless }) => !helpless || action === "dodge");
}

function ownTargets(message: ChatMessage.Implementation): Person[] {
  const targets = isAction(message) ? message.system.challenges.map(({ target }) => personAt(target)) : [];
  return persons(targets).filter((target) => target.isOwner);
}

/** An attack that this user may not see, but must defend against. */
export const isHiddenRequest = (message: ChatMessage.Implementation): boolean =>
  isAction(message) && !mayRead(message) && ownTargets(message).length > 0;

/** The threshold and the odds are left out, since either would give the attacker's roll away. */
export function hiddenRequestContext(message: ActionMessage) {
  const requests = ownTargets(message).map((target) => ({
    target: target.uuid,
    name: target.displayName,
    defences: defencesOf(message, target).map(({ chance, turned, modifier, ...defence }) => ({
      ...defence,
      modifier: rollFigure(modifier, activeRules().roll.under),
    })),
  }));
  return { live: true, requests, isRoll: isHiddenRoll(message) };
}
