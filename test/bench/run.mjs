/** `npm run bench [-- NAME...]`: measures every budget in the sandbox, and prints a Markdown table. */
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { serveSandbox } from "../../sandbox/serve.mjs";
import { browserOptions } from "../../tools/browser.mjs";
import { DIST } from "../../tools/lib/paths.mjs";
import { IN_CONTACT } from "../browser/support/in-contact.js";
import { withRiggedFigures } from "../browser/support/rigged-figures.js";
import { whenReady } from "../browser/support/table.js";
import { clock } from "./clock.mjs";
import { idleTick, largeFight } from "./crowds.mjs";
import { forecast } from "./forecast.mjs";
import * as play from "./play.mjs";

const SCENARIOS = {
  startUp: play.startUp,
  writes: play.writes,
  clickToIcon: play.clickToIcon,
  sheet: play.sheet,
  chatLog: play.chatLog,
  clock,
  idleTick,
  largeFight,
  forecast,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENARIOS);
const unknown = names.filter((name) => !(name in SCENARIOS));
if (unknown.length > 0) {
  console.error(`Unknown scenario: ${unknown.join(", ")}. The choices are ${Object.keys(SCENARIOS).join(", ")}.`);
  process.exit(2);
}

const server = await serveSandbox({ systemDir: DIST, port: 0, editDocument: withRiggedFigures, sample: IN_CONTACT });
const options = browserOptions();
const browser = await chromium.launch({
  ...options,
  args: [...options.args, "--enable-precise-memory-info", "--js-flags=--expose-gc"],
});
let context;

/** A GM's page on a fresh world. The last one is closed, so that it does not run beside it. */
async function open(world) {
  await context?.close();
  context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
  const page = await context.newPage();
  page.setDefaultTimeout(300_000);
  await page.goto(`${server.url}?user=gm&lang=en&core=14&world=${world}`);
  await whenReady(page);
  return page;
}

function report(what, value, unit, budget) {
  const figure = (number) => `${Number(number.toFixed(1)).toLocaleString("en")} ${unit}`.trim();
  const verdict = budget === undefined ? "" : `${figure(budget)}${value > budget ? " **missed**" : ""}`;
  console.log(`| ${what} | ${figure(value)} | ${verdict} |`);
}

console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
console.log("| What | Measured | Budget |\n| --- | --- | --- |");
try {
  for (const name of names) await SCENARIOS[name]({ open, report });
} finally {
  await browser.close();
  await server.close();
}
