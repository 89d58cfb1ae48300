import type { NamedAilment } from "../../../rules";
import { phrase, type Phrase } from "../../../views/phrase";
import { CHOICES } from "../../../views/sheet/choices";
import { ailmentFields } from "../parts";
import { itemFields, ItemModel, type SheetField } from "./base";
import { listFields, select } from "./describe";

const ailmentSchema = () => ({ ...itemFields(), ...ailmentFields() });

/** A disease or a poison. An actor who holds the item knows the ailment; catching it is a wound. */
export class AilmentModel extends ItemModel<ReturnType<typeof ailmentSchema>> {
  static readonly ICON = "systems/blessures/icons/poison-bottle.svg";

  static override defineSchema(): ReturnType<typeof ailmentSchema> {
    return ailmentSchema();
  }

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
    );
  }

  override get exposure(): NamedAilment {
    const { origin, threshold, severity, ceiling, worsenHours, passDays, method } = this;
    const key = this.key || (this.parent.id ?? "");
    return {
      name: this.parent.name,
      ailment: { key, origin, threshold, severity, ceiling, worsenHours, passDays, method },
    };
  }
}
