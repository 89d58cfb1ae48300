import {
  DAMAGE_TYPES,
  type DamageType,
  isOneOf,
  type Location,
  type Origin,
  ORIGINS,
  REGIMENS,
} from "../../../rules/ids";
import { canBeSecret } from "../../../rules/state";
import { placeName } from "../../../views/parts";
import { severityChoices } from "../../../views/sheet/choices";
import { type Control, isCheckbox, isControl } from "../../base/dom";
import { t } from "../../base/i18n";
import { nameOffTheMap, pictureOf } from "../../base/on-the-map";
import { isPerson, type Person, personAt } from "../../base/people";
import { attempt } from "../../base/problems";
import { activeRules, isOn } from "../../base/settings";
import { templatePath } from "../../base/system";
import { ailmentOptions } from "../../data/items/known-ailments";
import { changeRegimen } from "../../features/care/regimen";
import { dragPurse } from "../../features/goods/buttons";
import { isIconData } from "../../features/wounds/icons";
import { BlessuresSheetMixin, type SheetContext } from "../../ui/sheet";
import type { RenderOptions } from "../../ui/windows";
import { descriptionsOf } from "../context/items";
import { partsContext } from "../context/person";
import { HEADER_ACTIONS, HEADER_CONTROLS, SHEET_ACTIONS } from "./actions";
import { ItemTakingSheet } from "./item-drops";

export type Options = foundry.applications.api.DocumentSheetV2.DefaultOptions;
export type SheetParts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

/** In pixels: Foundry's sidebar with its tabs, and the width at which a sheet still shows everything. */
const [SIDEBAR, NARROW] = [352, 500];

/** A sheet leaves half of the map in view. On a laptop it is narrow for that, and stands against the sidebar. */
export function besideTheMap(width: number, height: number) {
  const map = window.innerWidth - SIDEBAR;
  return map >= 2 * width ? { width, height } : { width: NARROW, height, left: Math.max(0, map - NARROW) };
}

/** The wound that is being added by hand: a region was clicked, and a severity is awaited. */
interface Picker {
  location: Location;
  damageType: DamageType;
  origin: Origin;
  /** The key of a disease or a poison; blank for a common one. */
  ailmentKey: string;
  secret?: boolean;
}

/** An unlinked token goes by its own name, and by its rank among its namesakes on the map. */
function tokenName(token: TokenDocument.Implementation): string {
  const namesakes =
    token.parent?.tokens.filter(({ name, hidden }) => name === token.name && (game.user.isGM || !hidden)) ?? [];
  const rank = namesakes.findIndex(({ id }) => id === token.id) + 1;
  return namesakes.length > 1 && rank > 0 ? `${token.name} (${rank})` : token.name;
}

/** What the sheets of characters and NPCs have in common. */
export class PersonSheet extends BlessuresSheetMixin(ItemTakingSheet) {
  static override DEFAULT_OPTIONS: Options = {
    classes: ["blessures-person"],
    actions: { ...SHEET_ACTIONS, ...HEADER_ACTIONS },
  };

  search = "";
  picker: Picker | null = null;
  readonly #described = new Set<string>();

  get person(): Person {
    const { document } = this;
    if (!isPerson(document)) throw new Error(`This sheet cannot show an actor of type ${document.type}.`);
    return document;
  }

