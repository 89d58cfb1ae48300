import type { NamedAilment } from "../../../rules";
import { ailmentFields } from "../parts";
import { itemFields, ItemModel } from "./base";

const ailmentSchema = () => ({ ...itemFields(), ...ailmentFields() });

/** A disease or a poison. An actor who holds the item knows the ailment; catching it is a wound. */
export class AilmentModel extends ItemModel<ReturnType<typeof ailmentSchema>> {
  static override defineSchema(): ReturnType<typeof ailmentSchema> {
    return ailmentSchema();
  }

  get named(): NamedAilment {
    const { origin, threshold, severity, ceiling, worsenHours, passDays, method } = this;
    const key = this.key || (this.parent.id ?? "");
    return {
      name: this.parent.name,
      ailment: { key, origin, threshold, severity, ceiling, worsenHours, passDays, method },
    };
  }
}
