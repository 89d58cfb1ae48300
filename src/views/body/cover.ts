import type { Cover } from "../../rules/armour";
import { PROTECTION_TYPES } from "../../rules/ids";
import type { Ruleset } from "../../rules/ruleset";
import { type Phrase, phrase } from "../phrase";

export interface CoverView {
  /** Picks the border that is drawn inside the part. */
  weight: "light" | "medium" | "heavy";
  description: Phrase;
}

/** The least protection of each weight, in points of the d20. */
const MEDIUM = 3;
const HEAVY = 5;

/** A part is drawn by its best protection, and its description gives them all. */
export function coverView({ names, protection }: Cover, { roll }: Ruleset): CoverView {
  const best = Math.max(...Object.values(protection)) * (roll.under ? roll.thresholdStep : 1);
  const figures = PROTECTION_TYPES.map((type) =>
    phrase(`BLESSURES.Armour.against.${type}`, { value: protection[type] }),
  );
  return {
    weight: best >= HEAVY ? "heavy" : best >= MEDIUM ? "medium" : "light",
    description: phrase("BLESSURES.Body.cover", { names, figures }),
  };
}
