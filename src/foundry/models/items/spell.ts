import { BARE_HANDS, SPELL_KINDS, type Harm } from "../../../rules";
import { flag, modifier, oneOf } from "../fields";
import { damageFields } from "../parts";
import { itemFields, ItemModel } from "./base";

const spellSchema = () => ({
  ...itemFields(),
  ...damageFields(),
  kind: oneOf(SPELL_KINDS, "utility"),
  gestures: flag(true),
  bonus: modifier(),
});

export class SpellModel extends ItemModel<ReturnType<typeof spellSchema>> {
  static override defineSchema(): ReturnType<typeof spellSchema> {
    return spellSchema();
  }

  get harm(): Harm {
    const { damageType, origin, needsRitual } = this;
    return { ...BARE_HANDS, source: this.parent.name, damageType, origin, needsRitual };
  }
}
