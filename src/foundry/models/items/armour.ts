import { amount, flag, modifier } from "../fields";
import { itemFields, ItemModel } from "./base";

const armourSchema = () => ({
  ...itemFields(),
  parry: modifier(),
  dodge: modifier(),
  equipped: flag(true),
  weight: amount(),
});

/** While worn, it adds to each defence. */
export class ArmourModel extends ItemModel<ReturnType<typeof armourSchema>> {
  static override defineSchema(): ReturnType<typeof armourSchema> {
    return armourSchema();
  }
}
