import { existsSync } from "node:fs";
import { cp, readdir } from "node:fs/promises";
import { join } from "node:path";
import { replaceFolder } from "../lib/files.mjs";
import { ROOT, SYSTEM_ID } from "../lib/paths.mjs";
import { buildPacks } from "../packs/build.mjs";
import { buildScript, buildStyles } from "./bundle.mjs";
import { buildCredits } from "./credits.mjs";
import { buildIcons, iconsInSources, iconsNamedIn } from "./icons.mjs";
import { buildLanguages } from "./languages.mjs";
import { checkSystemFolder } from "./manifest.mjs";

/**
 * Writes everything but the compendium packs and their icons.
 * @param {string} outDir
 * @param {{ sourcemap?: boolean }} [options]
 */
export async function buildWithoutPacks(outDir, options) {
  await cp(join(ROOT, "system.json"), join(outDir, "system.json"));
  if (existsSync(join(ROOT, "src/api.d.ts"))) await cp(join(ROOT, "src/api.d.ts"), join(outDir, `${SYSTEM_ID}.d.ts`));
  if (existsSync(join(ROOT, "templates")))
    await cp(join(ROOT, "templates"), join(outDir, "templates"), { recursive: true });
  await buildLanguages(join(ROOT, "lang"), join(outDir, "lang"));
  await buildIcons(await iconsInSources(), outDir);
  await buildCredits(outDir);
  await buildStyles(outDir);
  return buildScript(outDir, options);
}

/**
 * Builds the complete system folder. A failed build leaves the previous one as it was.
 * @param {string} target
 * @param {{ sourcemap?: boolean }} [options]
 */
export async function buildSystem(target, options) {
  const present = existsSync(target) ? await readdir(target) : [];
  if (present.length > 0 && !present.includes(`${SYSTEM_ID}.mjs`)) {
    throw new Error(`${target} holds something other than a build, and building would replace it.`);
  }
  return replaceFolder(target, async (outDir) => {
    const script = await buildWithoutPacks(outDir, options);
    const documents = await buildPacks(outDir);
    await buildIcons(iconsNamedIn(JSON.stringify(documents), "packs"), outDir);
    await checkSystemFolder(outDir);
    return script;
  });
}
