import { buttonActions } from "../../base/buttons";
import type { Control } from "../../base/dom";
import { templatePath } from "../../base/system";
import type { SheetContext } from "../../ui/sheet";
import type { RenderOptions } from "../../ui/windows";
import { changeHitPoints } from "./actions";
import { besideTheMap, type Options, PersonSheet, type SheetParts } from "./sheet";

/** It opens as a stat block. What sets an NPC up takes the block's place on request. */
export class NpcSheet extends PersonSheet {
  static override DEFAULT_OPTIONS: Options = {
    window: { contentClasses: ["npc", "one-page"] },
    position: besideTheMap(560, 680),
    actions: buttonActions<NpcSheet>({ toggleEditing: (sheet) => sheet.#toggleEditing() }),
  };

  static override PARTS = {
    masthead: { template: templatePath("person/masthead") },
    page: { template: templatePath("npc/stat-block") },
    notes: { template: templatePath("parts/notes") },
  };

  #wantsToEdit = false;

  get #isEditing(): boolean {
    return this.#wantsToEdit && this.isEditable;
  }

  /** An NPC that has just been created blank has no stat block to show yet. */
  protected override _configureRenderOptions(options: RenderOptions): void {
    if (options.renderContext === "createActor" && this.person.items.size === 0) this.#wantsToEdit = true;
    super._configureRenderOptions(options);
  }

  protected override _partsOnShow(parts: SheetParts): SheetParts {
    return this.#isEditing ? { ...parts, page: { template: templatePath("npc/set-up") } } : parts;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<SheetContext> {
    return Object.assign(await super._prepareContext(options), { isEditing: this.#isEditing });
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#wantsToEdit = false;
  }

  async #toggleEditing(): Promise<void> {
    this.#wantsToEdit = !this.#wantsToEdit;
    this.picker = null;
    await this.render();
    if (this.rendered) this.element.querySelector(".window-content")?.scrollTo({ top: 0 });
  }

  protected override async _saveControl(control: Control): Promise<unknown> {
    // Not awaited, as for a regimen.
    if (control.name === "hitPointsChange") void changeHitPoints(this.person, control);
    return super._saveControl(control);
  }
}
