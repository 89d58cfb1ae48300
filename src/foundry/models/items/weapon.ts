import { BARE_HANDS, type Harm } from "../../../rules";
import { amount, flag, modifier } from "../fields";
import { damageFields, namedAilmentFields } from "../parts";
import { itemFields, ItemModel } from "./base";

const weaponSchema = () => ({
  ...itemFields(),
  ...damageFields(),
  attack: modifier(),
  parry: modifier(),
  ranged: flag(),
  twoHanded: flag(),
  equipped: flag(true),
  weight: amount(),
  /** A copy of the ailment on its blade; its key is blank when there is none. */
  poison: new foundry.data.fields.SchemaField(namedAilmentFields()),
});

export class WeaponModel extends ItemModel<ReturnType<typeof weaponSchema>> {
  static override defineSchema(): ReturnType<typeof weaponSchema> {
    return weaponSchema();
  }

  get harm(): Harm {
    const { damageType, origin, needsRitual, poison } = this.toObject();
    return {
      ...BARE_HANDS,
      source: this.parent.name,
      damageType,
      origin,
      needsRitual,
      poison: poison.ailment.key ? poison : null,
    };
  }
}
