import { isOneOf, SEVERITIES } from "../../../rules/ids";
import { atLeast } from "../../../rules/severity";
import type { CarriedEffect, NamedAilment } from "../../../rules/state";
import { type Phrase, phrase } from "../../../views/phrase";
import { CHOICES } from "../../../views/sheet/choices";
import { t } from "../../base/i18n";
import { notify } from "../../base/problems";
import { carriedBy } from "../effects/carried";
import { ailmentFields } from "../shared-fields";
import { itemFields, ItemModel, type SheetField } from "./base";
import { listFields, select } from "./describe";
import { isNewAilment } from "./known-ailments";

const ailmentSchema = () => ({ ...itemFields(), ...ailmentFields() });

type Base = ItemModel<ReturnType<typeof ailmentSchema>>;

/** A disease or a poison. An actor who holds the item knows the ailment; catching it is a wound. */
export class AilmentModel extends ItemModel<ReturnType<typeof ailmentSchema>> {
  static readonly ICON = "systems/blessures/icons/poison/poison-bottle.svg";
  static override defineSchema = ailmentSchema;

  override get facts(): Phrase[] {
    return [
      phrase(`BLESSURES.Origin.${this.origin}`),
      phrase("BLESSURES.Items.threshold", { threshold: this.threshold }),
    ];
  }

  override get sheetFields(): SheetField[] {
    return listFields(
      select("origin", CHOICES.ailmentOrigin),
      "threshold",
      select("severity", CHOICES.lastingSeverity),
      select("ceiling", CHOICES.lastingSeverity),
      "worsenHours",
      "passDays",
      "method",
      "secret",
    );
  }

  override get gives(): CarriedEffect[] {
    return carriedBy(this.parent, this.key);
  }

  override get exposure(): NamedAilment {
    const { origin, threshold, severity, ceiling, worsenHours, passDays, method, secret, gives } = this;
    const key = this.key || (this.parent.id ?? "");
    return {
      name: this.parent.name,
      ailment: { key, origin, threshold, severity, ceiling, worsenHours, passDays, method, secret },
      ...(gives.length > 0 && { effects: gives }),
    };
  }

  /** Copies get new ids, so healers and remedies know an ailment by its key. A copy that goes to an actor keeps it. */
  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const { parent: item, key, severity, ceiling } = this;
    if (!atLeast(ceiling, severity)) item.updateSource({ system: { ceiling: severity } });
    if (!key || (!item.actor && (await isNewAilment({ uuid: "", key, name: item.name }))))
      item.updateSource({ system: { key: foundry.utils.randomID() } });
  }

  /** The ceiling rises with the severity. False, with a warning, for an update that sets it under the severity. */
  #keepsCeiling(changes: object): boolean {
    const wanted = (name: "severity" | "ceiling") => {
      const value: unknown = foundry.utils.getProperty(changes, `system.${name}`);
      return isOneOf(SEVERITIES, value) ? value : this[name];
    };
    const [severity, ceiling] = [wanted("severity"), wanted("ceiling")];
    if (atLeast(ceiling, severity)) return true;
    const isSetTooLow = ceiling !== this.ceiling;
    if (isSetTooLow) notify("warn", t("BLESSURES.Entry.ceiling", { name: this.parent.name }));
    else if (severity !== this.severity) foundry.utils.setProperty(changes, "system.ceiling", severity);
    return !isSetTooLow;
  }

  /** An update that brings a key of its own, as an import over this item does, is left alone. */
  protected override async _preUpdate(...args: Parameters<Base["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changes] = args;
    if (!this.#keepsCeiling(changes)) return false;
    const { parent: item, key } = this;
    const name: unknown = foundry.utils.getProperty(changes, "name");
    if (typeof name !== "string" || name === item.name || foundry.utils.hasProperty(changes, "system.key")) return;
    if (await isNewAilment({ uuid: item.uuid, key, name }))
      foundry.utils.setProperty(changes, "system.key", foundry.utils.randomID());
  }
}
