import { protects } from "../../../rules/armour";
import { PROTECTION_TYPES, SLOTS } from "../../../rules/ids";
import type { Armour } from "../../../rules/reading";
import { protectionFacts } from "../../../views/armour";
import type { Phrase } from "../../../views/phrase";
import { CHOICES } from "../../../views/sheet/choices";
import { isOn } from "../../base/settings";
import { amount, flag, modifier, oneOf } from "../fields";
import { coverFields } from "../shared-fields";
import { goodsFields, itemFields, ItemModel, type ItemRoll, type SheetField } from "./base";
import { bonusFact, hasEffectsToHide, listFacts, listFields, select, weightFact } from "./describe";

const armourSchema = () => ({
  ...itemFields(),
  ...goodsFields(),
  slot: oneOf(SLOTS, "other"),
  ...coverFields(),
  parry: modifier(),
  dodge: modifier(),
  equipped: flag(true),
  weight: amount(),
  secret: flag(),
});

/** While worn, it protects what it covers and adds to each defence.  */
export class ArmourModel extends ItemModel<ReturnType<typeof armourSchema>> {
  static readonly ICON = "systems/blessures/icons/armour/breastplate.svg";
  static override defineSchema = armourSchema;

  override get facts(): Phrase[] {
    return listFacts(
      ...(protects(this) && isOn("armour") ? protectionFacts(this) : []),
      this.bearerDefends && bonusFact("BLESSURES.Action.parry", this.parry),
      this.bearerDefends && bonusFact("BLESSURES.Action.dodge", this.dodge),
      weightFact(this.weight),
    );
  }

  override get sheetFields(): SheetField[] {
    return listFields(
      select("slot", CHOICES.slot),
      ...PROTECTION_TYPES.map((type) => `protection.${type}`),
      "parry",
      "dodge",
      "weight",
      this.isGoods && "price",
      select("covers", CHOICES.covered),
      "equipped",
      hasEffectsToHide(this.parent) && "secret",
    );
  }

  override get advice(): string | null {
    return protects(this) || this.slot === "shield" || !isOn("armour") ? null : "BLESSURES.Armour.stopsNothing";
  }

  override get rolls(): ItemRoll[] {
    return this.slot === "shield" && this.bearerDefends ? [{ action: "parry", label: "BLESSURES.Action.parry" }] : [];
  }

  override get isGoods(): boolean {
    return this.slot !== "natural";
  }

  override get usualRoll(): { action: "parry"; item?: Item.Implementation } {
    return this.slot === "shield" ? { action: "parry", item: this.parent } : { action: "parry" };
  }

  override get asset(): Armour {
    const { slot, covers, protection, parry, dodge } = this;
    return { kind: "armour", name: this.parent.name, slot, covers, protection, parry, dodge };
  }
}
