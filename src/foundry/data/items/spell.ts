import { SPELL_KINDS } from "../../../rules/ids";
import type { Spell } from "../../../rules/reading";
import type { CarriedEffect } from "../../../rules/state";
import { type Phrase, phrase } from "../../../views/phrase";
import { CHOICES } from "../../../views/sheet/choices";
import { isOn } from "../../base/settings";
import { carriedBy } from "../effects/carried";
import { flag, modifier, oneOf } from "../fields";
import { armamentFields, damageFields } from "../shared-fields";
import { itemFields, ItemModel, type ItemRoll, type SheetField } from "./base";
import {
  armamentFacts,
  armamentOf,
  armamentSheetFields,
  damageFacts,
  damageSheetFields,
  harmOf,
  listFacts,
  listFields,
  select,
} from "./describe";

const spellSchema = () => ({
  ...itemFields(),
  ...damageFields(),
  ...armamentFields(),
  kind: oneOf(SPELL_KINDS, "utility"),
  gestures: flag(true),
  area: flag(),
  bonus: modifier(),
});

export class SpellModel extends ItemModel<ReturnType<typeof spellSchema>> {
  static readonly ICON = "systems/blessures/icons/spell/magic-swirl.svg";
  static override defineSchema = spellSchema;

  override get facts(): Phrase[] {
    return listFacts(
      phrase(`BLESSURES.ItemSheet.spellKind.${this.kind}`),
      ...(this.kind === "attack" ? damageFacts(this) : []),
      this.kind === "attack" && this.area && phrase("BLESSURES.Hazard.area"),
      ...armamentFacts(this),
      this.gestures && phrase("BLESSURES.Items.gestures"),
    );
  }

  override get sheetFields(): SheetField[] {
    return listFields(
      select("kind", CHOICES.spellKind),
      !this.heals && "bonus",
      ...(this.heals ? [] : armamentSheetFields(this, this.kind === "attack")),
      ...(this.kind === "attack" ? damageSheetFields(this) : []),
      this.kind === "attack" && "area",
      "gestures",
    );
  }

  override get rolls(): ItemRoll[] {
    return [{ action: "cast", label: "BLESSURES.Items.cast" }];
  }

  override get heals(): boolean {
    return this.kind === "healing";
  }

  override get gives(): CarriedEffect[] {
    return carriedBy(this.parent);
  }

  override get asset(): Spell {
    const { bonus, gestures, gives } = this;
    const spell = { kind: "spell", ...armamentOf(this), name: this.parent.name, bonus, gestures } as const;
    if (this.kind !== "attack") return { ...spell, harm: null, gives };
    const extras = { ...(gives.length > 0 && { effects: gives }), ...(this.area && isOn("checks") && { area: true }) };
    return { ...spell, harm: { ...harmOf(this), ...extras } };
  }
}
