import type { Mode } from "../../../rules";
import { PersonModel } from "./person";

export class CharacterModel extends PersonModel {
  protected override get toughness(): { mode: Mode; hitPoints: number } {
    return { mode: "track", hitPoints: 0 };
  }
}
