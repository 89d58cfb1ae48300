import {
  DAMAGE_TYPES,
  type DamageType,
  isOneOf,
  type Location,
  type Origin,
  ORIGINS,
  REGIMENS,
} from "../../../rules/ids";
import { ratingIds } from "../../../rules/ratings";
import { canBeSecret } from "../../../rules/state";
import { ratingWarning } from "../../../views/sheet/entry";
import { type Control, isCheckbox, isControl } from "../../base/dom";
import { say, t } from "../../base/i18n";
import { nameOffTheMap, pictureOf } from "../../base/on-the-map";
import { isPerson, type Person, personAt } from "../../base/people";
import { attempt, notify } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { templatePath } from "../../base/system";
import { ailmentOptions } from "../../data/items/known-ailments";
import { changeRegimen } from "../../features/care/regimen";
import { dragPurse } from "../../features/goods/buttons";
import { BlessuresSheetMixin, type SheetContext } from "../../ui/sheet";
import type { RenderOptions } from "../../ui/windows";
import { changeHitPoints, HEADER_ACTIONS, HEADER_CONTROLS, SHEET_ACTIONS } from "./actions";
import { personContext } from "./context";
import { ItemTakingSheet } from "./item-drops";
import { descriptionsOf } from "./items";

type Options = foundry.applications.api.DocumentSheetV2.DefaultOptions;
type SheetPart = foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart;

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

  protected override _configureRenderParts(options: RenderOptions): Record<string, SheetPart> {
    if (this.person.limited) return { limited: { template: templatePath("person/limited"), scrollable: [""] } };
    return super._configureRenderParts(options);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<SheetContext> {
    const { person } = this;
    const prose = await this._prepareProse(
      "system.biography",
      person.system.biography,
      "BLESSURES.Person.FIELDS.biography.label",
    );
    const gmNotes =
      game.user.isGM &&
      (await this._prepareProse("system.gmNotes", person.system.gmNotes, "BLESSURES.Person.FIELDS.gmNotes.label"));
    return Object.assign(
      await super._prepareContext(options),
      { prose, tokenName: this.#tokenName !== person.name && this.#tokenName },
      { gmNotes, maySecret: game.user.isGM && this.picker && canBeSecret(this.picker.origin) },
      { descriptions: await descriptionsOf(person, this.#described) },
      { ailments: this.picker && (await ailmentOptions(this.picker.origin)) },
      person.limited ? { shown: { name: this.#tokenName, img: pictureOf(person) } } : personContext(person, this),
    );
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

  /** Goes from the header's hand or speed to the field that sets it. */
  showBuild(pace?: string): void {
    const name = pace ? `system.movement.${pace}` : "system.handedness";
    const field = this.element.querySelector<HTMLElement>(`[name="${name}"]`);
    this.changeTab("actions", "primary");
    field?.scrollIntoView({ block: "nearest" });
    field?.focus();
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

export class CharacterSheet extends PersonSheet {
  static override DEFAULT_OPTIONS: Options = { position: { width: 780, height: 820 } };

  static override PARTS = {
    masthead: { template: templatePath("person/masthead") },
    ratings: { template: templatePath("person/ratings") },
    tabs: { template: templatePath("character/tabs") },
    record: { template: templatePath("character/record"), scrollable: [""] },
    actions: { template: templatePath("character/actions"), scrollable: [""] },
    magic: { template: templatePath("character/magic"), scrollable: [""] },
    gear: { template: templatePath("character/gear"), scrollable: [""] },
    biography: { template: templatePath("character/biography"), scrollable: [""] },
  };

  static override TABS = {
    primary: {
      initial: "record",
      labelPrefix: "BLESSURES.Sheet.tab",
      tabs: [{ id: "record" }, { id: "actions" }, { id: "magic" }, { id: "gear" }, { id: "biography" }],
    },
  };

  protected override async _saveControl(control: Control): Promise<void> {
    const rating = ratingIds(activeRules()).find((id) => control.name === `system.ratings.${id}`);
    const stored = () => (rating ? this.person.system._source.ratings[rating] : undefined);
    const before = stored();
    await super._saveControl(control);
    const after = stored();
    const warning = rating && after !== undefined && after !== before && ratingWarning(rating, after);
    if (warning) notify("warn", say(warning));
  }
}

export class NpcSheet extends PersonSheet {
  static override DEFAULT_OPTIONS: Options = {
    window: { contentClasses: ["npc", "one-page"] },
    position: { width: 560, height: 660 },
  };

  static override PARTS = {
    masthead: { template: templatePath("person/masthead") },
    page: { template: templatePath("person/npc") },
    notes: { template: templatePath("parts/notes") },
  };

  protected override async _saveControl(control: Control): Promise<unknown> {
    // Not awaited, as for a regimen.
    if (control.name === "hitPointsChange") void changeHitPoints(this.person, control);
    return super._saveControl(control);
  }
}
