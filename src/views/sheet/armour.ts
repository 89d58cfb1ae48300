import { isCovered, PROTECTION_TYPES, ROLES, type Armour } from "../../rules";
import { phrase, type Phrase } from "../phrase";

/** Where a piece protects and how well, in a few words. */
export function protectionFacts({ covers, protection }: Pick<Armour, "covers" | "protection">): Phrase[] {
  const parts = covers.map((role) => phrase(`BLESSURES.Armour.part.${role}`));
  const figures = PROTECTION_TYPES.filter((type) => protection[type] > 0).map((type) =>
    phrase(`BLESSURES.Armour.against.${type}`, { value: protection[type] }),
  );
  // A list would give wings and a tail to a creature that has neither.
  const isWhole = ROLES.every((role) => isCovered(role, { covers }));
  return [isWhole ? phrase("BLESSURES.Armour.coversAll") : phrase("BLESSURES.Armour.covers", { parts }), ...figures];
}
