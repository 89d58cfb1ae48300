import { D20, MODES, type Mode } from "../../../rules";
import { integer, modifier, oneOf } from "../fields";
import { PersonModel, personSchema } from "./person";

const npcSchema = () => ({
  ...personSchema(),
  mode: oneOf(MODES, "status"),
  threshold: modifier(D20.roll.threshold),
  /** When unhurt. What is left is counted from the wounds. */
  hitPoints: integer(D20.npc.hitPoints, 1, 100_000),
});

export class NpcModel extends PersonModel {
  static override LOCALIZATION_PREFIXES = [...PersonModel.LOCALIZATION_PREFIXES, "BLESSURES.Npc"];

  static override defineSchema(): ReturnType<typeof npcSchema> {
    return npcSchema();
  }

  declare mode: Mode;
  declare threshold: number;
  declare hitPoints: number;

  protected override get toughness(): { mode: Mode; hitPoints: number } {
    return { mode: this.mode, hitPoints: this.hitPoints };
  }
}
