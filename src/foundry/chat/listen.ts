import { watchButtons } from "../apps/shared/buttons";
import { attempt, attemptOnce } from "../problems";
import { BUTTONS, onCorrection } from "./buttons";

// No `instanceof`: it fails for elements of a detached window.
const targetOf = (event: Event): Element => event.target as Element;

/** Listens on the card itself: the chat log's own actions do not reach a popped-out message. */
export function listen(card: HTMLElement, message: ChatMessage.Implementation, redraw: () => void): void {
  watchButtons(card);
  card.addEventListener("click", (event) => {
    const button = targetOf(event).closest("button");
    if (!button) return;
    const { dataset: data } = button;
    void attemptOnce(button, [message.id, data.do, data.actor].join(), async () =>
      BUTTONS[data.do ?? ""]?.({ message, data, event }),
    );
  });
  card.addEventListener("change", (event) => {
    const control = targetOf(event).closest<HTMLInputElement>("[data-index]");
    // Redrawn whatever happens, so that a refused correction does not stay on show.
    if (control) void attempt(async () => onCorrection(message, control)).then(redraw);
  });
}
