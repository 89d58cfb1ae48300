import { REMEDY_KINDS } from "../../../rules/ids";
import type { CarriedEffect, NamedAilment, Order } from "../../../rules/state";
import { counted, type Phrase, phrase } from "../../../views/phrase";
import { CHOICES } from "../../../views/sheet/choices";
import { t } from "../../base/i18n";
import { carriedBy } from "../effects/carried";
import { integer, oneOf, text } from "../fields";
import { type AilmentLink, goodsFields, itemFields, ItemModel, type SheetField, stockFields } from "./base";
import { listFacts, listFields, select, weightFact } from "./describe";
import { isSecretAilment } from "./known-ailments";

const remedySchema = () => ({
  ...itemFields(),
  ...goodsFields(),
  ...stockFields(),
  kind: oneOf(REMEDY_KINDS, "manaPotion"),
  steps: integer(1, 1, 5),
  cures: text(),
});

/** A mana potion heals `steps` of exhaustion. An antidote treats the ailment whose key it `cures`. A tonic only gives its effects. */
export class RemedyModel extends ItemModel<ReturnType<typeof remedySchema>> {
  static readonly ICON = "systems/blessures/icons/remedy/round-potion.svg";
  static override defineSchema = remedySchema;

  override get facts(): Phrase[] {
    return listFacts(
      phrase(`BLESSURES.ItemSheet.remedyKind.${this.kind}`),
      this.kind === "manaPotion" && counted("BLESSURES.Items.steps", this.steps),
      weightFact(this.weight),
    );
  }

  override get sheetFields(): SheetField[] {
    return listFields(
      select("kind", CHOICES.remedyKind),
      this.kind === "manaPotion" && "steps",
      "quantity",
      "weight",
      "price",
    );
  }

  /** Its own name may hold that of its ailment. */
  override get publicName(): string {
    return this.kind === "antidote" && isSecretAilment(this.cures) ? t("TYPES.Item.remedy") : super.publicName;
  }

  override get isDose(): boolean {
    return true;
  }

  override get ailmentLink(): AilmentLink | null {
    return this.kind === "antidote" ? { kind: "cures", key: this.cures, name: "" } : null;
  }

  override linkingTo(named: NamedAilment | null): object {
    return { kind: "antidote", cures: named?.ailment.key ?? "" };
  }

  override get gives(): CarriedEffect[] {
    return carriedBy(this.parent);
  }

  override get order(): Order | null {
    if (this.kind === "tonic") return null;
    const name = this.publicName;
    return this.kind === "antidote"
      ? { type: "antidote", name, cures: this.cures }
      : { type: "manaPotion", name, steps: this.steps };
  }
}
