/**
 * A dialog is redrawn at each key, to show odds or a refusal as one types. Swapping its markup would cut off accents
 * that are being composed and lose the text's undo history, so it is patched in place.
 */
import morphdom from "morphdom";
import { isElement, isTextBox } from "./dom";

const keyOf = (node: Node): string | undefined =>
  isElement(node) ? (node.getAttribute("data-key") ?? node.getAttribute("id") ?? undefined) : undefined;

function needsUpdate(old: HTMLElement, next: HTMLElement): boolean {
  // What a control holds is not in its markup.
  if (old.isEqualNode(next) && !old.matches("option, input, select, textarea, :has(input, select, textarea)"))
    return false;
  if (isTextBox(old) && isTextBox(next) && old.matches(":focus") && old.value !== old.defaultValue)
    next.value = old.value;
  return true;
}

export function patch(old: HTMLElement, next: HTMLElement): void {
  const focused = old.querySelector<HTMLElement>(":focus");
  morphdom(old, next, { getNodeKey: keyOf, onBeforeElUpdated: needsUpdate });
  // An element that was moved, as when a list is sorted again, has lost the focus.
  if (focused?.isConnected && !focused.matches(":focus")) focused.focus({ preventScroll: true });
}
