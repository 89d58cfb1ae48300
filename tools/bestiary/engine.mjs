import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildRules } from "../build/bundle.mjs";
import { inTempFolder } from "../lib/files.mjs";

/**
 * The rules as one bundle, which plays fights several times faster than Vite's module runner does.
 * @type {typeof import("./rules.mjs")}
 */
export const RULES = await inTempFolder(async (folder) => {
  await buildRules(folder, "rules.mjs");
  return import(pathToFileURL(join(folder, "rules.mjs")).href);
});
