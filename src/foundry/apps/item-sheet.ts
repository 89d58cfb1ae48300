/** The shell that Foundry needs at start-up. What it shows and does is in `item/`, fetched on first render. */
import { templatePath } from "../system";
import type { ItemScreen } from "./item/screen";
import type { Parts, RenderOptions } from "./shared/patch";

const { HandlebarsApplicationMixin } = foundry.applications.api;
type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;

export class BlessuresItemSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["blessures", "blessures-item"],
    position: { width: 480 },
    window: { resizable: true },
    form: { submitOnChange: true, handler: BlessuresItemSheet.#onSubmit },
  };
  static override PARTS = { sheet: { template: templatePath("item/sheet") } };

  #screen?: ItemScreen;

  static async #onSubmit(this: BlessuresItemSheet): Promise<void> {
    await this.#screen?.submit();
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    this.#screen ??= new (await import("./item/screen")).ItemScreen(this);
    return Object.assign(await super._prepareContext(options), await this.#screen.context());
  }

  protected override _replaceHTML(parts: Parts, content: HTMLElement, options: object): void {
    if (!this.#screen?.patch(parts, content)) super._replaceHTML(parts, content, options);
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#screen?.rendered(options.isFirstRender);
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button === 0) void this.#screen?.act(event, target);
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    if (!this.#screen?.change(event)) super._onChangeForm(config, event);
  }
}
