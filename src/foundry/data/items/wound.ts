import type { InflictOptions } from "../../../api";
import { everyPart } from "../../../rules/bodies";
import { SEVERITIES } from "../../../rules/ids";
import { canBeSecret } from "../../../rules/state";
import { locationName } from "../../../views/parts";
import { type Phrase, phrase } from "../../../views/phrase";
import { CHOICES } from "../../../views/sheet/choices";
import { activeRules } from "../../base/settings";
import { oneOf, textOrNull } from "../fields";
import { damageFields } from "../shared-fields";
import { itemFields, ItemModel, type SheetField } from "./base";
import { damageFacts, damageSheetFields, select } from "./describe";

const woundSchema = () => ({
  ...itemFields(),
  ...damageFields(),
  severity: oneOf(SEVERITIES, "light"),
  location: textOrNull(),
});

/** A ready-made wound. Dropping it on someone inflicts it; with no location, one is rolled. */
export class WoundItemModel extends ItemModel<ReturnType<typeof woundSchema>> {
  static readonly ICON = "systems/blessures/icons/wound/bleeding-wound.svg";
  static override defineSchema = woundSchema;

  override get facts(): Phrase[] {
    return [phrase(`BLESSURES.SeverityWound.${this.severity}`), ...damageFacts(this)];
  }

  override get sheetFields(): SheetField[] {
    const ids = [...everyPart(activeRules()).map(({ id }) => id), ...(this.location ? [this.location] : [])];
    const parts = Object.fromEntries(ids.map((id) => [id, locationName(id)]));
    return [
      select("severity", CHOICES.severity),
      select("location", parts, "BLESSURES.ItemSheet.rolledLocation"),
      ...damageSheetFields(this),
    ];
  }

  override get infliction(): InflictOptions {
    const { severity, location, damageType, origin, needsRitual, secret } = this;
    return {
      name: this.parent.name,
      severity,
      damageType,
      origin,
      needsRitual,
      secret: secret && canBeSecret(origin),
      location: location ?? undefined,
    };
  }
}