  get #tokenName(): string | null {
    const { person } = this;
    if (person.limited) return person.isHidden ? nameOffTheMap(person) : person.displayName;
    return person.token && tokenName(person.token);
  }

  /** Foundry's own title knows neither a token's name nor the space that French puts before a colon. */
  override get title(): string {
    const { type, name } = this.person;
    return t("BLESSURES.Sheet.title", { type: t(`TYPES.Actor.${type}`), name: this.#tokenName || name });
  }

  protected override _getHeaderControls(): foundry.applications.api.ApplicationV2.HeaderControlsEntry[] {
    return [...super._getHeaderControls(), ...(this.person.limited ? [] : HEADER_CONTROLS)];
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    // Foundry changes the title only with the actor's name, and a token has its own.
    options.window = { ...options.window, title: this.title };
  }

  /** A token's icons follow what the sheet has just drawn, and add nothing to it. */
  protected override _canRender(options: RenderOptions): false | void {
    return !isIconData(options.renderData) && super._canRender(options);
  }

  protected override _configureRenderParts(options: RenderOptions): SheetParts {
    if (this.person.limited) return { limited: { template: templatePath("person/limited"), scrollable: [""] } };
    return this._partsOnShow(super._configureRenderParts(options));
  }

  /** Those of its parts that the sheet's present form has. */
  protected _partsOnShow(parts: SheetParts): SheetParts {
    return parts;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<SheetContext> {
    const { person } = this;
    const [{ parts }, onShow] = [options, this._configureRenderParts(options)];
    const templates = parts.flatMap((id) => onShow[id]?.template ?? []);
    return Object.assign(
      await super._prepareContext(options),
      { tokenName: this.#tokenName !== person.name && this.#tokenName },
      { descriptions: await descriptionsOf(person, this.#described) },
      parts.some((id) => ["biography", "notes", "limited"].includes(id)) && (await this.#writings()),
      await this.#pickerContext(),
      person.limited
        ? { shown: { name: this.#tokenName, img: pictureOf(person) } }
        : partsContext(person, templates, this.search),
    );
  }

  async #writings(): Promise<object> {
    const { biography, gmNotes } = this.person.system;
    return {
      prose: await this._prepareProse("system.biography", biography, "BLESSURES.Person.FIELDS.biography.label"),
      gmNotes:
        game.user.isGM &&
        (await this._prepareProse("system.gmNotes", gmNotes, "BLESSURES.Person.FIELDS.gmNotes.label")),
    };
  }

  async #pickerContext(): Promise<object> {
    const { picker } = this;
    if (!picker) return {};
    return {
      picker,
      pickedPlace: placeName(picker.location, this.person.system.patient.body),
      severities: severityChoices(activeRules()),
      maySecret: game.user.isGM && isOn("secrets") && canBeSecret(picker.origin),
      ailments: await ailmentOptions(picker.origin),
    };
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.search = "";
    this.picker = null;
    this.#described.clear();
  }

  /** Opens the severity picker on a region, or closes it, and takes the keyboard along. */
  async pick(location: Location | null): Promise<void> {
    const focus = location ? ".picker .severities button" : `.region[data-location="${this.picker?.location}"]`;
    this.picker =
      location === null ? null : { damageType: "blunt", origin: "physical", ailmentKey: "", ...this.picker, location };
    await this.render();
    if (this.rendered) this.element.querySelector<HTMLElement>(focus)?.focus();
  }

  /** Unfolds an item's or an effect's description under its row, or folds it again. */
  async describe(id: string): Promise<void> {
    if (!this.#described.delete(id)) this.#described.add(id);
    await this.render();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragstart", (event) => dragPurse(this.person, event));
    for (const type of ["input", "compositionend"])
      this.element.addEventListener(type, (event) => this.#onSearch(event));
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.picker) return;
      // Foundry would close the sheet too.
      event.stopPropagation();
      void this.pick(null);
    });
  }

  #onSearch(event: Event): void {
    const { target } = event;
    // A redraw between "^" and "e" would lose the accent.
    if (!isControl(target) || target.name !== "search" || Reflect.get(event, "isComposing")) return;
    this.search = target.value;
    void this.render();
  }

  protected override async _saveControl(control: Control): Promise<unknown> {
    const { name, value } = control;
    if (this.picker && name === "picker.damageType" && isOneOf(DAMAGE_TYPES, value)) this.picker.damageType = value;
    if (this.picker && name === "picker.secret") this.picker.secret = isCheckbox(control) && control.checked;
    if (this.picker && name === "picker.ailment") this.picker.ailmentKey = value;
    if (this.picker && name === "picker.origin" && isOneOf(ORIGINS, value)) {
      Object.assign(this.picker, { origin: value, ailmentKey: "", secret: false });
      await this.render();
    }
    // Not awaited: buttons wait for saves, and this one may stop to ask the GM a question.
    if (name.startsWith("regimen.")) void this.#saveRegimen(control);
    return (name === "name" || name.startsWith("system.")) && super._saveControl(control);
  }

  async #saveRegimen(control: Control): Promise<void> {
    const { name, value } = control;
    const { mode, comfort, carer } = this.person.system.patient.regimen;
    const choice = {
      mode: name === "regimen.mode" && isOneOf(REGIMENS, value) ? value : mode,
      comfort: isCheckbox(control) ? control.checked : comfort,
      carer: personAt(name === "regimen.carer" ? value : carer),
    };
    await attempt((override) => changeRegimen(this.person, { ...choice, override }));
    // After a refusal nothing else would put the control back.
    await this.render();
  }
}
