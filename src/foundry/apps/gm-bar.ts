/** The GM's bar, above the list of players: the current threshold, asked checks, hazards, the infirmary and a breather. */
import { numberFrom } from "../actions/arguments";
import { breather } from "../actions/rest";
import { setThreshold } from "../actions/threshold";
import { attempt, attemptOnce, noteSaving, Problem } from "../problems";
import { currentThreshold } from "../settings";
import { templatePath } from "../system";
import { party } from "../world";
import { AskDialog } from "./dialogs/ask";
import { HazardDialog } from "./dialogs/hazard";
import { CrowdDialog } from "./dialogs/crowd";
import { AwardDialog } from "./dialogs/award";
import { PartyDialog } from "./dialogs/party";
import { showForecast } from "./forecast/window";
import { showInfirmary } from "./infirmary/infirmary";
import { watchButtons } from "./shared/buttons";
import { isControl, isElement } from "./shared/dom";
import { flagRefusal } from "./shared/save-field";
import { openApps } from "./shared/windows";

const BUTTONS: Partial<Record<string, () => Promise<unknown>>> = {
  ask: () => new AskDialog().open(),
  hazard: () => new HazardDialog().open(),
  crowd: () => new CrowdDialog().open(),
  forecast: () => showForecast(),
  breather: () => breather(party()),
  award: () => new AwardDialog().open(),
  party: () => new PartyDialog().open(),
  infirmary: () => showInfirmary(),
};

const STEPS: Partial<Record<string, number>> = { lower: -1, raise: 1 };

let lastChange: Promise<unknown> = Promise.resolve();

/** Each change starts from the one before, so that three quick taps make three steps, however slow the server. */
function changeThreshold(wanted: () => number): void {
  lastChange = Promise.allSettled([lastChange]).then(() => attempt(() => setThreshold(wanted())));
  noteSaving(lastChange);
}

function onClick({ target }: Event): void {
  const button = isElement(target) ? target.closest<HTMLElement>("[data-command]") : null;
  const command = button?.dataset.command ?? "";
  const [step, run] = [STEPS[command], BUTTONS[command]];
  if (step) changeThreshold(() => currentThreshold() + step);
  if (button && run) void attemptOnce(button, `bar ${command}`, run);
}

function onChange({ target }: Event): void {
  if (!isControl(target)) return;
  try {
    const threshold = numberFrom(target.value, "threshold");
    flagRefusal(target, null);
    changeThreshold(() => threshold);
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
  watchButtons(bar);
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

/** Beside the list of players, not in it: Foundry fades that list, and redraws it whole as players come and go. */
export async function showGmBar(players: HTMLElement): Promise<void> {
  const bar = await (built ??= build());
  if (!bar.isConnected) players.before(bar);
}
