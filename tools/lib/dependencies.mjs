import { join } from "node:path";
import { readJson } from "./files.mjs";
import { ROOT } from "./paths.mjs";
import { runNpm } from "./run.mjs";

/**
 * The declared packages that are absent, or installed at another version. Every version is exact.
 * @param {string} root
 */
export async function missingDependencies(root) {
  const { dependencies, devDependencies } = await readJson(join(root, "package.json"));
  const missing = [];
  for (const [name, version] of Object.entries({ ...dependencies, ...devDependencies })) {
    const installed = await readJson(join(root, "node_modules", name, "package.json")).catch(() => undefined);
    if (installed?.version !== version) missing.push(name);
  }
  return missing;
}

/** Lets a command work on a fresh clone. Its caller must import nothing but Node's own modules until this is done. */
export async function ensureDependencies() {
  if ((await missingDependencies(ROOT)).length === 0) return;
  console.error("Installing dependencies…");
  // No dependency needs its install script, and ours would build once too often.
  if (!runNpm(["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"])) {
    throw new Error("The dependencies could not be installed: see npm's message above.");
  }
}
