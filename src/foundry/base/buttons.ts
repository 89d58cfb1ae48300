/** One gesture, one act: how our buttons answer the mouse and the keyboard, in windows, on cards and in journals. */
import { isElement } from "./dom";
import { attemptOnce } from "./problems";

export interface Click {
  event: PointerEvent;
  button: HTMLElement;
  /** The GM has been told of a refusal, and does it anyway. */
  override: boolean;
}

/** Makes a window's `actions` table. Each action reports its problems, and ignores its button until it is done. */
export function buttonActions<App extends { id: string }>(
  handlers: Record<string, (app: App, click: Click) => unknown>,
) {
  const actions = Object.entries(handlers).map(([name, handler]) => {
    function action(this: App, event: PointerEvent, button: HTMLElement): Promise<void> {
      const row = button.closest("[data-key]")?.getAttribute("data-key");
      const key = [this.id, row, ...Object.values(button.dataset)].join(" ");
      return attemptOnce(button, key, async (override) => handler(this, { event, button, override }));
    }
    return [name, action] as const;
  });
  return Object.fromEntries(actions);
}

/** The text editor and the window's header are Foundry's. */
const BUTTON = ":is(button, [role='button']):not(prose-mirror button, .window-header *)";

const buttonAt = ({ target }: Event): HTMLElement | null => (isElement(target) ? target.closest(BUTTON) : null);

/**
 * The browser counts clicks by place, not by element. So this also spares whatever the first click has put under
 * the pointer, such as Redo, or the next wound of a list. A button that is meant to be tapped has `data-repeats`.
 */
function dropSecondClick(event: MouseEvent): void {
  const button = buttonAt(event);
  if (!button) return;
  if (event.detail > 1 && !button.hasAttribute("data-repeats")) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  // Outside a form, Space after a click is meant to pause the game, not to press the button again.
  if (event.detail > 0 && !button.closest("form")) button.blur();
}

function onKey(event: KeyboardEvent): void {
  const { key, target, repeat } = event;
  if (!isElement(target) || target.isContentEditable || !["Tab", "Enter", " "].includes(key)) return;
  // Foundry would cycle tokens on Tab and pause on Space, unless the focus is on a form's own controls.
  event.stopPropagation();
  // A held Enter would press a button, or submit a form, again and again.
  if (key === "Enter" && repeat && !target.matches("textarea")) event.preventDefault();
  if (key === "Tab" || !target.matches("[role='button']")) return;
  event.preventDefault();
  if (!repeat) target.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: event.shiftKey }));
}

/** Call this on the root of anything that holds buttons. Calling it again changes nothing. */
export function watchButtons(root: HTMLElement): void {
  root.addEventListener("click", dropSecondClick, { capture: true });
  root.addEventListener("keydown", onKey);
}
