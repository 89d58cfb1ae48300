/**
 * Whoever undoes a question is asked about the harm that its answers did. They cannot be asked about an answer that is
 * still on its way, so that one is undone with the question, whichever of the two reaches the server first.
 */
import { mayEdit } from "../../engine/cards/settle";
import { receiptOf } from "../../engine/saving/plan";
import { asWriter } from "../../engine/writing/writer";
import { questionBehind, repliesTo } from "./answers";
import { type ActionMessage, isAction } from "./message";
import { assignmentsOf } from "./state";

/** What a GM has ruled on is left to them. */
function outlivesItsQuestion(reply: ActionMessage): boolean {
  const { system } = reply;
  if (!questionBehind(reply)?.undone || system.undone || system.ruling) return false;
  return system.orders.length > 0 && !system.hold && system.isRemembered;
}

/** It would only now start to count, and its question is undone. */
export const comesTooLate = (reply: ActionMessage): boolean =>
  outlivesItsQuestion(reply) && !assignmentsOf(reply).some(({ actor }) => receiptOf(reply, actor)?.undone === false);

/** On a GM's client this is a ruling, like any undo of theirs, so its player is offered no Redo. */
export async function withdraw(reply: ActionMessage): Promise<void> {
  if (!outlivesItsQuestion(reply) || !mayEdit(reply)) return;
  await reply.system.store({ undone: true, ...(game.user.isGM && { ruling: "undone" }) });
}

function withdrawSoon(reply: ActionMessage): void {
  if (outlivesItsQuestion(reply)) asWriter(() => withdraw(reply));
}

export function listenToLateAnswers(): void {
  // Without waiting for its 3D dice, during which the question could be deleted.
  Hooks.on("createChatMessage", (reply) => {
    if (isAction(reply)) withdrawSoon(reply);
  });
  // An asked check undoes its own answers, in order, once it is closed.
  Hooks.on("updateChatMessage", (question, changed) => {
    const isUndo = foundry.utils.getProperty(changed, "system.undone") === true;
    if (isUndo && isAction(question) && !question.system.hold) repliesTo(question).forEach(withdrawSoon);
  });
}
