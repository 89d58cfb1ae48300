import { ratingIds } from "../../../rules/ratings";
import { ratingWarning } from "../../../views/sheet/entry";
import { buttonActions } from "../../base/buttons";
import type { Control } from "../../base/dom";
import { say } from "../../base/i18n";
import { notify } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { templatePath } from "../../base/system";
import { itemsOf } from "../../data/documents/item";
import { MAKING_ACTIONS, makingControls } from "../../features/creation/sheet";
import { makingOf } from "../../features/creation/state";
import type { SheetContext } from "../../ui/sheet";
import type { RenderOptions } from "../../ui/windows";
import { besideTheMap, type Options, PersonSheet, type SheetParts } from "./sheet";

const TABS = ["record", "actions", "magic", "gear", "biography"];
const MASTHEAD = { template: templatePath("person/masthead") };

export class CharacterSheet extends PersonSheet {
  static override DEFAULT_OPTIONS: Options = {
    position: besideTheMap(780, 820),
    actions: {
      ...MAKING_ACTIONS,
      ...buttonActions<CharacterSheet>({
        showBuild: (sheet, { button }) => sheet.#showBuild(button.dataset.pace),
        toggleCompact: (sheet) => sheet.#toggleCompact(),
      }),
    },
  };

  static override PARTS = {
    masthead: MASTHEAD,
    making: { template: templatePath("creation/banner") },
    ratings: { template: templatePath("person/ratings") },
    tabs: { template: templatePath("character/tabs") },
    record: { template: templatePath("character/record"), scrollable: [""] },
    actions: { template: templatePath("character/actions"), scrollable: [""] },
    magic: { template: templatePath("character/magic"), scrollable: [""] },
    gear: { template: templatePath("character/gear"), scrollable: [""] },
    biography: { template: templatePath("character/biography"), scrollable: [""] },
  };

  static override TABS = {
    primary: { initial: "record", labelPrefix: "BLESSURES.Sheet.tab", tabs: TABS.map((id) => ({ id })) },
  };

  /** While the sheet is compact, the height to which it goes back. */
  #fullHeight: number | "auto" | null = null;

  get #tab(): string {
    return this.tabGroups.primary ?? "record";
  }

  protected override _getHeaderControls(): foundry.applications.api.ApplicationV2.HeaderControlsEntry[] {
    return [...super._getHeaderControls(), ...makingControls(this.person)];
  }

  protected override _partsOnShow(parts: SheetParts): SheetParts {
    if (this.#fullHeight === null) return parts;
    return { masthead: MASTHEAD, compact: { template: templatePath("character/compact") } };
  }

  /** A tab is drawn when it is shown. Until then it stays as it was left, with its scroll and its open editor. */
  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.parts = options.parts?.filter((id) => id === this.#tab || !TABS.includes(id));
  }

  override changeTab(...change: Parameters<PersonSheet["changeTab"]>): void {
    super.changeTab(...change);
    void this.render();
  }

  protected override async _prepareContext(options: RenderOptions): Promise<SheetContext> {
    const own = { isCompact: this.#fullHeight !== null, making: makingOf(this.person) };
    return Object.assign(await super._prepareContext(options), own);
  }

  protected override async _onRender(context: SheetContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    // The tab may have changed while it was being drawn.
    for (const tab of this.element.querySelectorAll<HTMLElement>(".tab[data-group='primary']"))
      tab.classList.toggle("active", tab.dataset.tab === this.#tab);
  }

  async #toggleCompact(): Promise<void> {
    const height = this.#fullHeight ?? "auto";
    this.#fullHeight = this.#fullHeight === null ? this.position.height : null;
    this.picker = null;
    await this.render();
    if (this.rendered) this.setPosition({ height });
  }

  /** Goes from the header's hand or speed to the field that sets it. */
  async #showBuild(pace?: string): Promise<void> {
    if (this.#fullHeight !== null) await this.#toggleCompact();
    super.changeTab("actions", "primary");
    await this.render();
    const name = pace ? `system.movement.${pace}` : "system.handedness";
    const field = this.rendered ? this.element.querySelector<HTMLElement>(`[name="${name}"]`) : null;
    field?.scrollIntoView({ block: "nearest" });
    field?.focus();
  }

  /** Switching to a weapon that is put away draws it. */
  async #draw(id: string): Promise<void> {
    const weapon = itemsOf(this.person, "weapon").find((item) => item.id === id);
    if (weapon?.system.equipped === false) await weapon.update({ system: { equipped: true } });
  }

  protected override async _saveControl(control: Control): Promise<void> {
    const { name, value } = control;
    const rating = ratingIds(activeRules()).find((id) => name === `system.ratings.${id}`);
    const stored = () => (rating ? this.person.system._source.ratings[rating] : undefined);
    const before = stored();
    await super._saveControl(control);
    if (name === "system.weapon") await this.#draw(value);
    const after = stored();
    const warning = rating && after !== undefined && after !== before && ratingWarning(rating, after);
    if (warning) notify("warn", say(warning));
  }
}
