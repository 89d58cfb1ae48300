import type { Armour } from "../../../rules";
import type { Phrase } from "../../../views/phrase";
import { amount, flag, modifier } from "../fields";
import { itemFields, ItemModel, type SheetField } from "./base";
import { bonusFact, listFacts, listFields, weightFact } from "./describe";

const armourSchema = () => ({
  ...itemFields(),
  parry: modifier(),
  dodge: modifier(),
  equipped: flag(true),
  weight: amount(),
});

/** While worn, it adds to each defence. */
export class ArmourModel extends ItemModel<ReturnType<typeof armourSchema>> {
  static readonly ICON = "systems/blessures/icons/breastplate.svg";

  static override defineSchema(): ReturnType<typeof armourSchema> {
    return armourSchema();
  }

  override get facts(): Phrase[] {
    return listFacts(
      this.bearerDefends && bonusFact("BLESSURES.Action.parry", this.parry),
      this.bearerDefends && bonusFact("BLESSURES.Action.dodge", this.dodge),
      weightFact(this.weight),
    );
  }

  override get sheetFields(): SheetField[] {
    return listFields("parry", "dodge", "weight", "equipped");
  }

  override get load(): number {
    return this.weight;
  }

  override get worn(): boolean {
    return this.equipped;
  }

  override get usualRoll(): { action: "parry" } {
    return { action: "parry" };
  }

  override get asset(): Armour {
    return { kind: "armour", name: this.parent.name, parry: this.parry, dodge: this.dodge };
  }
}
