/** A success that was rolled against nobody is applied to someone by a card of its own, which answers the first. */
import { BARE_HANDS, dealSuccess, type Success } from "../../rules";
import { answersTo, answerTo } from "../cards/answers";
import { isAuthorised } from "../cards/authority";
import { postCard } from "../cards/post";
import { isHiddenRoll, mayRead } from "../cards/unseen";
import { isAction, isInChat, messageOfKind, type ActionMessage } from "../documents/message";
import type { Person } from "../documents/person";
import { Problem } from "../problems";
import { activeRules } from "../settings";
import { die, personAt } from "../world";
import { ownedFrom, patientFrom } from "./guards";
import { fighterOf } from "./roll-plan";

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
  answersTo(id ?? "", system.source).some(({ card }) => messageOfKind(isAction, card)?.system.locked);

/** Whether this user can still apply the card's success to someone. */
export function mayApplyTo(message: ActionMessage): boolean {
  const { source } = message.system;
  if (!personAt(source)?.isOwner || !mayRead(message) || !successOn(message)) return false;
  return isAuthorised(message) && !answerTo(message, source).answered && (game.user.isGM || !isOverruled(message));
}

export async function applyTo(message: ActionMessage, target: Person): Promise<ActionMessage> {
  const { source, action, subject, dice, under } = message.system.toObject();
  // A blind roll gets one refusal, whether or not it succeeded.
  const success = mayRead(message) && successOn(message);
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
    ...(isHidden && { audience: { whisper: message.whisper.flatMap((id) => id ?? []), blind: message.blind } }),
    // A whisper reaches a defender who is not among its readers only if it holds a roll.
    ...(isHidden && dealt.challenges.length > 0 && { roll: message.rolls[0] }),
    ...dealt,
  });
}
