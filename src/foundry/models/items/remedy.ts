import { REMEDY_KINDS, type Order } from "../../../rules";
import { integer, oneOf, text } from "../fields";
import { itemFields, ItemModel, stockFields } from "./base";

const remedySchema = () => ({
  ...itemFields(),
  ...stockFields(),
  kind: oneOf(REMEDY_KINDS, "manaPotion"),
  steps: integer(1, 1, 5),
  cures: text(),
});

/** A mana potion heals `steps` of exhaustion. An antidote treats the ailment whose key it `cures`. */
export class RemedyModel extends ItemModel<ReturnType<typeof remedySchema>> {
  static override defineSchema(): ReturnType<typeof remedySchema> {
    return remedySchema();
  }

  get order(): Order {
    const { name } = this.parent;
    return this.kind === "antidote"
      ? { type: "antidote", name, cures: this.cures }
      : { type: "manaPotion", name, steps: this.steps };
  }
}
