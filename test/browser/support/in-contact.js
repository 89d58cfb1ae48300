import { readFileSync } from "node:fs";

/** The sample world once the fight has closed: Konrad touches every foe, and Brune stands back with her bow. */
export const IN_CONTACT = JSON.parse(readFileSync(new URL("../../fixtures/table.json", import.meta.url), "utf8"));
