/** Tests on elements that avoid `instanceof`, which fails in a window that v14 has detached. */

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export const isElement = (target: EventTarget | null): target is HTMLElement => target !== null && "matches" in target;

export const isTextBox = (element: Element): element is HTMLInputElement | HTMLTextAreaElement =>
  element.matches("textarea, input[type='text'], input[type='search']");

export const isCheckbox = (element: Element): element is HTMLInputElement => element.matches("input[type='checkbox']");

/** Any named control, the rich-text editor included. */
export const isControl = (target: EventTarget | null): target is Control =>
  isElement(target) && target.matches("[name]") && "value" in target;

/** The `data-<name>` of an element, or of its nearest ancestor that has one. */
export const dataOf = (element: Element, name: string): string =>
  element.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? "";

/** Makes Enter and Space press what only plays the role of a button, such as a region of the body. */
export function pressByKeyboard(event: KeyboardEvent): void {
  const { target, key } = event;
  if (!isElement(target) || !target.matches("[role='button']") || (key !== "Enter" && key !== " ")) return;
  event.preventDefault();
  // Space would also pause the game.
  event.stopPropagation();
  target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}
