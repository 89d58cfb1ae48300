/** The shells that Foundry needs at start-up. What they show and do is in `person/`, fetched on first render. */
import { templatePath } from "../system";
import { openApps } from "./open-apps";
import type { PersonScreen } from "./person/screen";
import type { Parts, RenderOptions } from "./shared/patch";

const { HandlebarsApplicationMixin } = foundry.applications.api;
type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;

abstract class PersonSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["blessures", "blessures-person"],
    window: { resizable: true },
    form: { submitOnChange: true, handler: PersonSheet.#onSubmit },
  };

  #screen?: PersonScreen;

  static async #onSubmit(this: PersonSheet): Promise<void> {
    await this.#screen?.submit();
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    this.#screen ??= new (await import("./person/screen")).PersonScreen(this);
    return Object.assign(await super._prepareContext(options), await this.#screen.context());
  }

  protected override _replaceHTML(parts: Parts, content: HTMLElement, options: object): void {
    if (!this.#screen?.patch(parts, content)) super._replaceHTML(parts, content, options);
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#screen?.rendered(options.isFirstRender);
    openApps.add(this);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    openApps.delete(this);
    this.#screen = undefined;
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

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    return (await this.#screen?.receive(event, item)) ? null : super._onDropItem(event, item);
  }
}

export class CharacterSheet extends PersonSheet {
  static override DEFAULT_OPTIONS = { position: { width: 780, height: 820 } };
  static override PARTS = { sheet: { template: templatePath("person/character") } };
  static override TABS = {
    primary: {
      initial: "record",
      tabs: [{ id: "record" }, { id: "actions" }, { id: "magic" }, { id: "gear" }, { id: "biography" }],
    },
  };
}

export class NpcSheet extends PersonSheet {
  static override DEFAULT_OPTIONS = { position: { width: 560, height: 660 } };
  static override PARTS = { sheet: { template: templatePath("person/npc") } };
}
