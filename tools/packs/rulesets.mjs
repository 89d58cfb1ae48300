import { join } from "node:path";
import { runnerImport } from "vite";
import { ROOT } from "../lib/paths.mjs";

/** @type {{ module: typeof import("../../src/rules/rulesets/games") }} */
const { module } = await runnerImport(join(ROOT, "src/rules/rulesets/games.ts"), {
  configFile: false,
  logLevel: "warn",
});

/** The engine's default rules. The ready-made NPCs take their figures from these. */
export const { d20: D20 } = module.RULESETS;
