/** Builds the system as a later version would be: format 2, with a step that would show if it ran twice. */
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import { DIST, ROOT } from "../../tools/lib/paths.mjs";

const sampleSteps = `
  const tenfold = (record, key) => (key in record ? { ...record, [key]: record[key] * 10 } : record);
  export const STEPS = [{
    format: 2,
    Actor(system) {
      globalThis.duringStep?.(system);
      return system.movement ? { ...system, movement: tenfold(system.movement, "walk") } : system;
    },
    Item: (system) => tenfold(system, "quantity"),
  }];`;

const REPLACED = { "migrations/format.ts": "export const DATA_FORMAT = 2;", "migrations/steps.ts": sampleSteps };

export async function buildFormat2(outDir) {
  await cp(DIST, outDir, { recursive: true });
  await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: "warn",
    plugins: [
      { name: "sample", enforce: "pre", load: (id) => Object.entries(REPLACED).find(([end]) => id.endsWith(end))?.[1] },
    ],
    build: {
      outDir,
      emptyOutDir: false,
      minify: false,
      lib: { entry: join(ROOT, "src/main.ts"), formats: ["es"] },
      rolldownOptions: { output: { entryFileNames: "blessures.mjs", codeSplitting: false } },
    },
  });
}
