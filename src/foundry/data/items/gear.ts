import { AMMUNITION } from "../../../rules/goods";
import { LIMBS } from "../../../rules/ids";
import type { Order } from "../../../rules/state";
import { type Phrase, phrase } from "../../../views/phrase";
import { CHOICES } from "../../../views/sheet/choices";
import { activeRules } from "../../base/settings";
import { flag, oneOfOrNull } from "../fields";
import { goodsFields, itemFields, ItemModel, type SheetField, stockFields } from "./base";
import { hasEffectsToHide, listFacts, listFields, select, weightFact } from "./describe";

const gearSchema = () => ({
  ...itemFields(),
  ...goodsFields(),
  ...stockFields(),
  prosthesis: oneOfOrNull(LIMBS),
  ammunition: oneOfOrNull(AMMUNITION),
  dressing: flag(),
  secret: flag(),
});

/** Anything else that is carried, prostheses included. */
export class GearModel extends ItemModel<ReturnType<typeof gearSchema>> {
  static readonly ICON = "systems/blessures/icons/gear/knapsack.svg";
  static override defineSchema = gearSchema;

  override get facts(): Phrase[] {
    return listFacts(this.prosthesis && phrase("BLESSURES.Item.FIELDS.prosthesis.label"), weightFact(this.weight));
  }

  override get sheetFields(): SheetField[] {
    return listFields(
      "quantity",
      "weight",
      "price",
      select("prosthesis", CHOICES.limb, "BLESSURES.ItemSheet.no"),
      select("ammunition", CHOICES.ammunition, "BLESSURES.ItemSheet.no"),
      activeRules().surgery.rolledCare && "dressing",
      hasEffectsToHide(this.parent) && "secret",
    );
  }

  override get order(): Order | null {
    return this.prosthesis && { type: "prosthesis", name: this.parent.name, limb: this.prosthesis };
  }
}
