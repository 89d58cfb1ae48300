import { BARE_HANDS, NO_AILMENT, type NamedAilment, type Weapon } from "../../../rules";
import { phrase, type Phrase } from "../../../views/phrase";
import { worldAilment } from "../../ailments";
import { amount, flag, modifier } from "../fields";
import { damageFields, namedAilmentFields, penetrationFields } from "../parts";
import { itemFields, ItemModel, type AilmentLink, type ItemRoll, type SheetField } from "./base";
import { damageFacts, damageSheetFields, listFacts, listFields, weightFact } from "./describe";

const weaponSchema = () => ({
  ...itemFields(),
  ...damageFields(),
  ...penetrationFields(),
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
  static readonly ICON = "systems/blessures/icons/broadsword.svg";

  static override defineSchema(): ReturnType<typeof weaponSchema> {
    return weaponSchema();
  }

  /** The ailment on the blade as the world defines it now, else as it was when the weapon was coated. */
  get coating(): NamedAilment | null {
    const { poison } = this._source;
    return poison.ailment.key ? (worldAilment(poison.ailment.key) ?? poison) : null;
  }

  override get facts(): Phrase[] {
    const { ranged, twoHanded, coating } = this;
    return listFacts(
      ...damageFacts(this),
      this.penetration > 0 && phrase("BLESSURES.Armour.penetration", { value: this.penetration }),
      ranged && phrase("BLESSURES.Item.FIELDS.ranged.label"),
      twoHanded && phrase("BLESSURES.Item.FIELDS.twoHanded.label"),
      coating &&
        phrase("BLESSURES.Items.poisoned", {
          name: coating.name,
          threshold: coating.ailment.threshold,
          severity: phrase(`BLESSURES.Degree.${coating.ailment.severity}`),
        }),
      weightFact(this.weight),
    );
  }

  override get sheetFields(): SheetField[] {
    return listFields(
      "attack",
      !this.ranged && "parry",
      "penetration",
      "weight",
      ...damageSheetFields(this),
      "ranged",
      "twoHanded",
      "equipped",
    );
  }

  override get load(): number {
    return this.weight;
  }

  override get worn(): boolean {
    return this.equipped;
  }

  override get rolls(): ItemRoll[] {
    const attack: ItemRoll = { action: "attack", label: "BLESSURES.Action.attack" };
    return this.ranged || !this.bearerDefends
      ? [attack]
      : [attack, { action: "parry", label: "BLESSURES.Action.parry" }];
  }

  override get ailmentLink(): AilmentLink {
    return { kind: "poison", key: this.poison.ailment.key, name: this.coating?.name ?? "" };
  }

  override linkingTo(named: NamedAilment | null): object {
    return { poison: { effects: [], ...(named ?? { name: "", ailment: { ...NO_AILMENT } }) } };
  }

  override get asset(): Weapon {
    const { name } = this.parent;
    const { attack, parry, ranged, twoHanded, damageType, origin, needsRitual, penetration } = this;
    const harm = { ...BARE_HANDS, source: name, damageType, origin, needsRitual, penetration, poison: this.coating };
    return { kind: "weapon", name, attack, parry, ranged, twoHanded, harm };
  }
}
