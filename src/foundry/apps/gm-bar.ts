/** The GM's bar, above the list of players: the current threshold, the infirmary and a breather. */
import { numberFrom } from "../actions/arguments";
import { setThreshold } from "../actions/threshold";
import { attempt, attemptOnce, Problem } from "../problems";
import { currentThreshold } from "../settings";
import { templatePath } from "../system";
import { party } from "../world";
import { openApps } from "./open-apps";
import { isControl, isElement } from "./shared/dom";
import { flagRefusal } from "./shared/refusal";
import { breather } from "../actions/breather";
import { showInfirmary } from "./infirmary/infirmary";

const BUTTONS: Partial<Record<string, () => Promise<unknown>>> = {
  lower: () => setThreshold(currentThreshold() - 1),
  raise: () => setThreshold(currentThreshold() + 1),
  breather: () => breather(party()),
  infirmary: () => showInfirmary(),
};

function onClick({ target }: Event): void {
  const button = isElement(target) ? target.closest<HTMLElement>("[data-command]") : null;
  const command = button?.dataset.command ?? "";
  const run = BUTTONS[command];
  if (button && run) void attemptOnce(button, `bar ${command}`, run);
}

function onChange({ target }: Event): void {
  if (!isControl(target)) return;
  try {
    const threshold = numberFrom(target.value, "threshold");
    flagRefusal(target, null);
    void attempt(() => setThreshold(threshold));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    flagRefusal(target, error.message);
  }
}

async function build(): Promise<HTMLElement> {
  const bar = document.createElement("div");
  bar.className = "blessures blessures-bar";
  let shown = currentThreshold();
  bar.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath("gm-bar"), { threshold: shown });
  bar.addEventListener("click", onClick);
  bar.addEventListener("change", onChange);
  openApps.add({
    async render() {
      const input = bar.querySelector("input");
      if (!input || shown === currentThreshold()) return;
      input.value = String((shown = currentThreshold()));
      flagRefusal(input, null);
    },
  });
  return bar;
}

let built: Promise<HTMLElement> | undefined;

/** The list of players is redrawn as they come and go. The same bar is put back each time. */
export async function showGmBar(players: HTMLElement): Promise<void> {
  const bar = await (built ??= build());
  if (!players.contains(bar)) players.prepend(bar);
}
