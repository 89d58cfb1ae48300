/** The shells that Foundry needs at start-up. What they show and do is in `person/`, fetched on first render. */
import { templatePath } from "../system";
import { PersonScreen } from "./person/screen";
import type { Parts, RenderOptions } from "./shared/patch";

const { ActorSheetV2 } = foundry.applications.sheets;
/** Typed as the plain sheet: checking an override against the mixin's own type takes the compiler minutes. */
const TemplatedActorSheet: typeof ActorSheetV2 = foundry.applications.api.HandlebarsApplicationMixin(ActorSheetV2);
type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;

abstract class PersonSheet extends TemplatedActorSheet {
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
    this.#screen ??= new PersonScreen(this);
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

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    return (await this.#screen?.receive(event, item)) ? null : super._onDropItem(event, item);
  }
}

export class CharacterSheet extends PersonSheet {
  static override DEFAULT_OPTIONS = { position: { width: 780, height: 820 } };
  static PARTS = { sheet: { template: templatePath("person/character") } };
  static override TABS = {
    primary: {
      initial: "record",
      tabs: [{ id: "record" }, { id: "actions" }, { id: "magic" }, { id: "gear" }, { id: "biography" }],
    },
  };
}

export class NpcSheet extends PersonSheet {
  static override DEFAULT_OPTIONS = { position: { width: 560, height: 660 } };
  static PARTS = { sheet: { template: templatePath("person/npc") } };
}
