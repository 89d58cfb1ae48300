/** What can be told of an action card without looking at its actors' ledgers. */
import { messageFrom } from "../../base/arguments";
import { Problem } from "../../base/problems";

export type ActionMessage = ChatMessage.OfType<"action">;

export const isAction = (message: ChatMessage.Implementation): message is ActionMessage => message.type === "action";

/** Whispered by the choice of whoever rolled it. A card that is whispered for a hidden token's sake does not wait for the GM. */
export const isHiddenRoll = ({ whisper, system }: ActionMessage): boolean =>
  whisper.length > 0 && system.unseen.length === 0;

/** For a macro, which may give the message or its id. */
export function actionFrom(value: unknown, otherwise = "BLESSURES.Problem.notACard"): ActionMessage {
  const message = messageFrom(value);
  if (!message || !isAction(message)) throw new Problem(otherwise);
  return message;
}
