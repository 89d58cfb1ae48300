/** What this user has unfolded, by message and fold. Foundry redraws a message whole at each change. */
import { dataOf } from "../../base/dom";

const unfolded = new Set<string>();

const keyOf = ({ id }: ChatMessage.Implementation, row: string, reply = "", fold = ""): string =>
  [id, row, reply, fold].join();

export const isRowUnfolded = (message: ChatMessage.Implementation, uuid: string): boolean =>
  unfolded.has(keyOf(message, uuid));

/** The row of a question is only filled in once it is unfolded, since a card may have fifty. */
export function keepFolds(card: HTMLElement, message: ChatMessage.Implementation, fillIn: () => void): void {
  for (const details of card.querySelectorAll("details")) {
    const key = keyOf(message, dataOf(details, "row"), dataOf(details, "reply"), details.dataset.fold);
    details.open = unfolded.has(key);
    details.addEventListener("toggle", () => {
      if (!details.isConnected) return;
      // The newest card would unfold below the edge of the log.
      if (details.open && !unfolded.has(key)) details.closest(".card-body")?.scrollIntoView({ block: "nearest" });
      unfolded[details.open ? "add" : "delete"](key);
      if (details.open && details.matches(".ask-fold")) fillIn();
    });
  }
}
