import { h, icon, parseHTML } from "../core/dom";
import { deprecated, fail } from "../core/monitor";
import { isV14 } from "../core/page";
import { game } from "../core/state";

type Condition = boolean | ((target: HTMLElement) => unknown);

/** v13 reads `name`, `condition` and `callback`; v14 reads `label`, `visible` and `onClick`. */
export interface MenuEntry {
  icon?: string;
  name?: string;
  condition?: Condition;
  callback?: (target: HTMLElement) => unknown;
  label?: string;
  visible?: Condition;
  onClick?: (event: Event, target: HTMLElement) => unknown;
}

export function menuEntry(label: string, test: Condition, act: (target: HTMLElement) => unknown): MenuEntry {
  return isV14
    ? { label, icon: "", visible: test, onClick: (_, target) => act(target) }
    : { name: label, icon: "", condition: test, callback: act };
}

export function checkEntries(entries: MenuEntry[]): void {
  for (const entry of entries) {
    if (isV14 && (entry.name ?? entry.condition ?? entry.callback))
      deprecated("A menu entry's name, condition or callback", "label, visible and onClick");
    if (!isV14 && !(entry.name && entry.callback)) fail("On v13 a context menu entry needs a name and a callback");
  }
}

export function openMenu(entries: MenuEntry[], target: HTMLElement, at: { x: number; y: number }): void {
  document.getElementById("context-menu")?.remove();
  const items = entries.flatMap((entry) => {
    const test = (isV14 ? entry.visible : entry.condition) ?? true;
    if (!(typeof test === "function" ? test(target) : test)) return [];
    const onclick = (event: Event): unknown => (
      menu.hidePopover(),
      isV14 ? entry.onClick?.(event, target) : entry.callback?.(target)
    );
    const picture = entry.icon?.includes("<") ? parseHTML(entry.icon) : entry.icon && icon(entry.icon);
    const label = game.i18n.localize((isV14 ? entry.label : entry.name) ?? "");
    return h("button", { type: "button", role: "menuitem", class: "context-item", onclick }, picture, label);
  });
  if (items.length === 0) return;
  const menu = h("div", { id: "context-menu", role: "menu", popover: "manual" }, ...items);
  menu.addEventListener("keydown", ({ key }) => key === "Escape" && menu.hidePopover());
  menu.addEventListener(
    "focusout",
    ({ relatedTarget }) => menu.contains(relatedTarget as Node | null) || menu.hidePopover(),
  );
  document.body.appendChild(menu).showPopover();
  menu.style.left = `${Math.min(at.x, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(at.y, innerHeight - menu.offsetHeight)}px`;
  items[0]?.focus();
}
