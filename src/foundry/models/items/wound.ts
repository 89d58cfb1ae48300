import { BODY_PARTS, SEVERITIES } from "../../../rules";
import { oneOf, oneOfOrNull } from "../fields";
import { damageFields } from "../parts";
import { itemFields, ItemModel } from "./base";

const woundSchema = () => ({
  ...itemFields(),
  ...damageFields(),
  severity: oneOf(SEVERITIES, "light"),
  location: oneOfOrNull(BODY_PARTS),
});

/** A ready-made wound. Dropping it on someone inflicts it; with no location, one is rolled. */
export class WoundItemModel extends ItemModel<ReturnType<typeof woundSchema>> {
  static override defineSchema(): ReturnType<typeof woundSchema> {
    return woundSchema();
  }
}
