import { watchButtons } from "../base/buttons";
import { t } from "../base/i18n";
import { attemptOnce } from "../base/problems";

interface TrackerButton {
  /** A language key. */
  label: string;
  icon: string;
  press(): Promise<unknown>;
}

/** Puts a row of buttons in the tracker's header. Foundry may redraw only some of its parts, so the row may still be there. */
export function addToTracker(tracker: HTMLElement, id: string, buttons: TrackerButton[]): void {
  tracker.querySelector(`.blessures-tracker-${id}`)?.remove();
  if (buttons.length === 0) return;
  const row = Object.assign(document.createElement("div"), {
    className: `blessures blessures-tracker blessures-tracker-${id}`,
  });
  for (const entry of buttons) {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "small" });
    button.append(
      Object.assign(document.createElement("i"), { className: `fa-solid ${entry.icon}`, ariaHidden: "true" }),
      t(entry.label),
    );
    button.addEventListener("click", () => void attemptOnce(button, `tracker ${id}`, () => entry.press()));
    row.append(button);
  }
  watchButtons(row);
  tracker.querySelector(".combat-tracker-header")?.append(row);
}
