import { isOneOf, type Mode, MODES } from "../../../rules/ids";
import { D20 } from "../../../rules/rulesets";
import type { Patient } from "../../../rules/state";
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
  static override defineSchema = npcSchema;

  declare mode: Mode;
  declare threshold: number;
  declare hitPoints: number;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.threshold = Math.round(this.threshold);
  }

  override patientOfToken(own: Record<string, unknown>): Patient {
    const { mode, hitPoints } = own;
    return {
      ...super.patientOfToken(own),
      ...(isOneOf(MODES, mode) && { mode }),
      ...(typeof hitPoints === "number" && { hitPoints }),
    };
  }

  protected override get toughness(): { mode: Mode; hitPoints: number } {
    return { mode: this.mode, hitPoints: this.hitPoints };
  }
}

export class CharacterModel extends PersonModel {
  protected override get toughness(): { mode: Mode; hitPoints: number } {
    return { mode: "track", hitPoints: 0 };
  }
}

/** Each key is also listed under `documentTypes` in system.json. */
export const ACTOR_MODELS = { character: CharacterModel, npc: NpcModel };
