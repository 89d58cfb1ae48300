import { closest } from "../core/dom";
import { game } from "../core/state";

/** Where a system's markup can be. The sandbox's own panels are spared, so that a visitor can tab through them. */
const SYSTEM_MARKUP = ".window-content, .message-content, #ui-left";

function takesKeys(element: Element | null): boolean {
  if (!(element instanceof HTMLElement)) return false;
  const { keyboardFocus } = element.dataset;
  if (keyboardFocus !== undefined) return keyboardFocus !== "false";
  return element.isContentEditable || element.matches("input, select, textarea, form button");
}

/** Foundry keeps Tab, to cycle tokens, and Space, to pause, unless the focus is in something that takes keys. */
export function bindCoreKeys(): void {
  addEventListener("keydown", (event) => {
    if (!closest(event, SYSTEM_MARKUP) || takesKeys(document.activeElement)) return;
    if (event.key === "Tab" || event.key === " ") event.preventDefault();
    if (event.key === " ") game.paused = !game.paused;
  });
}
