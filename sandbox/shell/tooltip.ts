import { cleanHTML, closest, h } from "../core/dom";
import { game } from "../core/state";

const tooltip = h("div", { id: "tooltip", role: "tooltip", class: "themed theme-dark", hidden: true });

function show(owner: HTMLElement | null): void {
  const { tooltip: keyOrHtml, tooltipText, tooltipHtml, tooltipClass = "" } = owner?.dataset ?? {};
  if (tooltipHtml) tooltip.innerHTML = cleanHTML(tooltipHtml);
  else if (tooltipText) tooltip.textContent = tooltipText;
  else if (keyOrHtml) tooltip.innerHTML = cleanHTML(game.i18n.localize(keyOrHtml));
  else tooltip.textContent = owner?.ariaLabel ?? "";
  tooltip.hidden = !owner || tooltip.textContent === "";
  if (!owner) return;
  tooltip.className = `themed theme-dark ${tooltipClass}`;
  tooltip.style.left = "0";
  const { left, width, top, bottom } = owner.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = tooltip;
  tooltip.style.left = `${Math.max(4, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth - 4))}px`;
  tooltip.style.top = `${bottom + offsetHeight + 8 < innerHeight ? bottom + 6 : top - offsetHeight - 6}px`;
}

/** Like Foundry's, it answers the pointer only: keyboard users get nothing from it. */
export function createTooltip(): HTMLElement {
  document.addEventListener("pointerover", (event) =>
    show(closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]")),
  );
  document.addEventListener("pointerdown", () => show(null));
  return tooltip;
}
