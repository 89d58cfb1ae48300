import { DAMAGE_TYPES, isOneOf, ORIGINS, REGIMENS, type DamageType, type Location, type Origin } from "../../../rules";
import { befalls, dropOn } from "../../actions/drop-item";
import { changeRegimen } from "../../actions/regimen";
import { isPerson, type Person } from "../../documents/actor";
import { isSystemItem, knownAilments } from "../../documents/item";
import { attempt } from "../../problems";
import { personAt } from "../../world";
import { isCheckbox, isControl, isElement, type Control } from "../shared/dom";
import { Screen, type Click } from "../shared/screen";
import { ACTIONS } from "./actions";
import { personContext } from "./context";

/** The wound that is being added by hand: a region was clicked, and a severity is awaited. */
export interface Picker {
  location: Location;
  damageType: DamageType;
  origin: Origin;
}

/** What a character's or an NPC's sheet shows and does. */
export class PersonScreen extends Screen<Actor.Implementation> {
  search = "";
  picker: Picker | null = null;

  readonly #forget = (): void => void Object.assign(this, { search: "", picker: null });

  get actor(): Person {
    const { document } = this.sheet;
    if (!isPerson(document)) throw new Error(`This sheet cannot show an actor of type ${document.type}.`);
    return document;
  }

  protected override async view(): Promise<object> {
    const { actor } = this;
    const prose = await this.prose(
      "system.biography",
      actor.system.biography,
      "BLESSURES.Person.FIELDS.biography.label",
    );
    return actor.limited ? { limited: true, prose } : { prose, ...personContext(actor, this) };
  }

  protected override async perform(action: string, click: Click): Promise<unknown> {
    const allowed = this.sheet.isEditable || click.button.hasAttribute("data-for-readers");
    return allowed && ACTIONS[action]?.(this.actor, click, this);
  }

  /** Opens the severity picker on a region, or closes it, and takes the keyboard along. */
  async pick(location: Location | null): Promise<void> {
    const focus = location ? ".picker .severities button" : `.region[data-location="${this.picker?.location}"]`;
    this.picker = location && { damageType: "blunt", origin: "physical", ...this.picker, location };
    await this.sheet.render();
    this.sheet.element.querySelector<HTMLElement>(focus)?.focus();
  }

  protected override listen(element: HTMLElement): void {
    super.listen(element);
    this.sheet.addEventListener("close", this.#forget);
    element.addEventListener("input", ({ target }) => {
      if (!isControl(target) || target.name !== "search") return;
      this.search = target.value;
      void this.sheet.render();
    });
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.picker) return;
      // Foundry would close the sheet too.
      event.stopPropagation();
      void this.pick(null);
    });
  }

  protected override async save(control: Control): Promise<unknown> {
    const { name, value } = control;
    if (this.picker && name === "picker.damageType" && isOneOf(DAMAGE_TYPES, value)) this.picker.damageType = value;
    if (this.picker && name === "picker.origin" && isOneOf(ORIGINS, value)) this.picker.origin = value;
    if (name.startsWith("regimen.")) return this.#saveRegimen(control);
    return (name === "name" || name.startsWith("system.")) && super.save(control);
  }

  async #saveRegimen(control: Control): Promise<void> {
    const { name, value } = control;
    const { mode, comfort, carer } = this.actor.system.patient.regimen;
    const choice = {
      mode: name === "regimen.mode" && isOneOf(REGIMENS, value) ? value : mode,
      comfort: isCheckbox(control) ? control.checked : comfort,
      carer: personAt(name === "regimen.carer" ? value : carer),
    };
    await attempt((override) => changeRegimen(this.actor, { ...choice, override }));
    // After a refusal nothing else would put the control back.
    await this.sheet.render();
  }

  /** Deals with a dropped item. False leaves it to Foundry, which adds a copy to the actor. */
  async receive({ target }: DragEvent, item: Item.Implementation): Promise<boolean> {
    const { actor } = this;
    // Lists are alphabetical, so there is no order to change.
    if (item.actor?.uuid === actor.uuid) return true;
    if (!isSystemItem(item) || !befalls(item)) return false;
    const { exposure } = item.system;
    if (exposure && isElement(target) && target.closest("[data-item-type='ailment']"))
      return knownAilments(actor).includes(exposure.ailment.key);
    await attempt(() => dropOn(actor, item));
    return true;
  }
}
