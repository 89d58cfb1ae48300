/**
 * Foundry swaps a part of a sheet for a new one, and keeps only its scroll and the focus of a named control.
 * In a fight sheets are redrawn all the time, so these say when a swap is needed, and what else must cross it.
 */
import { isCheckbox, isControl, isTextBox } from "../base/dom";

const CONTROLS = ":is(input, select, textarea):not(prose-mirror *)";
/** Text that is being typed, or that was refused, stays until its author has done with it. */
const UNSAVED = "[data-typed], [data-refused]";
const UNSAVED_MARKS = ["data-typed", "data-refused", "aria-invalid", "data-tooltip-text"];

/** What no new element can take over. `:is` lets a browser skip `:open` if it does not know it. */
export const isInUse = (part: HTMLElement): boolean =>
  part.matches(":active") || part.querySelector(":is(prose-mirror.active, select:open)") !== null;

/** Whether the controls of a part still show what its markup says, which they may not after a refusal. */
export function showsSameValues(prior: HTMLElement, next: HTMLElement): boolean {
  const valueOf = (control?: Element): unknown =>
    control && (isCheckbox(control) ? control.checked : isControl(control) && control.value);
  const wanted = next.querySelectorAll(CONTROLS);
  return [...prior.querySelectorAll(CONTROLS)].every(
    (control, index) => control.matches(UNSAVED) || valueOf(control) === valueOf(wanted[index]),
  );
}

const purposeOf = (element: Element): string =>
  [
    element.closest("[data-key]")?.getAttribute("data-key"),
    element.getAttribute("name"),
    element.getAttribute("data-action"),
  ].join(" ");

/** The element that takes this one's place: it has the same purpose, in the row that has the same `data-key`. */
function successorOf(element: Element, prior: HTMLElement, next: HTMLElement): HTMLElement | undefined {
  if (element === prior) return next;
  const alike = (part: HTMLElement): HTMLElement[] =>
    [...part.querySelectorAll<HTMLElement>(element.localName)].filter(
      (other) => purposeOf(other) === purposeOf(element),
    );
  return alike(next)[alike(prior).findIndex((other) => other === element)];
}

function copyText(from: Element, to: Element | undefined): void {
  if (!to || !isTextBox(from) || !isTextBox(to)) return;
  to.value = from.value;
  for (const name of UNSAVED_MARKS) {
    const mark = from.getAttribute(name);
    if (mark !== null) to.setAttribute(name, mark);
  }
}

/** Gives a new part the folds, open or shut, and unsaved text of the prior one. Call the result once it is on the page. */
export function carryState(prior: HTMLElement, next: HTMLElement): () => void {
  for (const fold of prior.querySelectorAll("details"))
    successorOf(fold, prior, next)?.toggleAttribute("open", fold.open);
  for (const box of prior.querySelectorAll(UNSAVED)) copyText(box, successorOf(box, prior, next));

  const { activeElement } = prior.ownerDocument;
  // Giving the focus back lays out the whole page, which a roll made with the mouse can do without.
  const needsFocus = prior.contains(activeElement) && !activeElement?.matches("[data-roll]:not(:focus-visible)");
  const focused = needsFocus ? activeElement : null;
  const successor = focused && successorOf(focused, prior, next);
  const box = focused && isTextBox(focused) ? focused : null;
  const caret = box && ([box.selectionStart, box.selectionEnd, box.selectionDirection ?? "none"] as const);
  return () => {
    // An open file picker will write its choice into the very element that was clicked.
    const [picture, nextPicture] = [prior, next].map((part) => part.querySelector<HTMLElement>("img[data-edit]"));
    if (picture && nextPicture?.isEqualNode(picture)) nextPicture.replaceWith(picture);
    (picture === focused && picture?.isConnected ? picture : successor)?.focus({ preventScroll: true });
    if (caret && successor && isTextBox(successor)) successor.setSelectionRange(...caret);
  };
}
