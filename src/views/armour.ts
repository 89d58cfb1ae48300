import { type Cover, isCovered } from "../rules/armour";
import { isOneOf, PROTECTION_TYPES, ROLES } from "../rules/ids";
import type { Armour } from "../rules/reading";
import type { Ruleset } from "../rules/ruleset";
import type { Harm, Layer } from "../rules/state";
import { type Phrase, phrase, termPhrase } from "./phrase";

const against = (type: keyof Cover["protection"], protection: Cover["protection"]): Phrase =>
  phrase(`BLESSURES.Armour.against.${type}`, { value: protection[type] });

/** Where a piece protects and how well, in a few words. */
export function protectionFacts({ covers, protection }: Pick<Armour, "covers" | "protection">): Phrase[] {
  const parts = covers.map((role) => phrase(`BLESSURES.Armour.part.${role}`));
  const figures = PROTECTION_TYPES.filter((type) => protection[type] > 0).map((type) => against(type, protection));
  // A list would give wings and a tail to a creature that has neither.
  const isWhole = ROLES.every((role) => isCovered(role, { covers }));
  return [isWhole ? phrase("BLESSURES.Armour.coversAll") : phrase("BLESSURES.Armour.covers", { parts }), ...figures];
}

/** What would stand between a blow and the body, each by name. Null if nothing would. */
export function protectionPhrase(layers: Layer[], { damageType, ignoreArmour }: Harm): Phrase | null {
  const type = isOneOf(PROTECTION_TYPES, damageType) ? damageType : "other";
  const names = layers.flatMap(({ name, protection }) =>
    protection[type] && !ignoreArmour ? termPhrase(name, protection[type]) : [],
  );
  return names.length > 0 ? phrase("BLESSURES.Armour.counted", { names }) : null;
}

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
  const figures = PROTECTION_TYPES.map((type) => against(type, protection));
  return {
    weight: best >= HEAVY ? "heavy" : best >= MEDIUM ? "medium" : "light",
    description: phrase("BLESSURES.Body.cover", { names, figures }),
  };
}
