import { defineConfig } from "@playwright/test";
import { browserOptions } from "./tools/browser.mjs";
import { DIST } from "./tools/lib/paths.mjs";

const browser = browserOptions();

/** On a busy machine, more threads and processes only take the processor from other tests. The next test reuses the bytecode. */
const THRIFTY_ARGS = ["--js-flags=--single-threaded --no-flush-bytecode", "--in-process-gpu"];

/** @type {import("@playwright/test").PlaywrightTestConfig<{ core: number }>} */
const config = {
  testDir: "test",
  testMatch: "**/*.spec.js",
  // Runs on different builds must not empty each other's results.
  outputDir: process.env.BLESSURES_DIST ? `${DIST}-test-results` : "test-results",
  forbidOnly: Boolean(process.env.CI),
  // Each test has a world of its own, so workers can share out tests rather than files.
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: Number(process.env.BLESSURES_PATIENCE ?? 20_000) },
  reporter: "list",
  use: {
    launchOptions: { ...browser, args: [...browser.args, ...THRIFTY_ARGS] },
    actionTimeout: Number(process.env.BLESSURES_PATIENCE ?? 30_000),
    viewport: { width: 1440, height: 900 },
  },
  // Every test runs as v14. Only those whose title ends in @both run as v13 too, unless BLESSURES_BOTH asks for all.
  projects: [
    { name: "v14", use: { core: 14 } },
    { name: "v13", use: { core: 13 }, grep: process.env.BLESSURES_BOTH ? /./ : /@both/ },
  ],
};

export default defineConfig(config);
