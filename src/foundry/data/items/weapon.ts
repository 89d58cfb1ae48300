import { AMMUNITION, type Ammunition } from "../../../rules/goods";
import { STRIKING_MANOEUVRES } from "../../../rules/ids";
import type { Weapon } from "../../../rules/reading";
import { canBeSecret, type NamedAilment } from "../../../rules/state";
import { type Phrase, phrase } from "../../../views/phrase";
import { CHOICES } from "../../../views/sheet/choices";
import { isOn } from "../../base/settings";
import { amount, flag, modifier, oneOfOrNull, texts } from "../fields";
import { armamentFields, damageFields, namedAilmentFields, penetrationFields } from "../shared-fields";
import { type AilmentLink, goodsFields, itemFields, ItemModel, type ItemRoll, type SheetField } from "./base";
import {
  armamentFacts,
  armamentOf,
  armamentSheetFields,
  damageFacts,
  damageSheetFields,
  harmOf,
  hasEffectsToHide,
  listFacts,
  listFields,
  select,
  weightFact,
} from "./describe";
import { isKeptFromReader, latestOf, storedCopyOf } from "./known-ailments";

const weaponSchema = () => ({
  ...itemFields(),
  ...goodsFields(),
  ...damageFields(),
  ...penetrationFields(),
  ...armamentFields(),
  /** What its blows are made for, if not a wound: a web holds. */
  manoeuvre: oneOfOrNull(STRIKING_MANOEUVRES),
  /** The cards that have knocked it out of its bearer's hand. */
  droppedBy: texts(),
  attack: modifier(),
  parry: modifier(),
  ranged: flag(),
  /** What it shoots, if it is ranged. Null needs nothing. */
  ammunition: oneOfOrNull(AMMUNITION),
  natural: flag(),
  twoHanded: flag(),
  equipped: flag(true),
  weight: amount(),
  /** A copy of the ailment on its blade; its key is blank when there is none. */
  poison: new foundry.data.fields.SchemaField(namedAilmentFields()),
});

export class WeaponModel extends ItemModel<ReturnType<typeof weaponSchema>> {
  static readonly ICON = "systems/blessures/icons/weapon/broadsword.svg";
  static override defineSchema = weaponSchema;

  /** The ailment on the blade as the world defines it now, else as it was when the weapon was coated. */
  get coating(): NamedAilment | null {
    return latestOf(this._source.poison);
  }

  /** A blade that is looted or handed over shows nothing of a secret poison, unless its bearer knows it. */
  private get knownCoating(): NamedAilment | null {
    const { coating } = this;
    return coating && isKeptFromReader(coating.ailment, this.parent.actor) ? null : coating;
  }

  /** What its bearer has left to shoot. Undefined if it needs nothing. */
  get quiver(): Weapon["ammunition"] {
    return this.ranged && this.ammunition && isOn("belongings")
      ? ammunitionFor(this.ammunition, this.parent.actor)
      : undefined;
  }

  override get facts(): Phrase[] {
    const { ranged, twoHanded, knownCoating: coating, ammunition } = this;
    const quiver = this.parent.actor && this.quiver;
    return listFacts(
      ...(this.manoeuvre && isOn("manoeuvres") ? [phrase(`BLESSURES.Manoeuvre.${this.manoeuvre}`)] : damageFacts(this)),
      ...armamentFacts(this),
      this.penetration > 0 && isOn("armour") && phrase("BLESSURES.Armour.penetration", { value: this.penetration }),
      ranged && !armamentOf(this).range && phrase("BLESSURES.Item.FIELDS.ranged.label"),
      quiver && ammunition
        ? phrase("BLESSURES.Ammunition.left", {
            name: phrase(`BLESSURES.Ammunition.kind.${ammunition}`),
            left: quiver.left,
          })
        : null,
      twoHanded && phrase("BLESSURES.Item.FIELDS.twoHanded.label"),
      coating &&
        phrase(coating.ailment.origin === "disease" ? "BLESSURES.Items.infectious" : "BLESSURES.Items.poisoned", {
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
      ...armamentSheetFields(this),
      "penetration",
      "weight",
      isOn("manoeuvres") && this.natural && select("manoeuvre", CHOICES.manoeuvre, "BLESSURES.ItemSheet.no"),
      this.isGoods && "price",
      ...damageSheetFields(this),
      !canBeSecret(this.origin) && hasEffectsToHide(this.parent) && "secret",
      this.ranged && select("ammunition", CHOICES.ammunition, "BLESSURES.ItemSheet.no"),
      "ranged",
      "twoHanded",
      "equipped",
      "natural",
    );
  }

  override get isGoods(): boolean {
    return !this.natural;
  }

  override get rolls(): ItemRoll[] {
    const attack: ItemRoll = { action: "attack", label: "BLESSURES.Action.attack" };
    return this.ranged || !this.bearerDefends
      ? [attack]
      : [attack, { action: "parry", label: "BLESSURES.Action.parry" }];
  }

  override get ailmentLink(): AilmentLink {
    return { kind: "poison", key: this.knownCoating?.ailment.key ?? "", name: this.knownCoating?.name ?? "" };
  }

  override linkingTo(named: NamedAilment | null): object {
    return { poison: storedCopyOf(named) };
  }

  override get asset(): Weapon {
    const { name } = this.parent;
    const { natural, attack, parry, ranged, twoHanded, penetration, manoeuvre, quiver: ammunition } = this;
    const harm = { ...harmOf(this), penetration, poison: this.coating, ...(manoeuvre && { manoeuvre }) };
    return { kind: "weapon", ...armamentOf(this), natural, name, attack, parry, ranged, twoHanded, harm, ammunition };
  }
}

/** The stack that a weapon draws from: the first of its kind that is not empty. */
function ammunitionFor(kind: Ammunition, bearer: Actor.Implementation | null): Weapon["ammunition"] {
  const items: Item.Implementation[] = bearer?.items.contents ?? [];
  const stacks = items.flatMap((item) =>
    item.isOfType("gear") && item.system.ammunition === kind && item.system.quantity > 0 ? [item] : [],
  );
  return { stack: stacks[0]?.uuid ?? "", left: stacks.reduce((total, { system }) => total + system.quantity, 0) };
}
