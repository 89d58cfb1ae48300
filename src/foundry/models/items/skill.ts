import { ACTIONS, RATINGS } from "../../../rules";
import { modifier, oneOf, oneOfOrNull } from "../fields";
import { itemFields, ItemModel } from "./base";

const skillSchema = () => ({
  ...itemFields(),
  action: oneOf(ACTIONS, "physical"),
  rating: oneOfOrNull(RATINGS),
  bonus: modifier(1),
});

/** The action says which wounds hinder it. With no rating of its own, it uses that action's. */
export class SkillModel extends ItemModel<ReturnType<typeof skillSchema>> {
  static override defineSchema(): ReturnType<typeof skillSchema> {
    return skillSchema();
  }
}
