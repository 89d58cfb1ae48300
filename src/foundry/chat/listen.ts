import { watchButtons } from "../apps/shared/buttons";
import { dataOf, isElement } from "../apps/shared/dom";
import { attempt, attemptOnce } from "../problems";
import { BUTTONS, onCorrection } from "./buttons";

/** A control in an unfolded row acts on that row's answer, and on nothing if the answer has just been deleted. */
function messageAt(control: Element, card: ChatMessage.Implementation): ChatMessage.Implementation | undefined {
  const reply = dataOf(control, "reply");
  return reply ? game.messages.get(reply) : card;
}

/** Listens on the card itself: the chat log's own actions do not reach a popped-out message. */
export function listen(card: HTMLElement, own: ChatMessage.Implementation, redraw: () => void): void {
  watchButtons(card);
  card.addEventListener("click", (event) => {
    const button = isElement(event.target) && event.target.closest("button");
    const message = button && messageAt(button, own);
    if (!message) return;
    const { dataset: data } = button;
    void attemptOnce(button, [message.id, data.do, data.actor, data.item].join(), async () =>
      BUTTONS[data.do ?? ""]?.({ message, data, event }),
    );
  });
  card.addEventListener("change", (event) => {
    const control = isElement(event.target) && event.target.closest<HTMLInputElement>("[data-index]");
    const message = control && messageAt(control, own);
    // Redrawn whatever happens, so that a refused correction does not stay on show.
    if (message) void attempt(async () => onCorrection(message, control)).then(redraw);
  });
}
