import { join } from "node:path";
import { runnerImport } from "vite";
import { ROOT } from "../lib/paths.mjs";

/** @type {{ module: typeof import("../../src/rules/rulesets") }} */
const { module } = await runnerImport(join(ROOT, "src/rules/rulesets/index.ts"), {
  configFile: false,
  logLevel: "warn",
});

/** The engine's own rulesets. The compendia quote these figures instead of repeating them. */
export const { d20: D20, "2d5": TWO_D5 } = module.RULESETS;
