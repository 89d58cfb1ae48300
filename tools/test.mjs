import { mkdtemp, rm } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { command, messageOf } from "./lib/command.mjs";
import { ensureDependencies } from "./lib/dependencies.mjs";
import { readJson } from "./lib/files.mjs";
import { binOf, runScript, startNode } from "./lib/run.mjs";
import { playwrightCounts, summarise, vitestCounts } from "./lib/tally.mjs";

/** @typedef {Omit<import("./lib/tally.mjs").Step, "name">} Outcome */

/** @param {string} name */
const script = async (name) => ({ ok: await runScript(name) });

/** @param {string} report */
async function unitTests(report) {
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${report}`];
  const ok = await startNode(binOf("vitest", "vitest"), ["run", "--coverage", ...reporters]).show();
  return { ok, ...vitestCounts(await readJson(report)) };
}

/**
 * Starts the browser tests, and gives the function that shows them and waits for their end.
 * @param {string} report
 */
async function startBrowserTests(report) {
  const { ensureBrowser } = await import("./browser.mjs");
  const env = { CHROMIUM_PATH: ensureBrowser(), PLAYWRIGHT_JSON_OUTPUT_FILE: report };
  // One more than there are processors, since some tests mostly wait on a slow wire.
  const workers = `--workers=${Math.min(4, availableParallelism() + 1)}`;
  const tests = startNode(binOf("@playwright/test", "playwright"), ["test", "--reporter=list,json", workers], env);
  return async () => ({ ok: await tests.show(), ...playwrightCounts(await readJson(report)) });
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
  const build = await step("build", () => script("build"));
  // The browser tests take longest, so they run behind all the other steps and are shown last.
  const starting = build.ok
    ? startBrowserTests(join(reports, "browser.json"))
    : Promise.reject(new Error("Not run: they would test an older build."));
  const browserTests = await starting.catch((error) => () => Promise.reject(error));
  const steps = [
    build,
    await step("format", () => script("format:check")),
    await step("lint", () => script("lint")),
    await step("types", () => script("typecheck")),
    await step("unit tests", () => unitTests(join(reports, "unit.json"))),
    await step("browser tests", browserTests),
  ];
  await rm(reports, { recursive: true });
  console.log(`\n${summarise(steps)}`);
  if (steps.some(({ ok }) => !ok)) process.exitCode = 1;
});
