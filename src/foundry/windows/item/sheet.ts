import type { NamedAilment } from "../../../rules/state";
import { buttonActions, type Click } from "../../base/buttons";
import { isElement } from "../../base/dom";
import { ownedFrom } from "../../base/guards";
import { t } from "../../base/i18n";
import { selectedPersons } from "../../base/people";
import { notify } from "../../base/problems";
import { templatePath } from "../../base/system";
import { fetchItem, isHazard, isSystemItem, type SystemItem } from "../../data/documents/item";
import { HazardDialog } from "../../features/asks/hazard-dialog";
import { befalls, dropOn } from "../../features/drops/items";
import { EFFECT_BUTTONS } from "../../features/effects/buttons";
import { clickToRoll } from "../../features/fight/whom";
import { PatientDialog } from "../../ui/patient-dialog";
import { patientsFor } from "../../ui/people";
import { BlessuresSheetMixin, type SheetContext } from "../../ui/sheet";
import { droppedUuid, enrich, followWorld, type RenderOptions } from "../../ui/windows";
import { itemContext } from "./context";

export class BlessuresItemSheet extends BlessuresSheetMixin(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["blessures-item"],
    window: { contentClasses: ["one-page"] },
    position: { width: 480 },
    actions: buttonActions<BlessuresItemSheet>({
      ...EFFECT_BUTTONS,
      apply: (sheet) => sheet.#askWho(),
      roll: (sheet, click) => sheet.#roll(click),
      unlink: (sheet) => sheet.#linkTo(null),
    }),
  };

  static override PARTS = {
    masthead: { template: templatePath("item/masthead") },
    notes: { template: templatePath("parts/notes") },
    page: { template: templatePath("item/page") },
  };

  #unfollow: (() => void) | undefined;

  get #item(): SystemItem {
    const { document } = this;
    if (!isSystemItem(document)) throw new Error(`This sheet cannot show an item of type ${document.type}.`);
    return document;
  }

  /** Foundry's own title lacks the space that French puts before a colon. */
  override get title(): string {
    const { type, name } = this.document;
    return t("BLESSURES.Sheet.title", { type: t(`TYPES.Item.${type}`), name });
  }

  protected override async _prepareContext(options: RenderOptions): Promise<SheetContext> {
    const item = this.#item;
    const { description, isVeiled } = item.system;
    const prose = await this._prepareProse(
      "system.description",
      description,
      "BLESSURES.Item.FIELDS.description.label",
    );
    // Foundry would show a description's secret blocks to the item's owner, and its editor holds them too.
    const veiled = isVeiled && { html: await enrich(description, { secrets: false, relativeTo: item }) };
    if (veiled) Object.assign(prose, veiled, { source: "", isLocked: true });
    return Object.assign(await super._prepareContext(options), { prose }, await itemContext(item));
  }

  /** Foundry redraws an item's sheet when the item changes, but not when its bearer does. */
  protected override async _onFirstRender(context: SheetContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    if (this.#item.actor) this.#unfollow = followWorld(this);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#unfollow?.();
  }

  async #roll({ button, event }: Click): Promise<void> {
    const item = this.#item;
    const offered = item.system.rolls.find(({ action }) => action === button.dataset.roll);
    if (offered) await clickToRoll(ownedFrom(item.actor), { action: offered.action, item }, event);
  }

  async #askWho(): Promise<void> {
    const item = this.#item;
    if (!befalls(item)) return;
    if (isHazard(item)) return new HazardDialog(item).open();
    await new PatientDialog({
      title: item.name,
      question: item.system.exposure ? "BLESSURES.PatientDialog.expose" : "BLESSURES.PatientDialog.inflict",
      people: () => patientsFor(selectedPersons(), false).filter((actor) => actor.isOwner),
      choose: (actor) => dropOn(actor, item),
    }).open();
  }

  async #linkTo(ailment: NamedAilment | null): Promise<void> {
    const system = this.#item.system.linkingTo(ailment);
    if (system) await this.document.update(foundry.utils.expandObject({ system }));
  }

  /** Item sheets take drops by themselves only from v14 on, and then only effects. */
  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void this.#receive(event));
  }

  async #receive(event: DragEvent): Promise<void> {
    const intoText = event.composedPath().some((node) => isElement(node) && node.matches("prose-mirror"));
    if (!this.isEditable || intoText || !this.#item.system.linkingTo(null)) return;
    const uuid = droppedUuid(event);
    if (!uuid) return;
    event.preventDefault();
    const other = await fetchItem(uuid);
    if (!other) return;
    if (other.system.exposure) await this.#linkTo(other.system.exposure);
    else notify("warn", t("BLESSURES.ItemSheet.notAnAilment", { name: other.name }));
  }
}
