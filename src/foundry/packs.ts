import { SYSTEM_ID } from "./system";

type Pack = foundry.documents.collections.CompendiumCollection.Any;

/** One of the system's compendia in each language, the viewer's first. Other languages get the English one. */
export function ownPacks(kind: "actors" | "items" | "rules"): Pack[] {
  const languages = game.i18n.lang.startsWith("fr") ? ["fr", "en"] : ["en", "fr"];
  return languages.flatMap((language) => game.packs.get(`${SYSTEM_ID}.${kind}-${language}`) ?? []);
}
