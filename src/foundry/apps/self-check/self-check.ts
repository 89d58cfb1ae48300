/** The window from which a GM runs the checks and copies their report. */
import type { Outcomes } from "../../../views/self-check/checks";
import { reportText, selfCheckView, type Setup, type Stage } from "../../../views/self-check/report";
import { say, t } from "../../i18n";
import { notify } from "../../problems";
import { activeRules } from "../../settings";
import { templatePath } from "../../system";
import { patchParts, type Parts } from "../shared/patch";
import { runChecks } from "./run";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type RenderOptions = Parameters<foundry.applications.api.ApplicationV2["_prepareContext"]>[0];
type Context = foundry.applications.api.ApplicationV2.RenderContext;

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

class BlessuresSelfCheck extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "blessures-self-check",
    classes: ["blessures", "blessures-self-check"],
    window: { title: "BLESSURES.SelfCheck.title", icon: "fa-solid fa-stethoscope" },
    position: { width: 740 },
  };
  static override PARTS = { report: { template: templatePath("self-check/report") } };

  #stage: Stage = "ready";
  #outcomes: Outcomes = {};

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const text = this.#stage === "done" ? reportText(this.#outcomes, setup(), say) : "";
    return Object.assign(await super._prepareContext(options), selfCheckView(this.#stage, this.#outcomes), { text });
  }

  protected override _replaceHTML(parts: Parts, content: HTMLElement, options: object): void {
    if (!patchParts(parts, content)) super._replaceHTML(parts, content, options);
  }

  protected override _onClickAction(event: PointerEvent, { dataset: { action } }: HTMLElement): void {
    if (event.button === 0) void (action === "run" ? this.#run() : this.#copy());
  }

  async #run(): Promise<void> {
    if (this.#stage === "running" || !game.user.isGM) return;
    this.#stage = "running";
    this.#outcomes = {};
    await this.render();
    for await (const [id, failure] of runChecks()) {
      this.#outcomes[id] = failure;
      void this.render();
    }
    this.#stage = "done";
    await this.render({ force: true });
  }

  async #copy(): Promise<void> {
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

/** Always the same window, so that closing it and opening it again cannot start a second run beside the first. */
let selfCheck: BlessuresSelfCheck | undefined;

export async function openSelfCheck(): Promise<void> {
  await (selfCheck ??= new BlessuresSelfCheck()).render({ force: true });
}
