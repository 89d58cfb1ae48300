/**
 * Whoever undoes a question is asked about the harm that its answers did. They cannot be asked about an answer that is
 * still on its way, so that one is undone with the question, whichever of the two reaches the server first.
 */
import { isCard } from "../../engine/cards/model";
import { mayEdit } from "../../engine/cards/settle";
import { receiptOf } from "../../engine/saving/plan";
import { asWriter } from "../../engine/writing/writer";
import { questionBehind, questionIn, repliesTo } from "./answers";
import { type ActionMessage, isAction } from "./message";
import { assignmentsOf } from "./state";

/** The ids of the cards that were undone and then deleted, since an answer may still be on its way to one. */
const undoneAndDeleted = new Set<string>();

/** What a GM has ruled on is left to them. */
function outlivesItsQuestion(reply: ActionMessage): boolean {
  const { system } = reply;
  // Once its question is gone, an answer can be redone like any other card.
  const isUndone =
    questionBehind(reply)?.undone ?? (system.tries === 0 && undoneAndDeleted.has(questionIn(system.answers)));
  if (!isUndone || system.undone || system.ruling) return false;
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
  Hooks.on("deleteChatMessage", (question) => {
    if (question.id && isCard(question) && question.system.undone) undoneAndDeleted.add(question.id);
  });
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
