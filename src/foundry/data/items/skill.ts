import type { Test } from "../../../rules/asks";
import { CRAFTS } from "../../../rules/fight";
import { ACTIONS, type Rating } from "../../../rules/ids";
import { presentRating } from "../../../rules/ratings";
import type { Skill } from "../../../rules/reading";
import { type Phrase, phrase, ratingName } from "../../../views/phrase";
import { CHOICES, ratingChoices } from "../../../views/sheet/choices";
import { activeRules } from "../../base/settings";
import { modifier, oneOf, oneOfOrNull, textOrNull } from "../fields";
import { itemFields, ItemModel, type ItemRoll, type SheetField } from "./base";
import { listFacts, listFields, select } from "./describe";

const CRAFT_NAMES = Object.fromEntries(CRAFTS.map((id) => [id, `BLESSURES.Surgeon.craft.${id}`]));

const skillSchema = () => ({
  ...itemFields(),
  action: oneOf(ACTIONS, "physical"),
  rating: textOrNull(),
  bonus: modifier(1),
  craft: oneOfOrNull(CRAFTS),
});

/** The action says which wounds hinder it. With no rating of its own, it uses that action's. */
export class SkillModel extends ItemModel<ReturnType<typeof skillSchema>> {
  static readonly ICON = "systems/blessures/icons/skill/skills.svg";
  static override defineSchema = skillSchema;

  /** Its own may have been removed from the rules since. */
  get presentRating(): Rating | null {
    return (this.rating && presentRating(this.rating, activeRules())) || null;
  }

  override get facts(): Phrase[] {
    return listFacts(
      phrase(`BLESSURES.Action.${this.action}`),
      this.presentRating !== null && ratingName(this.presentRating),
    );
  }

  override get sheetFields(): SheetField[] {
    return listFields(
      select("action", CHOICES.action),
      select("rating", ratingChoices(activeRules(), this.rating), "BLESSURES.ItemSheet.usualRating"),
      "bonus",
      select("craft", CRAFT_NAMES, "BLESSURES.Surgeon.craft.none"),
    );
  }

  override get rolls(): ItemRoll[] {
    return [{ action: this.action, label: "BLESSURES.Items.roll" }];
  }

  /** What it takes to ask several actors for it. */
  get test(): Test {
    return { actions: [this.action], rating: this.presentRating, skill: this.parent.name };
  }

  override get asset(): Skill {
    return { kind: "skill", name: this.parent.name, rating: this.rating, bonus: this.bonus };
  }
}
