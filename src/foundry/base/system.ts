export const SYSTEM_ID = "blessures";

export const templatePath = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;

/** A module's own document types have its id and a dot in front. They are its own business. */
export const isOurs = ({ type }: { type: string }): boolean => !type.includes(".");

export type Holder = Actor.Implementation | Item.Implementation;
export type Pack = foundry.documents.collections.CompendiumCollection.Any;

/** One of the system's compendia in each language, the viewer's first. Other languages get the English one. */
export function ownPacks(kind: "actors" | "adventure" | "items" | "rules"): Pack[] {
  const languages = game.i18n.lang.startsWith("fr") ? ["fr", "en"] : ["en", "fr"];
  return languages.flatMap((language) => game.packs.get(`${SYSTEM_ID}.${kind}-${language}`) ?? []);
}

/** Foundry throws for a malformed uuid, and for that of a token's own actor once the token has been linked. */
export function documentAt(uuid: string): unknown {
  try {
    return foundry.utils.fromUuidSync(uuid, { strict: false });
  } catch {
    return null;
  }
}
