/** A question's card is drawn from other messages, and Foundry does not know to redraw it when they change. */
import { questionOf } from "../asks/question";
import { noteReply, questionIdOf, repliesTo } from "../asks/replies";
import { onRenderMessage, redrawCards } from "./render";

export function onReplyChanged(message: ChatMessage.Implementation): void {
  noteReply(message);
  const question = questionIdOf(message);
  if (question) redrawCards([question]);
}

/** With their question gone, answers come back into the chat, where they can still be undone. */
export function onQuestionDeleted(message: ChatMessage.Implementation): void {
  for (const reply of questionOf(message) ? repliesTo(message) : [])
    for (const html of document.querySelectorAll<HTMLElement>(`.chat-message[data-message-id="${reply.id}"]`)) {
      html.style.display = "";
      onRenderMessage(reply, html);
    }
}
