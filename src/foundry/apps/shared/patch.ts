/**
 * Foundry swaps a window's markup for new at each render, which loses half-typed text, open folds and a click that
 * has begun. In a fight, sheets are redrawn all the time, so we patch what is there instead.
 */
import morphdom from "morphdom";
import { isElement, isTextBox } from "./dom";

export type Parts = Record<string, HTMLElement>;
export type RenderOptions = foundry.applications.api.DocumentSheetV2.RenderOptions &
  foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;

const ENTERED = "input, select, textarea";

const isTickable = (element: Element): element is HTMLInputElement =>
  element.matches("[type='checkbox'], [type='radio']");

const keyOf = (node: Node): string | undefined =>
  isElement(node) ? (node.getAttribute("data-key") ?? node.getAttribute("id") ?? undefined) : undefined;

/** What the user may have entered in an element, which its markup does not show. */
function entriesOf(element: HTMLElement): unknown[] {
  const controls = element.matches(ENTERED) ? [element] : [...element.querySelectorAll(ENTERED)];
  return controls.map((control) => (isTickable(control) ? control.checked : "value" in control && control.value));
}

/** Most of a sheet stops here. An option is only reached when its list has changed, and may have to be chosen again. */
function isUnchanged(old: HTMLElement, next: HTMLElement): boolean {
  if (old.localName === "option" || !old.isEqualNode(next)) return false;
  const wanted = entriesOf(next);
  return entriesOf(old).every((entry, index) => entry === wanted[index]);
}

function needsUpdate(old: HTMLElement, next: HTMLElement): boolean {
  if (isUnchanged(old, next)) return false;
  if (old.localName === "details") next.toggleAttribute("open", old.hasAttribute("open"));
  // A rich-text editor builds its own insides.
  if (old.hasAttribute("data-source")) return false;
  if (!isTextBox(old) || !isTextBox(next)) return true;
  // Text that a sheet refused stays until its author corrects it, and so does text that is being typed.
  if (old.hasAttribute("data-refused")) return false;
  if (old.matches(":focus") && old.value !== old.defaultValue) next.value = old.value;
  return true;
}

/** Patches each part in place. False on a first render, when there is nothing to patch. */
export function patchParts(parts: Parts, content: HTMLElement): boolean {
  let patched = false;
  for (const [id, next] of Object.entries(parts)) {
    const old = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
    if (!old) continue;
    patchElement(old, next);
    patched = true;
  }
  return patched;
}

function patchElement(old: HTMLElement, next: HTMLElement): void {
  const focused = old.querySelector<HTMLElement>(":focus");
  const [oldProse, nextProse] = [old, next].map((root) => root.querySelector<HTMLElement>("[data-source]"));
  if (oldProse && nextProse && oldProse.dataset.source !== nextProse.dataset.source) oldProse.remove();
  morphdom(old, next, { getNodeKey: keyOf, onBeforeElUpdated: needsUpdate });
  // An element that was moved, as when a list is sorted again, has lost the focus.
  if (focused?.isConnected && !focused.matches(":focus")) focused.focus({ preventScroll: true });
}
