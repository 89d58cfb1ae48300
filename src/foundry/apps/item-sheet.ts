/** The shell that Foundry needs at start-up. What it shows and does is in `item/`, fetched on first render. */
import { templatePath } from "../system";
import { ItemScreen } from "./item/screen";
import type { Parts, RenderOptions } from "./shared/patch";

const { ItemSheetV2 } = foundry.applications.sheets;
/** Typed as the plain sheet: checking an override against the mixin's own type takes the compiler minutes. */
const TemplatedItemSheet: typeof ItemSheetV2 = foundry.applications.api.HandlebarsApplicationMixin(ItemSheetV2);
type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;

export class BlessuresItemSheet extends TemplatedItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["blessures", "blessures-item"],
    position: { width: 480 },
    window: { resizable: true },
    form: { submitOnChange: true, handler: BlessuresItemSheet.#onSubmit },
  };
  static PARTS = { sheet: { template: templatePath("item/sheet") } };

  #screen?: ItemScreen;

  static async #onSubmit(this: BlessuresItemSheet): Promise<void> {
    await this.#screen?.submit();
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    this.#screen ??= new ItemScreen(this);
    return Object.assign(await super._prepareContext(options), await this.#screen.context());
  }

  protected override _replaceHTML(parts: Parts, content: HTMLElement, options: RenderOptions): void {
    if (!this.#screen?.patch(parts, content)) super._replaceHTML(parts, content, options);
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
