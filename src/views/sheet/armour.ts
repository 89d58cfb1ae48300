import { isCovered, type Layer } from "../../rules/armour";
import type { Harm } from "../../rules/changes";
import type { Armour } from "../../rules/fight";
import { isOneOf, PROTECTION_TYPES, ROLES } from "../../rules/ids";
import { type Phrase, phrase, signed } from "../phrase";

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

/** What would stand between a blow and the body, each by name. Null if nothing would. */
export function protectionPhrase(layers: Layer[], { damageType, ignoreArmour }: Harm): Phrase | null {
  const type = isOneOf(PROTECTION_TYPES, damageType) ? damageType : "other";
  const names = layers.flatMap(({ name, protection }) =>
    protection[type] && !ignoreArmour ? phrase("BLESSURES.Sheet.term", { name, value: signed(protection[type]) }) : [],
  );
  return names.length > 0 ? phrase("BLESSURES.Armour.counted", { names }) : null;
}
