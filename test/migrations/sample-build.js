/** Builds the system as its next version would be, with a step that would show if it ran twice. */
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import { DATA_FORMAT } from "../../src/migrations/format";
import { DIST, ROOT } from "../../tools/lib/paths.mjs";

export const NEXT_FORMAT = DATA_FORMAT + 1;

/** `movement.stroll` stands for a field that the schema has lost: it becomes `movement.walk`, ten times larger. */
const SAMPLE_STEP = `
  MIGRATIONS.push({
    format: ${NEXT_FORMAT},
    Actor(system) {
      globalThis.duringStep?.(system);
      const { stroll, ...movement } = system.movement ?? {};
      if (stroll) movement.walk = stroll * 10;
      if (movement.run) movement.run *= 10;
      return system.movement ? { ...system, movement } : system;
    },
    Item: (system) => (system.quantity ? { ...system, quantity: system.quantity * 10 } : system),
    ChatMessage: ({ topic, ...system }) => (topic ? { ...system, subject: topic } : system),
  });`;

function nextVersion(code, id) {
  if (id.endsWith("migrations/format.ts")) return `export const DATA_FORMAT = ${NEXT_FORMAT};`;
  return id.endsWith("migrations/documents.ts") ? code + SAMPLE_STEP : null;
}

export async function buildNextFormat(outDir) {
  await cp(DIST, outDir, { recursive: true });
  await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: "warn",
    plugins: [{ name: "next version", enforce: "pre", transform: nextVersion }],
    build: {
      outDir,
      emptyOutDir: false,
      minify: false,
      lib: { entry: join(ROOT, "src/main.ts"), formats: ["es"] },
      rolldownOptions: { output: { entryFileNames: "blessures.mjs", codeSplitting: false } },
    },
  });
}
