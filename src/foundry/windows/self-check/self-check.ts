/** The window from which a GM runs the checks and copies their report. */
import { checksWith } from "../../../views/self-check/checks";
import { reportText, type Run, selfCheckView, type Setup } from "../../../views/self-check/report";
import { say, t } from "../../base/i18n";
import { notify } from "../../base/problems";
import { activeRules, isOn } from "../../base/settings";
import { templatePath } from "../../base/system";
import { BlessuresWindow, type Context, type RenderOptions } from "../../ui/windows";
import { runChecks } from "./run";

function setup(): Setup {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return {
    system: `${game.system.id} ${game.system.version}`,
    foundry: game.version,
    rules: activeRules().base,
    modules: modules.join(", ") || "–",
    browser: navigator.userAgent,
  };
}

/** This outlives the window, so closing it and opening it again cannot start a second run beside the first. */
const run: Run & { window?: BlessuresSelfCheck } = { stage: "ready", ids: [], outcomes: {} };

export class BlessuresSelfCheck extends BlessuresWindow {
  static override DEFAULT_OPTIONS = {
    id: "blessures-self-check",
    classes: ["blessures", "blessures-self-check"],
    window: { title: "BLESSURES.SelfCheck.title", icon: "fa-solid fa-stethoscope" },
    position: { width: 740 },
    actions: { run: BlessuresSelfCheck.#run, copy: BlessuresSelfCheck.#copy },
  };
  static override PARTS = { report: { template: templatePath("self-check/report"), scrollable: [".findings"] } };

  protected override readonly subject = "selfCheck";

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    if (run.stage === "ready") run.ids = checksWith(isOn);
    const text = run.stage === "done" ? reportText(run, setup(), say) : "";
    return Object.assign(await super._prepareContext(options), selfCheckView(run), { text });
  }

  protected override async _preFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._preFirstRender(context, options);
    run.window = this;
  }

  static async #run(): Promise<void> {
    if (run.stage === "running" || !game.user.isGM) return;
    run.stage = "running";
    run.ids = checksWith(isOn);
    run.outcomes = {};
    await run.window?.render();
    for await (const [id, failure] of runChecks(run.ids)) {
      run.outcomes[id] = failure;
      void run.window?.render();
    }
    run.stage = "done";
    await run.window?.render({ force: true });
  }

  static async #copy(this: BlessuresSelfCheck): Promise<void> {
    const box = this.element.querySelector("textarea");
    if (!box) return;
    try {
      await (box.ownerDocument.defaultView ?? window).navigator.clipboard.writeText(box.value);
      notify("info", t("BLESSURES.SelfCheck.copied"));
    } catch {
      // A game served over plain HTTP has no clipboard.
      box.closest("details")?.setAttribute("open", "");
      box.focus();
      box.select();
      notify("info", t("BLESSURES.SelfCheck.copyByHand"));
    }
  }
}
