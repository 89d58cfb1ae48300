import { fallOf, type Peril, testOf } from "../../../rules/asks";
import { ACTIONS, ROLES } from "../../../rules/ids";
import type { CarriedEffect, NamedAilment } from "../../../rules/state";
import { testName } from "../../../views/chat/ask-card";
import { BOUNDS } from "../../../views/numbers";
import { type Phrase, phrase } from "../../../views/phrase";
import { CHOICES } from "../../../views/sheet/choices";
import { activeRules } from "../../base/settings";
import { carriedBy } from "../effects/carried";
import { flag, integer, modifier, oneOf } from "../fields";
import { damageFields, namedAilmentFields, penetrationFields } from "../shared-fields";
import { type AilmentLink, itemFields, ItemModel, type SheetField } from "./base";
import { damageFacts, damageSheetFields, harmOf, listFacts, listFields, select } from "./describe";
import { latestOf, storedCopyOf } from "./known-ailments";

const { ArrayField, SchemaField } = foundry.data.fields;

const hazardSchema = () => ({
  ...itemFields(),
  ...damageFields(),
  ...penetrationFields(),
  threshold: modifier(11),
  /** Above 0 it is a fall, whose height sets its threshold. */
  metres: integer(0, 0, BOUNDS.metres.max),
  defences: new ArrayField(oneOf(ACTIONS, "dodge"), { initial: () => ["dodge" as const] }),
  /** With none, it reaches every part. */
  reaches: new ArrayField(oneOf(ROLES, "chest")),
  wounds: flag(true),
  ignoreArmour: flag(),
  /** A copy of the ailment that it carries; its key is blank when there is none. */
  poison: new SchemaField(namedAilmentFields()),
});

/** A danger of the world, such as a trap or a fire. Dropping it on someone asks them for a roll. */
export class HazardModel extends ItemModel<ReturnType<typeof hazardSchema>> {
  static readonly ICON = "systems/blessures/icons/hazard/wolf-trap.svg";
  static override LOCALIZATION_PREFIXES = ["BLESSURES.Item", "BLESSURES.HazardItem"];
  static override defineSchema = hazardSchema;

  /** As the world defines it now, else as it was when it was dropped on the hazard. */
  get carried(): NamedAilment | null {
    return latestOf(this._source.poison);
  }

  override get peril(): Peril {
    const { metres, threshold, defences, wounds, penetration, ignoreArmour } = this;
    const extras = { poison: this.carried, reaches: [...this.reaches], effects: this.gives };
    if (metres > 0) {
      const fall = fallOf(metres, this.parent.name, activeRules());
      return { ...fall, hazard: { wounds: true, harm: { ...fall.hazard.harm, ...extras } } };
    }
    const harm = { ...harmOf(this), ...extras, penetration, ignoreArmour };
    return { threshold, test: defences.length > 0 ? testOf(...defences) : testOf("dodge"), hazard: { harm, wounds } };
  }

  override get facts(): Phrase[] {
    const { test, threshold, hazard } = this.peril;
    const { harm, wounds } = hazard;
    return listFacts(
      phrase("BLESSURES.Link.against", { roll: testName(test), threshold }),
      ...(wounds ? damageFacts(harm) : []),
      wounds && harm.ignoreArmour && phrase("BLESSURES.Hazard.ignoresArmour"),
      harm.poison && phrase("BLESSURES.ItemSheet.linked.carries", { name: harm.poison.name }),
    );
  }

  override get advice(): string | null {
    const { metres, defences, wounds, carried, gives } = this;
    if (metres > 0) return null;
    if (defences.length === 0) return "BLESSURES.Hazard.noDefence";
    return wounds || carried || gives.length > 0 ? null : "BLESSURES.Hazard.harmless";
  }

  override get sheetFields(): SheetField[] {
    const reaches = select("reaches", CHOICES.covered);
    if (this.metres > 0) return listFields("metres", reaches);
    const blow = this.wounds ? listFields(...damageSheetFields(this), "penetration", reaches, "ignoreArmour") : [];
    return listFields("threshold", "metres", select("defences", CHOICES.defence), "wounds", ...blow);
  }

  override get gives(): CarriedEffect[] {
    return carriedBy(this.parent);
  }

  override get ailmentLink(): AilmentLink {
    return { kind: "carries", key: this.poison.ailment.key, name: this.carried?.name ?? "" };
  }

  override linkingTo(named: NamedAilment | null): object {
    return { poison: storedCopyOf(named) };
  }
}
