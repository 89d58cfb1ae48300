import { mkdtemp, rm } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { command, messageOf } from "./lib/command.mjs";
import { ensureDependencies } from "./lib/dependencies.mjs";
import { readJson } from "./lib/files.mjs";
import { runBin, runNpm } from "./lib/run.mjs";
import { playwrightCounts, summarise, vitestCounts } from "./lib/tally.mjs";

/** @typedef {Omit<import("./lib/tally.mjs").Step, "name">} Outcome */

/** @param {string} name */
const script = (name) => ({ ok: runNpm(["run", "--silent", name]) });

/** @param {string} report */
async function unitTests(report) {
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${report}`];
  const ok = runBin("vitest", "vitest", ["run", "--coverage", ...reporters]);
  return { ok, ...vitestCounts(await readJson(report)) };
}

/** @param {string} report */
async function browserTests(report) {
  const { ensureBrowser } = await import("./browser.mjs");
  const env = { CHROMIUM_PATH: ensureBrowser(), PLAYWRIGHT_JSON_OUTPUT_FILE: report };
  const workers = `--workers=${Math.min(4, availableParallelism())}`;
  const ok = runBin("@playwright/test", "playwright", ["test", "--reporter=list,json", workers], env);
  return { ok, ...playwrightCounts(await readJson(report)) };
}

/**
 * @param {string} name
 * @param {() => Outcome | Promise<Outcome>} run
 */
async function step(name, run) {
  console.log(`\n== ${name}`);
  try {
    return { name, ...(await run()) };
  } catch (error) {
    console.error(messageOf(error));
    return { name, ok: false };
  }
}

await command(async () => {
  await ensureDependencies();
  const reports = await mkdtemp(join(tmpdir(), "blessures-reports-"));
  const steps = [
    await step("format", () => script("format:check")),
    await step("lint", () => script("lint")),
    await step("types", () => script("typecheck")),
  ];
  const build = await step("build", () => script("build"));
  steps.push(build, await step("unit tests", () => unitTests(join(reports, "unit.json"))));
  steps.push(
    await step("browser tests", () => {
      if (!build.ok) throw new Error("Not run: they would test an older build.");
      return browserTests(join(reports, "browser.json"));
    }),
  );
  await rm(reports, { recursive: true });
  console.log(`\n${summarise(steps)}`);
  if (steps.some(({ ok }) => !ok)) process.exitCode = 1;
});
