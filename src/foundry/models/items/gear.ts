import { LIMBS, type Order } from "../../../rules";
import { oneOfOrNull } from "../fields";
import { itemFields, ItemModel, stockFields } from "./base";

const gearSchema = () => ({ ...itemFields(), ...stockFields(), prosthesis: oneOfOrNull(LIMBS) });

/** Anything else that is carried, prostheses included. */
export class GearModel extends ItemModel<ReturnType<typeof gearSchema>> {
  static override defineSchema(): ReturnType<typeof gearSchema> {
    return gearSchema();
  }

  get order(): Order | null {
    return this.prosthesis && { type: "prosthesis", name: this.parent.name, limb: this.prosthesis };
  }
}
