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

export const textOf = (html: string): string =>
  new DOMParser().parseFromString(html, "text/html").body.textContent ?? "";
