/** A success that was rolled against nobody is applied to someone by a card of its own, which answers the first. */
import { throughArmour } from "../../../rules/armour";
import { isPrice } from "../../../rules/changes";
import { dealSuccess, type Success } from "../../../rules/fight";
import { strike } from "../../../rules/rolls";
import { type AddressedOrder, BARE_HANDS } from "../../../rules/state";
import { mayBeABlow } from "../../../views/chat/action-card";
import { ownedFrom, patientFrom } from "../../base/guards";
import { isInChat, messageOfKind } from "../../base/messages";
import { type Person, personAt } from "../../base/people";
import { Problem } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { die } from "../../base/world";
import { fighterOf } from "../../data/documents/fighter";
import { audienceOf } from "../../engine/cards/post";
import { answersTo, answerTo } from "../orders/answers";
import { type ActionMessage, isAction, isHiddenRoll } from "../orders/message";
import { postCard } from "../orders/post";

/** A roll that was no attack deals a bare blow. An answer, or a spell that is no attack, has done its work already. */
function successOn({ system }: ActionMessage): Success | undefined {
  const [verdict] = system.verdicts;
  if (!verdict?.success || verdict.against || system.answers || system.undone) return undefined;
  const { dice, modifiers, threat } = system.toObject();
  if (system.action === "cast" && !threat) return undefined;
  const harm = threat ?? { ...BARE_HANDS, source: personAt(system.source)?.publicName ?? "" };
  return { verdict: { ...verdict }, dice: dice.reduce((total, face) => total + face, 0), modifiers, harm };
}

/** A GM has undone or corrected the card that applied it, and so has the last word on it. */
const isOverruled = ({ id, system }: ActionMessage): boolean =>
  answersTo(id ?? "", system.source).some(({ card }) => messageOfKind(isAction, card)?.system.ruling);

/** Whether this user can still make the one card that follows from a roll. */
function mayFollowUp(message: ActionMessage): boolean {
  const { source, isReadable } = message.system;
  if (!personAt(source)?.isOwner || !isReadable || message.system.hold) return false;
  return !answerTo(message, source).answered && (game.user.isGM || !isOverruled(message));
}

export const mayApplyTo = (message: ActionMessage): boolean => successOn(message) !== undefined && mayFollowUp(message);

export async function applyTo(message: ActionMessage, target: Person): Promise<ActionMessage> {
  const { source, action, subject, dice, under } = message.system.toObject();
  // A blind roll gets one refusal, whether or not it succeeded.
  const success = message.system.isReadable && successOn(message);
  if (!success) throw new Problem("BLESSURES.Opponents.noSuccess");
  const roller = ownedFrom(source);
  if (patientFrom(target) === roller) throw new Problem("BLESSURES.Problem.selfTarget");
  if (!isInChat(message) || !mayApplyTo(message)) throw new Problem("BLESSURES.Opponents.spent");

  const dealt = dealSuccess(success, fighterOf(roller), fighterOf(target), activeRules(), die);
  // Players roll everything: to a character, an NPC's dice count for nothing.
  const isRolled = roller.type !== "npc" || dealt.verdicts.some(({ helpless }) => !helpless);
  const isHidden = isRolled && isHiddenRoll(message);
  return postCard(roller, {
    action,
    subject,
    answers: answerTo(message, source).key,
    ...(isRolled && { dice, under, modifiers: success.modifiers }),
    ...(isHidden && { audience: audienceOf(message) }),
    // A whisper reaches a defender who is not among its readers only if it holds a roll.
    ...(isHidden && dealt.challenges.length > 0 && { roll: message.rolls[0] }),
    ...dealt,
  });
}

/** Whether this user can still have a bare roll that failed with nothing at stake wound its roller. */
export function mayMakeCount(message: ActionMessage): boolean {
  const { system } = message;
  const [verdict] = system.verdicts;
  const didNothing = system._source.orders.every(({ order }) => isPrice(order));
  const isIdle = mayBeABlow(system._source) && !system.threat && didNothing && !system.answers;
  return isIdle && verdict?.success === false && !system.undone && mayFollowUp(message);
}

/** The wound of a failure that no weapon has dealt. */
export function bareBlowTo(actor: Person, verdict: { margin: number }): AddressedOrder[] {
  const blow = strike({ uuid: actor.uuid, body: actor.system.body }, BARE_HANDS, verdict, activeRules(), die);
  return throughArmour(blow, [fighterOf(actor)], activeRules());
}

export async function makeCount(message: ActionMessage): Promise<ActionMessage> {
  const { source, action, dice, under, modifiers, verdicts } = message.system.toObject();
  if (!mayMakeCount(message)) throw new Problem("BLESSURES.Problem.alreadyResolved", { name: message.alias });
  const roller = ownedFrom(source);
  const orders = bareBlowTo(roller, verdicts[0] ?? { margin: 0 });
  const answers = answerTo(message, source).key;
  return postCard(roller, { action, dice, under, modifiers, verdicts, orders, answers, audience: audienceOf(message) });
}
