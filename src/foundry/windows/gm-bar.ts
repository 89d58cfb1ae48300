/** The GM's bar, above the list of players: the current threshold, asked checks, hazards, the infirmary and a breather. */
import { ADDITIONS } from "../../rules/ids";
import { numberFrom } from "../base/arguments";
import { watchButtons } from "../base/buttons";
import { isControl, isElement } from "../base/dom";
import { requireGM } from "../base/guards";
import { presentParty } from "../base/people";
import { attempt, attemptOnce, noteSaving, Problem } from "../base/problems";
import { currentThreshold, isOn } from "../base/settings";
import { SYSTEM_ID, templatePath } from "../base/system";
import { AskDialog } from "../features/asks/ask-dialog";
import { HazardDialog } from "../features/asks/hazard-dialog";
import { breather } from "../features/care/rest";
import { CrowdDialog } from "../features/fight/crowd-dialog";
import { AwardDialog } from "../features/party/award-dialog";
import { PartyDialog } from "../features/party/party-dialog";
import { flagRefusal } from "../ui/save-field";
import { openApps } from "../ui/windows";
import { showForecast, showInfirmary } from "./late";

const BUTTONS: Partial<Record<string, () => Promise<unknown>>> = {
  ask: () => new AskDialog().open(),
  hazard: () => new HazardDialog().open(),
  crowd: () => new CrowdDialog().open(),
  forecast: () => showForecast(),
  breather: () => breather(presentParty()),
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

/** The bar is not drawn again, so that its box keeps what is being typed. */
function hideWhatIsOff(bar: HTMLElement): void {
  for (const addition of ADDITIONS)
    for (const button of bar.querySelectorAll(`[data-addition="${addition}"]`))
      button.toggleAttribute("hidden", !isOn(addition));
}

async function build(): Promise<HTMLElement> {
  const bar = document.createElement("div");
  bar.className = "blessures blessures-bar";
  let shown = currentThreshold();
  bar.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath("gm-bar"), { threshold: shown });
  hideWhatIsOff(bar);
  watchButtons(bar);
  bar.addEventListener("click", onClick);
  bar.addEventListener("change", onChange);
  openApps.add({
    async render() {
      hideWhatIsOff(bar);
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

async function setThreshold(value: unknown): Promise<void> {
  requireGM();
  await game.settings.set(SYSTEM_ID, "threshold", numberFrom(value, "threshold"));
}
