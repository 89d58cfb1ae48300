/** What this user has unfolded, by message and fold. Foundry redraws a message whole at each change. */
import { dataOf } from "../../base/dom";

const unfolded = new Set<string>();

const keyOf = ({ id }: ChatMessage.Implementation, row: string, reply = "", fold = ""): string =>
  [id, row, reply, fold].join();

export const isRowUnfolded = (message: ChatMessage.Implementation, uuid: string): boolean =>
  unfolded.has(keyOf(message, uuid));

/** The ids of the messages in which anything has been unfolded. */
const opened = new Set<string | null>();

export const wasUnfolded = (id: string | null): boolean => opened.has(id);

/** The row of a question, and the GM's corrections, are only filled in on request: they are most of a card's markup. */
export function keepFolds(card: HTMLElement, message: ChatMessage.Implementation, fillIn: () => void): void {
  for (const [place, details] of card.querySelectorAll("details").entries()) {
    const key = keyOf(message, dataOf(details, "row"), dataOf(details, "reply"), details.dataset.fold);
    details.open = unfolded.has(key);
    details.addEventListener("toggle", () => {
      if (!details.isConnected || details.open === unfolded.has(key)) return;
      unfolded[details.open ? "add" : "delete"](key);
      if (!details.open) return;
      opened.add(message.id);
      fillIn();
      // The newest card would unfold below the edge of the log.
      card.querySelectorAll("details")[place]?.closest(".card-body")?.scrollIntoView({ block: "nearest" });
    });
  }
}

const READING_TIME = 8000;

/** A card that waited is kept in sight by its styles. Once answered, it stays long enough to read what came of it. */
export function holdInSight(id: string): void {
  for (const card of document.querySelectorAll(`[data-message-id="${CSS.escape(id)}"] .blessures.card`)) {
    card.classList.add("just-answered");
    setTimeout(() => card.classList.remove("just-answered"), READING_TIME);
  }
}
