import { watchButtons } from "../../base/buttons";
import { t } from "../../base/i18n";
import { attemptOnce } from "../../base/problems";
import { showForecast } from "./window";

/** Foundry may redraw only some parts of the tracker, so the button may still be there. */
export function addForecastButton(tracker: HTMLElement): void {
  tracker.querySelector(".blessures-tracker-forecast")?.remove();
  const header = tracker.querySelector(".combat-tracker-header");
  if (!header || !game.user.isGM || !game.combat) return;
  const icon = Object.assign(document.createElement("i"), {
    className: "fa-solid fa-chart-simple",
    ariaHidden: "true",
  });
  const button = Object.assign(document.createElement("button"), { type: "button", className: "small" });
  button.append(icon, t("BLESSURES.Forecast.fromTracker"));
  button.addEventListener("click", () => void attemptOnce(button, "tracker forecast", () => showForecast("tracker")));
  const holder = Object.assign(document.createElement("div"), { className: "blessures blessures-tracker-forecast" });
  holder.append(button);
  watchButtons(holder);
  header.append(holder);
}
